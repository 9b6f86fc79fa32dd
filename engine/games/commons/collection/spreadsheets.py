"""CSV and xlsx files as rows of text. What a player typed never becomes a formula."""

import csv
import io
import logging
import re
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import Any, Final, NamedTuple
from zipfile import ZipFile

from engine.core.game import Progress
from engine.core.timeline import with_progress
from engine.errors import SandlotError
from engine.files import MEGABYTE, read_limited, replacing

MAX_MEGABYTES: Final = 20
MAX_ROWS: Final = 100_000  # that are not empty, besides those at the top
MAX_COLUMNS: Final = 500
MAX_UNPACKED_MEGABYTES: Final = 200  # for any part of a workbook that has to be read
MAX_PAGE_MEGABYTES: Final = 2  # for a web page, which is slow to read
TOP_ROWS: Final = 50  # the headings are looked for among these

Grid = list[list[str]]
Row = tuple[int, list[str]]  # its number, as a spreadsheet shows it, and its cells
IsHeadings = Callable[[list[str]], object]

_FORMULA: Final = re.compile(r"'*[=+\-@]")
_GUARDED: Final = re.compile(r"'+[=+\-@]")
_SAVE_AS: Final = "save it as CSV UTF-8 or xlsx"
_OTHER_KINDS: Final = {
    rb"PK.{28}mimetype.{0,40}opendocument": "an OpenDocument file (.ods)",
    rb"PK.{28}(Index|Data|Metadata)/": "a Numbers file",
    rb"\xd0\xcf\x11\xe0": "an old Excel workbook (.xls), or one with a password",
    rb"%PDF": "a PDF",
    rb'\s*\{\s*"format"': "a game record",
    rb"(\xef\xbb\xbf)?<\?xml.{0,400}urn:schemas-microsoft-com:office:spreadsheet": "Excel XML",
}
_WEB_PAGE: Final = re.compile(r"\s*(<|MIME-Version).*?<table", re.DOTALL | re.IGNORECASE)
# In a sheet's XML: a cell with something in it and the rest of its row, and an unworked formula.
_FILLED_ROW: Final = re.compile(rb"</(?:\w+:)?[vtf]>.*?(?:</(?:\w+:)?row>|\Z)", re.DOTALL)
_UNWORKED: Final = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")


class Spreadsheet(NamedTuple):
    """The rows that have anything in them, and a note of each other sheet that was not read."""

    rows: list[Row]
    notes: list[str]


def read_sheet(path: Path, is_headings: IsHeadings, progress: Progress) -> Spreadsheet:
    """The first sheet or table with headings at its top, or else the first that is not empty."""
    data = read_limited(path, MAX_MEGABYTES)
    for start, kind in _OTHER_KINDS.items():
        if re.match(start, data, re.DOTALL):
            raise SandlotError(f"{path}: is {kind}, which Sandlot cannot read; {_SAVE_AS}")
    try:
        if data.startswith(b"PK\x03\x04"):
            return _from_workbook(data, is_headings, progress)
        text = _decoded(data)
        read = _from_page if _WEB_PAGE.match(text[:MEGABYTE]) else _from_csv
        return read(text, is_headings)
    except SandlotError as error:
        raise SandlotError(f"{path}: {error}") from error


def _too_large(limit: str) -> SandlotError:
    return SandlotError(f"too large; the limit is {limit}")


def _filled(rows: Iterable[Sequence[str]]) -> Iterator[Row]:
    for number, row in enumerate(rows, 1):
        if any(row):
            if any(row[MAX_COLUMNS:]):
                raise _too_large(f"{MAX_COLUMNS} columns")
            cells = [_unguarded(cell.strip()) for cell in row[:MAX_COLUMNS]]
            if any(cells):
                yield number, cells


