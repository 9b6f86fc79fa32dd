"""How a game stands when people play for themselves, and not for a side."""

from typing import NamedTuple

Names = tuple[str, ...]


class Placing(NamedTuple):
    """One person on a leaderboard."""

    name: str
    place: int  # from 1; equal points share a place
    runs: int
    rbi: int
    points: int


class Leaderboard(NamedTuple):
    """It stands in for the score, in a game whose sides are dealt afresh each inning."""

    entrants: tuple[Placing, ...]  # from the best down
    sides: tuple[tuple[Names, Names], ...]  # the visitors and the home side in each inning so far

    @property
    def leaders(self) -> list[str]:
        return [entrant.name for entrant in self.entrants if entrant.place == 1]
