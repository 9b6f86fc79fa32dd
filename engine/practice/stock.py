"""Puzzles that are ready, and which of them a person is given next."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice
from typing import Final, Generic

from engine.core.game import S
from engine.practice.puzzles import Puzzle

ENOUGH: Final = 3  # at one level
_MOST_KEPT: Final = 10
_TRIES: Final = 10  # for each puzzle that is wanted at a level


def batch(puzzles: Iterable[Puzzle[S]], level: int, wanted: int) -> list[Puzzle[S]]:
    """As many as it takes to have so many at this level, within reason."""
    found: list[Puzzle[S]] = []
    for puzzle in islice(puzzles, wanted * _TRIES):
        found.append(puzzle)
        if len(found) >= ENOUGH and sum(each.level == level for each in found) >= wanted:
            break
    return found


class Stock(Generic[S]):
    """Made puzzles, and a person's own mistakes, which are given by turns."""

    def __init__(self) -> None:
        self.made: list[Puzzle[S]] = []
        self.own: list[Puzzle[S]] = []
        self._own_is_due = True
        self._given: Counter[str] = Counter()  # by kind of answer

    def add(self, puzzles: Iterable[Puzzle[S]]) -> None:
        for puzzle in puzzles:
            if self._count(puzzle.level) < _MOST_KEPT:
                self.made.append(puzzle)

    def is_low(self, level: int) -> bool:
        return self._count(level) < ENOUGH

    def take(self, level: int) -> Puzzle[S] | None:
        """A made one is the nearest to that level, and then has the answer least often given."""
        if self.own and self._own_is_due:
            self._own_is_due = False
            self.own.append(self.own.pop(0))  # it comes round until it is solved
            return self.own[-1]
        if not self.made:
            return None
        self._own_is_due = True
        puzzle = min(self.made, key=lambda p: (abs(p.level - level), self._given[_kind(p)]))
        self.made.remove(puzzle)
        self._given[_kind(puzzle)] += 1
        return puzzle

    def solved(self, puzzle: Puzzle[S]) -> None:
        self.own = [each for each in self.own if each.key != puzzle.key]

    def _count(self, level: int) -> int:
        return sum(puzzle.level == level for puzzle in self.made)


def _kind(puzzle: Puzzle[S]) -> str:
    return puzzle.best.partition(":")[0]
