"""CSV and xlsx files as grids of text. What a player typed never becomes a formula."""

import csv
import io
import re
import warnings
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import Final
from zipfile import ZipFile

from engine.errors import SandlotError
from engine.files import MEGABYTE, read_limited, replacing

MAX_MEGABYTES: Final = 1
MAX_UNPACKED_MEGABYTES: Final = 8
MAX_ROWS: Final = 5000
MAX_COLUMNS: Final = 200

Grid = list[list[str]]

_FORMULA: Final = re.compile(r"'*[=+\-@]")
_GUARDED: Final = re.compile(r"'+[=+\-@]")
_ENCODINGS: Final = ["utf_8", "utf_16", "utf_32", "cp1252"]
_SAVE_AS: Final = "save it as CSV UTF-8 or xlsx"
# Mac Roman's á, é, ü, ñ, ó and í, when they are read as Windows-1252: JosŽ Pe–a.
_MAC_ACCENT: Final = re.compile(
    r"[A-Za-z]([‡ŽŸ]|[–—][a-z])|[A-Za-z]{2}’(?!(s|t|d|m|ll|re|ve)\b)[a-z]"
)


def read_grids(path: Path) -> list[tuple[str, Grid]]:
    """A workbook's sheets by name, or a text file as each separator would split it, unnamed."""
    data = read_limited(path, MAX_MEGABYTES)
    grids = _sheets(path, data) if data.startswith(b"PK\x03\x04") else _splits(path, data)
    return [
        (name, [[cell[1:] if _GUARDED.match(cell) else cell for cell in row] for row in grid])
        for name, grid in grids
    ]


def _splits(path: Path, data: bytes) -> list[tuple[str, Grid]]:
    from charset_normalizer import from_bytes  # slow to import, and the decks should open at once

    # Of the encodings that fit, the first listed: a list of names is too odd for `best` to judge.
    fitting = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False)
    text = min(fitting, key=lambda fit: _ENCODINGS.index(fit.encoding), default=None)
    if text is None or "\0" in str(text):
        raise SandlotError(f"{path}: is not a CSV or xlsx file that can be read; {_SAVE_AS}")
    if text.encoding == "cp1252" and (odd := _MAC_ACCENT.search(str(text))):
        line = len(str(text)[: odd.end()].splitlines())
        raise SandlotError(
            f"{path}: line {line} has accents in the old Mac encoding (Mac Roman); {_SAVE_AS}"
        )
    try:
        return [
            ("", list(csv.reader(lines, delimiter=separator, skipinitialspace=True)))
            for separator in ",;\t|"
            for lines in [io.StringIO(str(text), newline=None)]
        ]
    except csv.Error as error:
        raise SandlotError(f"{path}: cannot be read as CSV: {error}") from error


def _sheets(path: Path, data: bytes) -> list[tuple[str, Grid]]:
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.filelist) > MAX_UNPACKED_MEGABYTES * MEGABYTE:
                raise SandlotError(
                    f"{path}: too large; the limit is {MAX_UNPACKED_MEGABYTES} MB unpacked"
                )
        values, formulas = (_cells(path, data, data_only) for data_only in (True, False))
    except SandlotError:
        raise
    except Exception as error:  # openpyxl lets a dozen kinds escape from a damaged workbook
        raise SandlotError(f"{path}: is damaged, or not an xlsx workbook; {_SAVE_AS}") from error
    # A formula that was never worked out shows as itself, not as a blank.
    return [
        (name, [list(map(_text, *rows)) for rows in zip(grid, formulas[name], strict=True)])
        for name, grid in values.items()
    ]


def _cells(path: Path, data: bytes, data_only: bool) -> dict[str, list[list[object]]]:
    from openpyxl import load_workbook  # slow to import, and most decks are CSV

    sheets: dict[str, list[list[object]]] = {}
    with warnings.catch_warnings(action="ignore"):  # about styles and the like
        for sheet in load_workbook(io.BytesIO(data), True, data_only=data_only).worksheets:
            sheet.reset_dimensions()  # some programs misstate them
            rows = sheets[sheet.title] = []
            for row in islice(sheet.iter_rows(values_only=True), MAX_ROWS + 1):
                if len(rows) == MAX_ROWS or len(row) > MAX_COLUMNS:
                    raise SandlotError(
                        f"{path}: too large; the limit is {MAX_ROWS} rows of {MAX_COLUMNS} columns"
                    )
                rows.append(list(row))
    return sheets


def _text(value: object, formula: object) -> str:
    if value is None:
        return str(formula or "")
    return f"{value:.12g}" if isinstance(value, float) else str(value)


def write_grid(path: Path, grid: Grid, numeric: Sequence[bool]) -> None:
    """An xlsx workbook if the name says so, else CSV. `numeric` goes by column."""
    with replacing(path) as scratch:
        if path.suffix.lower() == ".xlsx":
            _write_workbook(scratch, grid, numeric)
            return
        # Excel takes UTF-8 for what it is only with the byte-order mark.
        with scratch.open("w", encoding="utf-8-sig", newline="") as file:
            csv.writer(file).writerows(
                [f"'{cell}" if _FORMULA.match(cell) else cell for cell in row] for row in grid
            )


def _write_workbook(path: Path, grid: Grid, numeric: Sequence[bool]) -> None:
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.title, sheet.freeze_panes = "Deck", "B2"
    for column, texts in enumerate(zip(*grid, strict=True), 1):
        sheet.column_dimensions[get_column_letter(column)].width = min(40, max(map(len, texts)) + 3)
        for row, text in enumerate(texts, 1):
            cell = sheet.cell(row, column)
            if numeric[column - 1] and re.fullmatch(r"\d*\.?\d+", text):
                whole, point, decimals = text.partition(".")
                cell.value = float(text) if point else int(text)
                cell.number_format = ("0" if whole else "#") + point + "0" * len(decimals)
            elif text:
                cell.value = f"'{text}" if _GUARDED.match(text) else text
                cell.data_type, cell.number_format = "s", "@"
        sheet.cell(1, column).font = Font(bold=True)
    workbook.save(path)
