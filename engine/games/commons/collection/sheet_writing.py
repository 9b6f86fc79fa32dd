"""Writing CSV and xlsx files, in which what a player typed never becomes a formula."""

import re
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from engine.core.game import Progress
from engine.core.timeline import with_progress
from engine.csv_files import unguarded, write_rows
from engine.files import replacing

Grid = list[list[str]]


def write_grid(
    path: Path, title: str, grid: Grid, numeric: Sequence[bool], progress: Progress
) -> None:
    """An xlsx workbook if the name says so, else CSV. `numeric` goes by column."""
    if path.suffix.lower() != ".xlsx":
        write_rows(path, grid, numeric)
        return
    with replacing(path) as scratch:
        _write_workbook(scratch, title, grid, numeric, progress)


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
            cell.value = f"'{text}" if unguarded(text) != text else text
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
    with closing(sheet):  # the work may be cancelled
        for row in with_progress(grid[1:], progress, every=500):
            sheet.append([cell_of(*c) if c[0] else None for c in zip(row, numeric, strict=True)])
    workbook.save(path)
