"""CSV files, xlsx workbooks and web pages as rows of text."""

import csv
import io
import logging
import re
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final, NamedTuple
from xml.parsers import expat
from zipfile import ZipFile

from engine.core.game import Progress
from engine.csv_files import unguarded
from engine.errors import SandlotError
from engine.files import MEGABYTE, read_limited

if TYPE_CHECKING:
    from selectolax.lexbor import LexborNode

MAX_MEGABYTES: Final = 20
MAX_ROWS: Final = 100_000  # that are not empty, besides those at the top
MAX_COLUMNS: Final = 500
MAX_UNPACKED_MEGABYTES: Final = 200  # for any part of a workbook that has to be read
TOP_ROWS: Final = 50  # the headings are looked for among these

Row = tuple[int, list[str]]  # its number, as a spreadsheet shows it, and its cells
IsHeadings = Callable[[list[str]], object]

_SAVE_AS: Final = "save it as CSV UTF-8 or xlsx"
_OTHER_KINDS: Final = {
    rb"PK.{28}mimetype.{0,40}opendocument": "an OpenDocument file (.ods)",
    rb"PK.{28}(Index|Data|Metadata)/": "a Numbers file",
    rb"\xd0\xcf\x11\xe0": "an old Excel workbook (.xls), or one with a password",
    rb"%PDF": "a PDF",
    rb'\s*\{\s*"format"': "a game record",
    rb"(\xef\xbb\xbf)?<\?xml.{0,400}urn:schemas-microsoft-com:office:spreadsheet": "Excel XML",
}
_WEB_PAGE: Final = re.compile(r"\s*(?=<|MIME-Version).*?<table", re.DOTALL | re.IGNORECASE)
_MOST_LINES_IN_A_CELL: Final = 100
_LAST_WORKBOOK_ROW: Final = 1_048_576


class Spreadsheet(NamedTuple):
    """The rows that have anything in them, and a note of each other sheet that was not read."""

    rows: list[Row]
    notes: list[str]
    open_quotes: Mapping[int, str] = {}  # by row, a quote mark that is never closed, and the rest
    is_unicode: bool = True  # or else its accents may be those of a Mac, and not of Windows


def read_sheet(path: Path, is_headings: IsHeadings, progress: Progress) -> Spreadsheet:
    """The first sheet or table with headings at its top, or else the first that is not empty."""
    data = read_limited(path, MAX_MEGABYTES)
    for start, kind in _OTHER_KINDS.items():
        if re.match(start, data, re.DOTALL):
            raise SandlotError(f"{path}: is {kind}, which Sandlot cannot read; {_SAVE_AS}")
    try:
        if data.startswith(b"PK\x03\x04"):
            return _from_workbook(data, is_headings, progress)
        text, is_unicode = _decoded(data)
        read = _from_page if _WEB_PAGE.match(text[:MEGABYTE]) else _from_csv
        return read(text, is_headings)._replace(is_unicode=is_unicode)
    except SandlotError as error:
        raise SandlotError(f"{path}: {error}") from error


def _too_large(limit: str) -> SandlotError:
    return SandlotError(f"too large; the limit is {limit}")


def _filled(rows: Iterable[Sequence[str]]) -> Iterator[Row]:
    for number, row in enumerate(rows, 1):
        if any(row):
            if any(row[MAX_COLUMNS:]):
                raise _too_large(f"{MAX_COLUMNS} columns")
            cells = [unguarded(cell.strip()) for cell in row[:MAX_COLUMNS]]
            if any(cells):
                yield number, cells


def _has_headings(rows: Iterable[Row], is_headings: IsHeadings) -> bool:
    return any(is_headings(cells) for _, cells in islice(rows, TOP_ROWS))


def _all(rows: Iterable[Row]) -> list[Row]:
    if len(listed := list(islice(rows, MAX_ROWS + TOP_ROWS + 1))) > MAX_ROWS + TOP_ROWS:
        raise _too_large(f"{MAX_ROWS:,} rows")
    return listed


def _decoded(data: bytes) -> tuple[str, bool]:
    """The text, and whether the file is Unicode."""
    from bs4.dammit import UnicodeDammit  # slow to import, and the decks should open at once

    logging.getLogger("bs4.dammit").disabled = True  # it prints a warning for an empty file
    # A byte-order mark comes first, which is how UTF-16 is told.
    decoded = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    text, encoding = decoded.unicode_markup or "", decoded.original_encoding or ""
    if "\0" in text or (text and not re.match("utf|windows-1252", encoding)):
        raise SandlotError(f"is not a CSV or xlsx file that can be read; {_SAVE_AS}")
    return text, encoding.startswith("utf")


