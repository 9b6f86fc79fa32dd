"""Writing CSV that a spreadsheet opens without mistaking text for anything else."""

import csv
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Final

from engine.files import replacing

NUMBER: Final = re.compile(r"[-+−]?((0|[1-9][0-9]*(,[0-9]{3})*)(\.[0-9]+)?|\.[0-9]+)%?")
_DATE: Final = re.compile(r"\d{4}-\d\d-\d\d( \d\d:\d\d)?")
# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
# Text that looks guarded already is guarded again, so that it is read back as it was.
_MISTAKEN: Final = re.compile(r"'*\s*([-=+@].*|\d[-\d\s.,:/e]*|true|false)", re.I | re.S)


def write_rows(path: Path, rows: Iterable[Sequence[str]], numeric: Sequence[bool]) -> None:
    """`numeric` says for each column whether a signed number in it is a figure, and not a name."""
    # Excel needs the byte order mark to read UTF-8.
    with replacing(path) as scratch, scratch.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(map(guarded, row, numeric) for row in rows)


def guarded(cell: str, numeric: bool = False) -> str:
    """With an apostrophe in front, if a spreadsheet would run it or change it."""
    if NUMBER.fullmatch(cell) and numeric:
        return cell.replace("−", "-")
    harmless = _DATE.fullmatch(cell) or (NUMBER.fullmatch(cell) and cell[0] not in "+-")
    return f"'{cell}" if _MISTAKEN.fullmatch(cell) and not harmless else cell


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _MISTAKEN.fullmatch(cell) else cell
