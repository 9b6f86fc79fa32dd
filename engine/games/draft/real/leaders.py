"""Who really led a league, by Official Rule 9.22."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from math import floor
from statistics import median
from typing import Final

from engine.competition.competition import RealLeader
from engine.library import library
from engine.library.club_seasons import ClubSeason, Member, members_in
from engine.library.families import full_name
from engine.library.seasons import Batting, Pitching
from engine.scoring.lines import average_text, era_text

_TURNS_A_GAME: Final = Fraction(31, 10)
# Each rate, as a count and what it is out of.
_RATES: Final[dict[str, Callable[[Batting], tuple[int, int]]]] = {
    "AVG": lambda line: (line.hits, line.at_bats),
    "OBP": lambda line: (line.hits + line.free_passes, line.chances),
    "SLG": lambda line: (line.total_bases, line.at_bats),
}
_BATTING: Final = {
    "HR": "homers",
    "RBI": "runs_batted_in",
    "R": "runs",
    "H": "hits",
    "SB": "steals",
}
_PITCHING: Final = {"W": "wins", "SO": "strikeouts", "SV": "saves"}


def scheduled_games(clubs: Sequence[ClubSeason]) -> int:
    """What most of them played. An odd number is rounded up, since it comes of games rained off."""
    return 2 * int((median(club.wins + club.losses for club in clubs) + 1) / 2)


def real_leaders(clubs: Sequence[ClubSeason]) -> Iterator[RealLeader]:
    """Of one league's clubs, with all who tied. Only what a man did in that league counts."""
    games, parts = scheduled_games(clubs), defaultdict[str, list[tuple[str, Member]]](list)
    for club in clubs:
        for member in members_in(club.year)[club.id]:
            parts[member.player].append((club.name, member))
    batted = {player: [each.batting for _, each in own] for player, own in parts.items()}
    pitched = {
        player: [each.pitching for _, each in own if each.pitching] for player, own in parts.items()
    }

    def best(column: str, ranks: Mapping[str, tuple[Fraction | int, str]]) -> Iterator[RealLeader]:
        top = max((rank for rank, _ in ranks.values()), default=0)
        for player, (rank, figure) in ranks.items():
            if rank == top and (person := library().person(player)):
                team = " / ".join(name for name, _ in parts[player])
                yield RealLeader(column, full_name(person), team, figure, clubs[0].league)

    needed = floor(_TURNS_A_GAME * games + Fraction(1, 2))
    for column, rate in _RATES.items():
        rates = {player: _padded(lines, rate, needed) for player, lines in batted.items()}
        yield from best(column, rates)
    for names, lines_of in ((_BATTING, batted), (_PITCHING, pitched)):
        for column, name in names.items():
            totals = {player: _total(lines, name) for player, lines in lines_of.items()}
            yield from best(column, {player: (n, str(n)) for player, n in totals.items() if n})
    eras = {
        player: Fraction(27 * _total(lines, "earned_runs"), outs)
        for player, lines in pitched.items()
        if (outs := _total(lines, "outs")) >= 3 * games
    }
    yield from best("ERA", {player: (-era, era_text(float(era))) for player, era in eras.items()})


def _total(lines: Sequence[Batting | Pitching], name: str) -> int:
    return sum(getattr(line, name) or 0 for line in lines)


def _padded(
    lines: Sequence[Batting], rate: Callable[[Batting], tuple[int, int]], needed: int
) -> tuple[Fraction, str]:
    """His rate with a hitless at-bat for each turn that he fell short by; and his own, in words."""
    count, out_of = map(sum, zip(*map(rate, lines), strict=True))
    short = max(0, needed - _total(lines, "plate_appearances"))
    return Fraction(count, max(out_of + short, 1)), average_text(count / out_of if out_of else None)
