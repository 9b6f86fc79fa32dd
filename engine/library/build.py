"""Making the library from a Lahman release's CSV files."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, Final

from engine.library.lahman import (
    BATTING,
    PITCHING,
    POSITIONS,
    Counts,
    Key,
    Stint,
    blank_partial_counts,
    counts_in,
    games_by_position,
    read_stints,
    read_table,
    total,
)
from engine.library.names import name_key
from engine.library.seasons import Batting, Pitching, Positions, RealPlayer, RealTeam
from engine.library.stored import Tables, pack

PEOPLE: Final = "playerID nameFirst nameLast bats throws birthYear"
_GENERATION: Final = range(17, 46)  # years
_HANDS: Final[dict[str, Any]] = {"L": "L", "R": "R", "B": "B", "S": "B"}


def _summed(stints: Sequence[Stint], headings: str) -> tuple[dict[Key, Counts], dict[int, Counts]]:
    """Totals by season, and by year for the two major leagues."""
    seasons, leagues = defaultdict(list), defaultdict(list)
    for stint in stints:
        seasons[stint.key].append(counts := list(stint.counts.values()))
        if stint.league in ("AL", "NL"):
            leagues[stint.key[1]].append(counts)
    return (
        {key: total(counts, headings) for key, counts in seasons.items()},
        {year: total(leagues[year]) for year in sorted(leagues)},
    )


def _positions(folder: Path) -> dict[Key, Counts]:
    stints = defaultdict(list)
    for player, year, *cells in read_table(folder, "Appearances", f"playerID yearID {POSITIONS}"):
        stints[player, int(year)].append(games_by_position(cells))
    return {key: total(games) for key, games in stints.items()}


def build(folder: Path) -> Tables:
    batted, pitched = (
        read_stints(folder, "Batting", BATTING),
        read_stints(folder, "Pitching", PITCHING),
    )
    blank_partial_counts(batted, pitched)
    batting, league_batting = _summed(batted, BATTING)
    pitching, league_pitching = _summed(pitched, PITCHING)
    teams: dict[Key, list[tuple[int, str]]] = defaultdict(list)
    for stint in (*batted, *pitched):
        teams[stint.key].append((stint.number, stint.team))
    keys = sorted(teams)

    listed = sorted(read_table(folder, "Teams", "yearID teamID name lgID franchID"))
    clubs = [RealTeam(int(year), *rest) for year, *rest in listed]
    numbers = {(club.year, club.id): number for number, club in enumerate(clubs)}
    club_lists: dict[tuple[int, ...], int] = {}
    club_list_column = []
    for key in keys:
        club_list = tuple(dict.fromkeys(numbers[key[1], team] for _, team in sorted(teams[key])))
        club_list_column.append(club_lists.setdefault(club_list, len(club_lists)))

    known = {}
    births: defaultdict[str, list[int]] = defaultdict(list)
    for player, first, last, bats, throws, birth in read_table(folder, "People", PEOPLE):
        name, (born,) = " ".join(f"{first} {last}".split()), counts_in([birth])
        known[player] = name, _HANDS.get(bats), _HANDS.get(throws), born
        births[name_key(name)] += [born] if born else []
    people, first_rows = [], [0]
    for player, career in groupby(keys, key=lambda key: key[0]):
        years = [year for _, year in career]
        name, batting_hand, arm, born = known[player]
        gaps = [born - other for other in births[name_key(name)]] if born else []
        elder, younger = (any(sign * gap in _GENERATION for gap in gaps) for sign in (1, -1))
        people.append(
            RealPlayer(player, name, batting_hand, arm, years[0], years[-1], elder, younger)
        )
        first_rows.append(first_rows[-1] + len(years))

    columns = {"year": pack(year for _, year in keys), "club_list": pack(club_list_column)}
    for table, fields, seasons, absent in (
        ("batting", Batting._fields, batting, 0),
        ("pitching", Pitching._fields, pitching, None),
        ("positions", Positions._fields, _positions(folder), 0),
    ):
        rows = [seasons.get(key) or [absent] * len(fields) for key in keys]
        for field, values in zip(fields, zip(*rows, strict=True), strict=True):
            columns[f"{table}.{field}"] = pack(values)
    return Tables(
        people,
        first_rows,
        clubs,
        list(club_lists),
        columns,
        {year: Batting._make(totals) for year, totals in league_batting.items()},
        {year: Pitching._make(totals) for year, totals in league_pitching.items()},
    )