def _from_csv(text: str, is_headings: IsHeadings) -> Spreadsheet:
    lines = io.StringIO(text.rstrip(), newline=None).readlines()

    def fit(separator: str) -> tuple[bool, int]:
        top = list(islice(_filled(_records(lines, separator, {})), TOP_ROWS))
        return _has_headings(top, is_headings), sum(len(cells) for _, cells in top)

    open_quotes: dict[int, str] = {}
    try:
        rows = _all(_filled(_records(lines, max(",;\t|", key=fit), open_quotes)))
    except csv.Error as error:
        raise SandlotError(f"cannot be read as CSV: {error}") from error
    return Spreadsheet(rows, [], open_quotes)


def _records(lines: list[str], separator: str, open_quotes: dict[int, str]) -> Iterator[list[str]]:
    """Each row's cells. A quote mark that would swallow other rows goes into `open_quotes`."""

    def first_record(source: list[str]) -> tuple[list[str], int]:
        reader = csv.reader(source, delimiter=separator, skipinitialspace=True)
        return next(reader), reader.line_num

    def shape(line: str) -> list[bool]:
        return [cell.strip(' "\n').isdecimal() for cell in line.split(separator)]

    def is_a_row(line: str, start: list[bool], width: int) -> bool:
        """Whether it starts as the row above does, and so is not the rest of a long note."""
        own = shape(line)
        return len(own) > 1 and own[: len(start)] == start and (any(start) or len(own) <= width)

    place = number = 0
    while place < len(lines):
        line, used, number = lines[place], 1, number + 1
        if '"' not in line:
            cells = line.rstrip("\n").split(separator)
        else:
            ahead = [*lines[place : place + _MOST_LINES_IN_A_CELL], "\n"]
            cells, used = first_record(ahead)
        if used > 1:
            own = first_record([line.rstrip("\n")])[0]
            quoted = own.pop()
            start = [cell.strip().isdecimal() for cell in own]
            width = len(shape(line))
            if used == len(ahead) or (
                number > 1 and any(is_a_row(later, start, width) for later in ahead[1:used])
            ):
                # The quote may be a ditto mark, with more cells after it.
                rest = quoted.split(separator)
                cells, used = [*own, rest[0].strip() or '"', *rest[1:]], 1
                open_quotes[number] = f'"{quoted}'
        place += used
        yield cells


def _from_page(text: str, is_headings: IsHeadings) -> Spreadsheet:
    """Some sites' "Excel" download is a web page."""
    from selectolax.lexbor import LexborHTMLParser

    page = LexborHTMLParser(text)
    for line_break in page.css("td br, th br"):
        line_break.replace_with(" ")
    tables = [
        _all(
            _filled(
                [spanned for cell in row.css("td, th") for spanned in _spanned(cell)]
                for row in table.css("tr")
            )
        )
        for table in page.css("table")
        if len(table.css("table")) == 1  # itself, and none inside it
    ]
    if not (tables := [rows for rows in tables if rows]):
        raise SandlotError("is a web page with no table in it")
    chosen = next((rows for rows in tables if _has_headings(rows, is_headings)), tables[0])
    others = ["only one of the page's tables was read"] if len(tables) > 1 else []
    return Spreadsheet(chosen, others)


def _spanned(cell: "LexborNode") -> list[str]:
    """A cell's text, and a blank for each further column that it spans."""
    span = (cell.attributes.get("colspan") or "")[:3]
    return [cell.text(), *[""] * (int(span) - 1 if span.isdecimal() else 0)]


