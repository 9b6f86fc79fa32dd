"""Who plays whom on each day."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count, cycle, islice
from typing import NamedTuple

from engine.competition.competition import Day, Format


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
    """An even number of games for each team, within its league and half of them at home.

    With a league in a ring, each team visits the one so many places on, for one distance after
    another. No two pairs then differ by more than one meeting.
    """
    days: dict[int, list[tuple[int, int]]] = {}
    for teams in leagues:
        busy: dict[int, set[int]] = {team: set() for team in teams}
        for distance in islice(cycle(range(1, len(teams))), games // 2):
            for away, home in zip(teams, [*teams[distance:], *teams[:distance]], strict=True):
                day = next(n for n in count() if n not in busy[away] and n not in busy[home])
                days.setdefault(day, []).append((away, home))
                busy[away].add(day)
                busy[home].add(day)
    return tuple(tuple(days[day]) for day in sorted(days))
