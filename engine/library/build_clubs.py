"""Each club's year and its players' parts in it, from a Lahman release's CSV files."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Final

from engine.core.time_of_year import WHOLE_SEASON
from engine.library.club_seasons import FIRST_YEAR, ClubSeason, Member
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
from engine.library.seasons import Batting, Pitching, Positions

Job = tuple[Key, str]  # a player's year, and one of his clubs
_DAYS_A_START, _DAYS_A_RELIEF = 4, 2  # about how long a pitcher is with a club, for each game
_NO_BATTING: Final = [0] * len(Batting._fields)


def build_clubs(folder: Path) -> tuple[list[ClubSeason], dict[int, dict[str, list[Member]]]]:
    listed = read_table(folder, "Teams", "yearID teamID name lgID divID franchID W L E")
    clubs = [
        ClubSeason(int(year), team, name, league, division, franchise, *_or_zeros(figures))
        for year, team, name, league, division, franchise, *figures in sorted(listed)
        if int(year) >= FIRST_YEAR
    ]
    batted = read_stints(folder, "Batting", BATTING)
    pitched = read_stints(folder, "Pitching", f"{PITCHING} CG")
    blank_partial_counts(batted, pitched)
    batting, pitching = _by_job(batted, BATTING), _by_job(pitched, f"{PITCHING} CG")
    fielding = {
        ((player, int(year)), team): (games_by_position(cells), _or_zeros([pinch_hits])[0])
        for player, year, team, pinch_hits, *cells in read_table(
            folder, "Appearances", f"playerID yearID teamID G_ph {POSITIONS}"
        )
    }
    years: dict[int, dict[str, list[Member]]] = {club.year: {} for club in clubs}
    for job, stays in sorted(_stays(batted, pitched).items()):
        (player, year), team = job
        if year in years:
            *on_mound, complete_games = pitching.get(job, [0])
            positions, pinch_hits = fielding.get(job, ([0] * len(Positions._fields), 0))
            member = Member(
                player,
                Batting._make(batting.get(job, _NO_BATTING)),
                Pitching._make(on_mound) if on_mound else None,
                Positions._make(positions),
                complete_games or 0,
                pinch_hits,
                tuple(stays),
            )
            years[year].setdefault(team, []).append(member)
    return clubs, years


def _or_zeros(cells: Sequence[str]) -> list[int]:
    return [count or 0 for count in counts_in(cells)]


def _by_job(stints: Sequence[Stint], headings: str) -> dict[Job, Counts]:
    found = defaultdict(list)
    for stint in stints:
        found[stint.key, stint.team].append(list(stint.counts.values()))
    return {job: total(counts, headings) for job, counts in found.items()}


def _stays(batted: Sequence[Stint], pitched: Sequence[Stint]) -> dict[Job, list[tuple[int, int]]]:
    """Lahman has no dates, so a man's year is shared among his stints by how much he played."""
    days: dict[Key, dict[tuple[int, str], int]] = defaultdict(dict)
    for stint in (*batted, *pitched):
        games, starts = stint.counts["G"] or 1, stint.counts.get("GS")
        if starts is not None:
            games = _DAYS_A_START * starts + _DAYS_A_RELIEF * (games - starts)
        own, which = days[stint.key], (stint.number, stint.team)
        own[which] = max(games, own.get(which, 1))
    stays = defaultdict(list)
    for key, own in days.items():
        in_order = sorted(own)
        ends = list(accumulate((own[which] for which in in_order), initial=0))
        spans = pairwise(WHOLE_SEASON * end // ends[-1] for end in ends)
        for (_, team), span in zip(in_order, spans, strict=True):
            stays[key, team].append(span)
    return stays
