"""Puzzles that are ready, and which of them a person is given next."""

from collections import Counter
from collections.abc import Iterable
from typing import Final, Generic

from engine.core.game import S
from engine.practice.puzzles import Puzzle

BATCH: Final = 20  # puzzles that are made at a time
_MOST_KEPT: Final = 60
_ENOUGH: Final = 4  # at a person's level


class Stock(Generic[S]):
    """Made puzzles, and a person's own mistakes, which are given by turns."""

    def __init__(self) -> None:
        self.made: list[Puzzle[S]] = []
        self.own: list[Puzzle[S]] = []
        self._own_is_due = True
        self._given: Counter[str] = Counter()  # by kind of answer

    def add(self, puzzles: Iterable[Puzzle[S]]) -> None:
        self.made = [*self.made, *puzzles][-_MOST_KEPT:]

    def is_low(self, level: int) -> bool:
        return sum(puzzle.level == level for puzzle in self.made) < _ENOUGH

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


def _kind(puzzle: Puzzle[S]) -> str:
    return puzzle.best.partition(":")[0]
