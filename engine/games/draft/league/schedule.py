"""Who plays whom on each day."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from engine.core.dice import SEED_BITS
from engine.games.draft.league.league import League


class Fixture(NamedTuple):
    number: int  # from 1; it never changes, but the playoffs' numbers have gaps
    day: int
    away: int
    home: int
    turns: tuple[int, int]  # how far each side's rotation has gone round
    seed: int
    playoff: str = ""  # such as "Final, game 2"

    @property
    def clubs(self) -> tuple[int, int]:
        return self.away, self.home


def seed_for(league: League, number: int) -> int:
    # Of all the ways to draw, only `random()` is promised to stay the same in every Python.
    return int(Random(f"{league.seed} fixture {number}").random() * 2**SEED_BITS)


@lru_cache(maxsize=2)  # a league's season is made again with every new result
def schedule(league: League) -> tuple[Fixture, ...]:
    """The regular season. Grounds are swapped from one round to the next."""
    days = _round_robin(len(league.members))
    fixtures: list[Fixture] = []
    played = [0] * len(league.members)
    for round_ in range(league.rounds):
        for day, pairs in enumerate(days, round_ * len(days) + 1):
            for pair in pairs:
                away, home = pair[::-1] if round_ % 2 else pair
                number, turns = len(fixtures) + 1, (played[away], played[home])
                fixtures.append(Fixture(number, day, away, home, turns, seed_for(league, number)))
                played[away] += 1
                played[home] += 1
    return tuple(fixtures)


def _round_robin(clubs: int) -> list[list[tuple[int, int]]]:
    """The circle method. The club left over each day rests, or meets the last of an even number."""
    circle = clubs - 1 + clubs % 2
    days = []
    for day in range(circle):
        pairs = [((day + n) % circle, (day - n) % circle) for n in range(1, circle // 2 + 1)]
        pairs = [(b, a) if n % 2 else (a, b) for n, (a, b) in enumerate(pairs)]
        if circle < clubs:
            pairs.append((day, circle) if day % 2 else (circle, day))
        days.append(pairs)
    return days
