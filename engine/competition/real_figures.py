"""Tables of a real season's players, with what each of them really did."""

from collections.abc import Sequence
from typing import Final

from engine.competition.statistics import Hitter, Pitcher
from engine.scoring.box_score import Table, Totals
from engine.scoring.lines import DASH

REAL: Final = "Real "  # before a heading
_PAIRED: Final = {Hitter: ("AB", "AVG", "HR", "RBI", "SB"), Pitcher: ("W", "ERA", "IP", "SO", "SV")}
_NAMES: Final = 2  # the columns for a man and his team


def beside_real(table: Table, men: Sequence[Hitter | Pitcher]) -> Table:
    """The chief figures come first, each beside the real one. `men` are those of its first rows."""
    if not any(man.real for man in men):
        return table
    paired = _PAIRED[type(men[0])]
    header = [*table.header[:_NAMES], *(h for name in paired for h in (name, REAL + name))]
    header += [name for name in table.header if name not in header]
    rows: list[list[str]] = []
    for place, row in enumerate(table.rows):
        real = men[place].real if place < len(men) else {}
        cells = dict(zip(table.header, row, strict=True))
        cells |= {REAL + name: real.get(name, DASH) for name in paired}
        rows.append(type(row)(cells[name] for name in header))
    return Table(header, rows)


def with_real_totals(table: Table, man: Hitter | Pitcher) -> Table:
    """His games, with what he really did under their totals."""
    if not man.real:
        return table
    real = Totals(["Really", *(man.real.get(name, "") for name in table.header[1:])])
    return Table(table.header, [*table.rows, real])