def _from_workbook(data: bytes, is_headings: IsHeadings, progress: Progress) -> Spreadsheet:
    from openpyxl.reader.excel import ExcelReader, load_workbook  # slow, and most files are CSV

    def rows_of(sheet: Any, formulas: Any = None) -> Iterator[Row]:
        sheet.reset_dimensions()  # some programs misstate them
        values = sheet.iter_rows(values_only=True)
        if formulas is not None:  # one that was never worked out shows as itself, not as a blank
            formulas.reset_dimensions()
            both = zip(values, formulas.iter_rows(values_only=True), strict=True)
            values = ([f if v is None else v for v, f in zip(*r, strict=True)] for r in both)
        return _filled([_text(value) for value in row] for row in _within_a_sheet(values))

    try:
        with ZipFile(io.BytesIO(data)) as archive:
            for part in archive.filelist:
                if "worksheets/" not in part.filename:
                    _refuse_if_swollen(part.file_size)
        with warnings.catch_warnings(action="ignore"):  # about styles and the like
            book = ExcelReader(io.BytesIO(data), read_only=True, data_only=True)
            book.read()
            parts = {sheet.name: link.target for sheet, link in book.parser.find_sheets()}
            sheets = [
                s
                for s in book.wb.worksheets
                if _Survey(book.archive, parts[s.title], MEGABYTE).rows
            ]
            if not sheets:
                return Spreadsheet([], [])
            chosen = next((s for s in sheets if _has_headings(rows_of(s), is_headings)), sheets[0])
            _refuse_if_swollen(size := book.archive.getinfo(parts[chosen.title]).file_size)
            survey = _Survey(book.archive, parts[chosen.title], size)
            if (count := survey.rows) > MAX_ROWS + TOP_ROWS:
                raise _too_large(f"{MAX_ROWS:,} rows")
            unworked = survey.has_unworked_formula
            formulas = load_workbook(io.BytesIO(data), True)[chosen.title] if unworked else None
            rows: list[Row] = []
            for row in islice(rows_of(chosen, formulas), count):
                rows.append(row)
                if not len(rows) % 500:
                    progress(len(rows) / count)
    except (SandlotError, MemoryError):
        raise
    except Exception as error:  # openpyxl lets a dozen kinds escape from a damaged workbook
        raise SandlotError(f"is damaged, or not an xlsx workbook; {_SAVE_AS}") from error
    others = (sheet.title for sheet in sheets if sheet is not chosen)
    return Spreadsheet(
        rows, [f"the sheet {t!r} was not read; only {chosen.title!r} was" for t in others]
    )


def _within_a_sheet(rows: Iterable[Sequence[object]]) -> Iterator[Sequence[object]]:
    """openpyxl makes up every empty row before a numbered one, however high its number."""
    for number, row in enumerate(rows, 1):
        if number > _LAST_WORKBOOK_ROW:
            raise SandlotError(f"is damaged: it has a row past the end of a sheet; {_SAVE_AS}")
        yield row


def _refuse_if_swollen(size: int) -> None:
    if size > MAX_UNPACKED_MEGABYTES * MEGABYTE:
        raise _too_large(f"{MAX_UNPACKED_MEGABYTES} MB unpacked")


class _Survey:
    """What a sheet holds, found several times quicker than by reading it.

    So a sheet that is too long is refused at once, and reading stops short of rows that are only
    coloured.
    """

    def __init__(self, archive: ZipFile, part: str, most_bytes: int) -> None:
        self.rows = 0  # that hold anything
        self.has_unworked_formula = False
        self._row_is_counted = False
        self._value: list[str] = []  # of the latest formula
        self._parser = parser = expat.ParserCreate()
        parser.StartElementHandler = self._element
        with archive.open(part) as xml:
            while xml.tell() < most_bytes and self.rows <= MAX_ROWS + TOP_ROWS:
                if not (chunk := xml.read(MEGABYTE)):
                    break
                parser.Parse(chunk)

    def _element(self, name: str, _: object) -> None:
        if name == "c":  # half of them are, so these leave first
            return
        tag = name.rpartition(":")[2]
        if tag == "row":
            self._row_is_counted = False
        elif tag in ("v", "t", "f"):
            if not self._row_is_counted:
                self.rows, self._row_is_counted = self.rows + 1, True
            if tag == "f":  # only a formula's cell is worth following to its end
                self._parser.EndElementHandler = self._end_in_formula_cell
                self._parser.CharacterDataHandler = self._value.append

    def _end_in_formula_cell(self, name: str) -> None:
        tag = name.rpartition(":")[2]
        if tag == "f":
            self._value.clear()
        elif tag == "c":
            self.has_unworked_formula |= not self._value
            self._parser.EndElementHandler = self._parser.CharacterDataHandler = None


def _text(value: object) -> str:
    return "" if value is None else f"{value:.12g}" if isinstance(value, float) else str(value)
