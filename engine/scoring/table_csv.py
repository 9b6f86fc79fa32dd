"""Tables as CSV files that a spreadsheet opens without mistaking a name for anything else."""

import csv
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Final

from engine.files import replacing
from engine.scoring.box_score import Table
from engine.scoring.lines import DASH

_NUMBER: Final = re.compile(r"[-+−]?((0|[1-9][0-9]*(,[0-9]{3})*)(\.[0-9]+)?|\.[0-9]+)%?")
_DATE: Final = re.compile(r"\d{4}-\d\d-\d\d( \d\d:\d\d)?")
# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_MISTAKEN: Final = re.compile(r"\s*([-=+@].*|\d[-\d\s.,:/e]*|true|false)", re.I | re.S)


def holds_figures(column: Iterable[str]) -> bool:
    return all(cell in ("", DASH) or _NUMBER.fullmatch(cell) for cell in column)


def write_csv(path: Path, table: Table) -> None:
    names_first = not holds_figures(row[0] for row in table.rows)
    # Excel needs the byte order mark to read UTF-8.
    with replacing(path) as scratch, scratch.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(map(_cell, table.header))
        for first, *rest in table.rows:
            writer.writerow([_text(first) if names_first else _cell(first), *map(_cell, rest)])


def _cell(cell: str) -> str:
    return cell.replace("−", "-") if _NUMBER.fullmatch(cell) else _text(cell)


def _text(cell: str) -> str:
    return f"'{cell}" if _MISTAKEN.fullmatch(cell) and not _DATE.fullmatch(cell) else cell