def _unguarded(cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and _GUARDED.match(cell) else cell


def _has_headings(rows: Iterable[Row], is_headings: IsHeadings) -> bool:
    return any(is_headings(cells) for _, cells in islice(rows, TOP_ROWS))


def _all(rows: Iterable[Row]) -> list[Row]:
    if len(kept := list(islice(rows, MAX_ROWS + TOP_ROWS + 1))) > MAX_ROWS + TOP_ROWS:
        raise _too_large(f"{MAX_ROWS:,} rows")
    return kept


def _decoded(data: bytes) -> str:
    from bs4.dammit import UnicodeDammit  # slow to import, and the decks should open at once

    logging.getLogger("bs4.dammit").disabled = True  # it prints a warning for an empty file
    # A byte-order mark comes first, which is how UTF-16 is told.
    decoded = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    text = decoded.unicode_markup or ""
    if "\0" in text or (text and not re.match("utf|windows-1252", decoded.original_encoding or "")):
        raise SandlotError(f"is not a CSV or xlsx file that can be read; {_SAVE_AS}")
    return text


def _from_csv(text: str, is_headings: IsHeadings) -> Spreadsheet:
    def split(separator: str) -> Iterator[Row]:
        lines = io.StringIO(text, newline=None)
        return _filled(csv.reader(lines, delimiter=separator, skipinitialspace=True))

    def fit(separator: str) -> tuple[bool, int]:
        top = list(islice(split(separator), TOP_ROWS))
        return _has_headings(top, is_headings), sum(len(cells) for _, cells in top)

    text = text.rstrip()
    try:
        return Spreadsheet(_all(split(max(",;\t|", key=fit))), [])
    except csv.Error as error:
        raise SandlotError(f"cannot be read as CSV: {error}") from error


def _from_page(text: str, is_headings: IsHeadings) -> Spreadsheet:
    """Some sites' "Excel" download is a web page."""
    from bs4 import BeautifulSoup

    if len(text) > MAX_PAGE_MEGABYTES * MEGABYTE:
        raise SandlotError(
            f"is a web page of over {MAX_PAGE_MEGABYTES} MB; open it, and {_SAVE_AS}"
        )
    with warnings.catch_warnings(action="ignore"):  # that it looks like XML
        page = BeautifulSoup(text, "html.parser")
    tables = [
        _all(_filled([cell.get_text() for cell in row(["td", "th"])] for row in table("tr")))
        for table in page("table")
        if not table.find("table")
    ]
    if not (tables := [rows for rows in tables if rows]):
        raise SandlotError("is a web page with no table in it")
    chosen = next((rows for rows in tables if _has_headings(rows, is_headings)), tables[0])
    return Spreadsheet(chosen, ["only one of the page's tables was read"] * (len(tables) > 1))


def _from_workbook(data: bytes, is_headings: IsHeadings, progress: Progress) -> Spreadsheet:
    from openpyxl import load_workbook  # slow to import, and most files are CSV

    def rows_of(sheet: Any, formulas: Any = None) -> Iterator[Row]:
        sheet.reset_dimensions()  # some programs misstate them
        values = sheet.iter_rows(values_only=True)
        if formulas is not None:  # one that was never worked out shows as itself, not as a blank
            formulas.reset_dimensions()
            both = zip(values, formulas.iter_rows(values_only=True), strict=True)
            values = ([f if v is None else v for v, f in zip(*r, strict=True)] for r in both)
        return _filled([_text(value) for value in row] for row in values)

    try:
        with ZipFile(io.BytesIO(data)) as archive:
            for part in archive.filelist:
                if "worksheets/" not in part.filename:
                    _refuse_if_swollen(part.file_size)
        with warnings.catch_warnings(action="ignore"):  # about styles and the like
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = [s for s in book.worksheets if _FILLED_ROW.search(_xml(s, MEGABYTE))]
            if not sheets:
                return Spreadsheet([], [])
            chosen = next((s for s in sheets if _has_headings(rows_of(s), is_headings)), sheets[0])
            count, unworked = _survey(chosen)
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


def _refuse_if_swollen(size: int) -> None:
    if size > MAX_UNPACKED_MEGABYTES * MEGABYTE:
        raise _too_large(f"{MAX_UNPACKED_MEGABYTES} MB unpacked")


def _xml(sheet: Any, most: int) -> bytes:
    with closing(sheet._get_source()) as source:
        xml: bytes = source.read(most)
    return xml


def _survey(sheet: Any) -> tuple[int, bool]:
    """How many rows hold anything, and whether a formula lacks its value.

    Searching the XML is some thirty times quicker than reading it, so a sheet that is too long is
    refused at once, and reading stops short of rows that are only coloured.
    """
    xml = _xml(sheet, MAX_UNPACKED_MEGABYTES * MEGABYTE + 1)
    _refuse_if_swollen(len(xml))
    count = sum(1 for _ in islice(_FILLED_ROW.finditer(xml), MAX_ROWS + TOP_ROWS + 1))
    if count > MAX_ROWS + TOP_ROWS:
        raise _too_large(f"{MAX_ROWS:,} rows")
    return count, bool(_UNWORKED.search(xml))


def _text(value: object) -> str:
    return "" if value is None else f"{value:.12g}" if isinstance(value, float) else str(value)


def write_grid(
    path: Path, title: str, grid: Grid, numeric: Sequence[bool], progress: Progress
) -> None:
    """An xlsx workbook if the name says so, else CSV. `numeric` goes by column."""
    with replacing(path) as scratch:
        if path.suffix.lower() == ".xlsx":
            _write_workbook(scratch, title, grid, numeric, progress)
            return
        # Excel takes UTF-8 for what it is only with the byte-order mark.
        with scratch.open("w", encoding="utf-8-sig", newline="") as file:
            csv.writer(file).writerows(
                [f"'{cell}" if _FORMULA.match(cell) else cell for cell in row] for row in grid
            )


def _write_workbook(
    path: Path, title: str, grid: Grid, numeric: Sequence[bool], progress: Progress
) -> None:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    def cell_of(text: str, is_number: bool) -> Any:
        cell = WriteOnlyCell(sheet)
        if is_number and re.fullmatch(r"[0-9]{0,9}\.?[0-9]{1,9}", text):
            whole, point, decimals = text.partition(".")
            if not point:
                return int(text)
            cell.value = float(text)
            cell.number_format = ("0." if whole else "#.") + "0" * len(decimals)
        else:
            text = ILLEGAL_CHARACTERS_RE.sub("\N{REPLACEMENT CHARACTER}", text)
            cell.value = f"'{text}" if _GUARDED.match(text) else text
            cell.data_type, cell.number_format = "s", "@"
        return cell

    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet(title)
    sheet.freeze_panes = "B2"
    for column, texts in enumerate(zip(*grid, strict=True), 1):
        sheet.column_dimensions[get_column_letter(column)].width = min(40, max(map(len, texts)) + 3)
    headings = [cell_of(text, False) for text in grid[0]]
    for heading in headings:
        heading.font = Font(bold=True)
    sheet.append(headings)
    for row in with_progress(grid[1:], progress, every=500):
        sheet.append([cell_of(*c) if c[0] else None for c in zip(row, numeric, strict=True)])
    workbook.save(path)
