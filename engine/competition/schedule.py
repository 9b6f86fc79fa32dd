"""Who plays whom on each day."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import count, cycle, islice
from operator import itemgetter
from typing import NamedTuple

from engine.competition.competition import Day, Format

_Visit = tuple[int, int, int, int]  # a series: its lap of the ring, away, home and its games


class Fixture(NamedTuple):
    """A game that is due to be played, or has been."""

    number: int  # from 1; it never changes, but the bracket's numbers have gaps
    day: int
    away: int
    home: int
    turns: tuple[int, int]  # games that each side has had, in the regular season or the series
    playoff: str = ""  # such as "Final, game 2 of 5"

    @property
    def teams(self) -> tuple[int, int]:
        return self.away, self.home

    @property
    def name(self) -> str:
        return self.playoff or f"Day {self.day}"


@lru_cache(maxsize=2)  # a competition's state is made again with every day's results
def schedule(teams: int, format_: Format) -> tuple[Fixture, ...]:
    """The regular season."""
    fixtures: list[Fixture] = []
    played = [0] * teams
    for day, games in enumerate(format_.days or round_robin(teams, format_.rounds), 1):
        for away, home in games:
            turns = played[away], played[home]
            fixtures.append(Fixture(len(fixtures) + 1, day, away, home, turns))
            played[away] += 1
            played[home] += 1
    return tuple(fixtures)


def round_robin(teams: int, rounds: int) -> list[Day]:
    """The circle method, with grounds swapped from one round to the next.

    The team left over each day rests, or meets the last of an even number.
    """
    circle = teams - 1 + teams % 2
    days = []
    for day in range(circle):
        pairs = [((day + n) % circle, (day - n) % circle) for n in range(1, circle // 2 + 1)]
        pairs = [(b, a) if n % 2 else (a, b) for n, (a, b) in enumerate(pairs)]
        if circle < teams:
            pairs.append((day, circle) if day % 2 else (circle, day))
        days.append(tuple(pairs))
    returns = [tuple((home, away) for away, home in day) for day in days]
    return [day for round_ in range(rounds) for day in (days, returns)[round_ % 2]]


def balanced_days(leagues: Iterable[Sequence[int]], games: int) -> tuple[Day, ...]:
    """An even number of games for each team, in series within its league, half of them at home.

    With a league in a ring, each team visits the one so many places on, for one distance after
    another. No two pairs then differ by more than one meeting.
    """
    days: dict[int, list[tuple[int, int]]] = {}
    for teams in leagues:
        visits = Counter(islice(cycle(range(1, len(teams))), games // 2))
        waiting = [
            (lap, away, home, length)
            for distance, meetings in visits.items()
            for lap, length in enumerate(_series_lengths(meetings))
            for away, home in zip(teams, [*teams[distance:], *teams[:distance]], strict=True)
        ]
        for first, away, home, length in _laid_out(sorted(waiting, key=itemgetter(0))):
            for day in range(first, first + length):
                days.setdefault(day, []).append((away, home))
    return tuple(tuple(days[day]) for day in sorted(days))


def _series_lengths(games: int) -> list[int]:
    """About three each, and two to four unless there is only one."""
    series = max(1, (games + 1) // 3)
    return [(games + place) // series for place in range(series)]


def _laid_out(waiting: list[_Visit]) -> Iterator[_Visit]:
    """Each with its first day in place of its lap. Those with most left to play choose first."""
    left: Counter[int] = Counter()
    for _, away, home, length in waiting:
        left.update({away: length, home: length})
    free_from, last_met = dict.fromkeys(left, 0), dict.fromkeys(left, -1)
    for day in count():
        if not waiting:
            return
        free = {team for team, first in free_from.items() if first <= day}
        open_now = [visit for visit in waiting if visit[1] in free and visit[2] in free]
        open_now.sort(key=lambda visit: (visit[0], -left[visit[1]] - left[visit[2]]))
        for visit in open_now:
            _, away, home, length = visit
            # Without a day between them, two series of one pair would be one long one.
            again = last_met[away] == home and free_from[away] == day
            if away in free and home in free and not again:
                waiting.remove(visit)
                free -= {away, home}
                left.subtract({away: length, home: length})
                free_from[away] = free_from[home] = day + length
                last_met[away], last_met[home] = home, away
                yield day, away, home, length
