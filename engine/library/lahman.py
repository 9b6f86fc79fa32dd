"""Reading the CSV files of a Lahman release."""

import csv
import gzip
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Final, NamedTuple

from engine.errors import SandlotError

# Lahman's headings, in the order of each tuple's fields.
BATTING: Final = "G AB R H 2B 3B HR BB RBI SB CS SO HBP SH SF"
PITCHING: Final = "G GS W L SV IPouts H ER BB SO HR HBP BFP"
POSITIONS: Final = "G_p G_c G_1b G_2b G_3b G_ss G_of G_dh G_lf G_cf G_rf"
# Part of one of these would give a false rate, so one blank stint makes the season's unknown.
_WHOLE_OR_UNKNOWN: Final = {"CS", "SO", "HR", "BFP"}
# Below these shares, a count was kept only in part.
_LEAST_STRIKEOUTS: Final = 0.8  # a league's batters', of its pitchers'
_LEAST_CAUGHT: Final = 0.15  # a league's times caught stealing, of its steals
_LEAST_FACED: Final = 0.75  # a pitcher's batters faced, of his outs, hits and walks

Key = tuple[str, int]  # playerID and year
Counts = list[Any]  # whole numbers, or None for a blank


class Stint(NamedTuple):
    """A row of Lahman's: one player's time with one team in one year."""

    key: Key
    number: int
    team: str
    league: str
    counts: dict[str, Any]  # by heading


def read_table(folder: Path, table: str, headings: str) -> Iterator[list[str]]:
    names = (f"{table}.csv".lower(), f"{table}.csv.gz".lower())
    path = next((path for path in sorted(folder.rglob("*")) if path.name.lower() in names), None)
    if path is None:
        raise SandlotError(f"{folder}: has no {table}.csv")
    opener = gzip.open if path.suffix == ".gz" else open
    with opener(path, "rt", encoding="utf-8-sig", newline="") as file:
        rows = csv.reader(file)
        found = [heading.lower() for heading in next(rows, [])]
        if missing := [heading for heading in headings.split() if heading.lower() not in found]:
            raise SandlotError(f"{path}: has no {missing[0]} column")
        places = [found.index(heading.lower()) for heading in headings.split()]
        yield from ([row[place] for place in places] for row in rows if row)


def counts_in(cells: Sequence[str]) -> Counts:
    return [int(cell) if cell not in ("", "NA") else None for cell in cells]


def total(stints: Sequence[Counts], headings: str = "") -> Counts:
    whole = [heading in _WHOLE_OR_UNKNOWN for heading in headings.split()]
    totals: Counts = []
    for place, column in enumerate(zip(*stints, strict=True)):
        known = [count for count in column if count is not None]
        partial = whole and whole[place] and len(known) < len(column)
        totals.append(sum(known) if known and not partial else None)
    return totals


def read_stints(folder: Path, table: str, headings: str) -> list[Stint]:
    names = headings.split()
    return [
        Stint(
            (player, int(year)), int(n), team, league, dict(zip(names, counts_in(c), strict=True))
        )
        for player, year, n, team, league, *c in read_table(
            folder, table, f"playerID yearID stint teamID lgID {headings}"
        )
    ]


def _league_totals(stints: Sequence[Stint], heading: str) -> Counter[tuple[str, int]]:
    totals: Counter[tuple[str, int]] = Counter()
    for stint in stints:
        totals[stint.league, stint.key[1]] += stint.counts[heading] or 0
    return totals


def blank_partial_counts(batting: Sequence[Stint], pitching: Sequence[Stint]) -> None:
    """Where only a few box scores kept a count, Lahman gives their sum, and not a blank."""
    struck_out, steals, caught = (_league_totals(batting, name) for name in ("SO", "SB", "CS"))
    strikeouts = _league_totals(pitching, "SO")
    for stint in batting:
        league, counts = (stint.league, stint.key[1]), stint.counts
        if struck_out[league] < _LEAST_STRIKEOUTS * strikeouts[league]:
            counts["SO"] = counts["CS"] = None
        if caught[league] < _LEAST_CAUGHT * steals[league]:
            counts["CS"] = None
    for counts in (stint.counts for stint in pitching):
        likely = sum(counts[name] or 0 for name in ("IPouts", "H", "BB"))
        if (faced := counts["BFP"]) is not None and faced < _LEAST_FACED * likely - 2:
            counts["BFP"] = None
            if faced:  # his home runs come from the same few games
                counts["HR"] = None


def games_by_position(cells: Sequence[str]) -> list[int]:
    """From the cells under `POSITIONS`, with the three outfields as one."""
    *infield, outfield, designated, left, centre, right = (n or 0 for n in counts_in(cells))
    return [*infield, outfield or left + centre + right, designated]
