"""Making the library from a Lahman release's CSV files."""

import csv
import gzip
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, Final, NamedTuple

from engine.errors import SandlotError
from engine.library.club_seasons import FIRST_YEAR, ClubSeason, Member
from engine.library.names import name_key
from engine.library.seasons import Batting, Pitching, Positions, RealPlayer, RealTeam
from engine.library.stored import Tables, pack

# Lahman's headings, in the order of each tuple's fields.
BATTING: Final = "G AB R H 2B 3B HR BB RBI SB CS SO HBP SH SF"
PITCHING: Final = "G GS W L SV IPouts H ER BB SO HR HBP BFP"
POSITIONS: Final = "G_p G_c G_1b G_2b G_3b G_ss G_of G_dh G_lf G_cf G_rf"
PEOPLE: Final = "playerID nameFirst nameLast bats throws birthYear"
_GENERATION: Final = range(17, 46)  # years
# Part of one of these would give a false rate, so one blank stint makes the season's unknown.
_WHOLE_OR_UNKNOWN: Final = {"CS", "SO", "HR", "BFP"}
# Below these shares, a count was kept only in part.
_LEAST_STRIKEOUTS: Final = 0.8  # a league's batters', of its pitchers'
_LEAST_CAUGHT: Final = 0.15  # a league's times caught stealing, of its steals
_LEAST_FACED: Final = 0.75  # a pitcher's batters faced, of his outs, hits and walks
_HANDS: Final[dict[str, Any]] = {"L": "L", "R": "R", "B": "B", "S": "B"}

Key = tuple[str, int]  # playerID and year
Counts = list[Any]  # whole numbers, or None for a blank


class _Stint(NamedTuple):
    """A row of Lahman's: one player's time with one team in one year."""

    key: Key
    number: int
    team: str
    league: str
    counts: dict[str, Any]  # by heading


def _read(folder: Path, table: str, headings: str) -> Iterator[list[str]]:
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


def _counts(cells: Sequence[str]) -> Counts:
    return [int(cell) if cell not in ("", "NA") else None for cell in cells]


def _total(stints: Sequence[Counts], headings: str = "") -> Counts:
    whole = [heading in _WHOLE_OR_UNKNOWN for heading in headings.split()]
    totals: Counts = []
    for place, column in enumerate(zip(*stints, strict=True)):
        known = [count for count in column if count is not None]
        partial = whole and whole[place] and len(known) < len(column)
        totals.append(sum(known) if known and not partial else None)
    return totals


def _stints(folder: Path, table: str, headings: str) -> list[_Stint]:
    names = headings.split()
    return [
        _Stint((player, int(year)), int(n), team, league, dict(zip(names, _counts(c), strict=True)))
        for player, year, n, team, league, *c in _read(
            folder, table, f"playerID yearID stint teamID lgID {headings}"
        )
    ]


def _league_totals(stints: Sequence[_Stint], heading: str) -> Counter[tuple[str, int]]:
    totals: Counter[tuple[str, int]] = Counter()
    for stint in stints:
        totals[stint.league, stint.key[1]] += stint.counts[heading] or 0
    return totals


def _blank_partial_counts(batting: Sequence[_Stint], pitching: Sequence[_Stint]) -> None:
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


def _summed(stints: Sequence[_Stint], headings: str) -> tuple[dict[Key, Counts], dict[int, Counts]]:
    """Totals by season, and by year for the two major leagues."""
    seasons, leagues = defaultdict(list), defaultdict(list)
    for stint in stints:
        seasons[stint.key].append(counts := list(stint.counts.values()))
        if stint.league in ("AL", "NL"):
            leagues[stint.key[1]].append(counts)
    return (
        {key: _total(counts, headings) for key, counts in seasons.items()},
        {year: _total(leagues[year]) for year in sorted(leagues)},
    )


def _positions(folder: Path) -> dict[Key, Counts]:
    stints = defaultdict(list)
    for player, year, *cells in _read(folder, "Appearances", f"playerID yearID {POSITIONS}"):
        *infield, outfield, designated, left, centre, right = (n or 0 for n in _counts(cells))
        stints[player, int(year)].append([*infield, outfield or left + centre + right, designated])
    return {key: _total(games) for key, games in stints.items()}


def build(folder: Path) -> Tables:
    batted, pitched = _stints(folder, "Batting", BATTING), _stints(folder, "Pitching", PITCHING)
    _blank_partial_counts(batted, pitched)
    batting, league_batting = _summed(batted, BATTING)
    pitching, league_pitching = _summed(pitched, PITCHING)
    teams: dict[Key, list[tuple[int, str]]] = defaultdict(list)
    for stint in (*batted, *pitched):
        teams[stint.key].append((stint.number, stint.team))
    keys = sorted(teams)

    listed = sorted(_read(folder, "Teams", "yearID teamID name lgID franchID"))
    clubs = [RealTeam(int(year), *rest) for year, *rest in listed]
    numbers = {(club.year, club.id): number for number, club in enumerate(clubs)}
    club_lists: dict[tuple[int, ...], int] = {}
    club_list_column = []
    for key in keys:
        club_list = tuple(dict.fromkeys(numbers[key[1], team] for _, team in sorted(teams[key])))
        club_list_column.append(club_lists.setdefault(club_list, len(club_lists)))

    known = {}
    births: defaultdict[str, list[int]] = defaultdict(list)
    for player, first, last, bats, throws, birth in _read(folder, "People", PEOPLE):
        name, (born,) = " ".join(f"{first} {last}".split()), _counts([birth])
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


def build_clubs(folder: Path) -> tuple[list[ClubSeason], dict[int, dict[str, list[Member]]]]:
    listed = _read(folder, "Teams", "yearID teamID name lgID divID franchID W L")
    clubs = [
        ClubSeason(int(year), team, name, league, division, franchise, int(wins), int(losses))
        for year, team, name, league, division, franchise, wins, losses in sorted(listed)
        if int(year) >= FIRST_YEAR
    ]
    work: dict[tuple[int, str, str], Counter[str]] = defaultdict(Counter)
    for stint in _stints(folder, "Batting", "AB BB HBP SH SF"):
        work[stint.key[1], stint.team, stint.key[0]]["PA"] += sum(
            filter(None, stint.counts.values())
        )
    for stint in _stints(folder, "Pitching", "GS BFP IPouts H BB"):
        starts, faced, *at_least = (count or 0 for count in stint.counts.values())
        faced = faced if faced >= _LEAST_FACED * sum(at_least) else sum(at_least)
        work[stint.key[1], stint.team, stint.key[0]].update(GS=starts, BFP=faced)
    years: dict[int, dict[str, list[Member]]] = {club.year: {} for club in clubs}
    for (year, team, player), did in sorted(work.items()):
        if year in years:
            years[year].setdefault(team, []).append(
                Member(player, did["PA"], did["GS"], did["BFP"])
            )
    return clubs, years
