"""Tables as CSV files, with a column for each number."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

from engine.csv_files import NUMBER, write_rows
from engine.scoring.box_score import Compound, Table
from engine.scoring.lines import DASH


def holds_figures(column: Iterable[str]) -> bool:
    return all(cell in ("", DASH) or NUMBER.fullmatch(cell) for cell in column)


def write_csv(path: Path, table: Table) -> None:
    shown = zip_longest(table.header, *table.rows, fillvalue="")
    columns = [column for heading, *cells in shown for column in _in_a_file(heading, cells)]
    names_first = not holds_figures(columns[0][1:])
    write_rows(path, zip(*columns, strict=True), [not names_first, *[True] * (len(columns) - 1)])


def _in_a_file(heading: str, cells: Sequence[str]) -> Iterator[list[str]]:
    """The columns that one becomes. A dash for no figure is left empty, so that sums work."""
    compounds = [cell for cell in cells if isinstance(cell, Compound)]
    if not compounds or compounds[0].itself:
        figures = holds_figures(cells)
        yield [heading, *("" if figures and cell == DASH else cell for cell in cells)]
    for part in dict.fromkeys(part for cell in compounds for part in cell.parts):
        yield [
            part,
            *(str(c.parts.get(part, "")) if isinstance(c, Compound) else "" for c in cells),
        ]
