"""One person's puzzles for one game, which are made and found in the background."""

from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from typing import Final, Generic

from PySide6.QtCore import QObject, Signal

from engine.core.dice import new_seed
from engine.core.game import Progress, S
from engine.errors import SandlotError
from engine.practice.course import Course
from engine.practice.progress import Activity
from engine.practice.puzzles import Puzzle, make_puzzles, own_mistakes
from engine.practice.stock import BATCH, Stock
from saves.games import GameStore
from ui.screens.practice.learner import Learner
from ui.threads import Job

_LATEST_GAMES, _MOST_FROM_A_GAME = 5, 3
_FIRST_BATCH: Final = 5  # so that somebody who is quick to press hardly waits


class PuzzleSupply(QObject, Generic[S]):
    """It keeps a stock at the learner's level, for as long as its parent lasts."""

    changed = Signal()

    def __init__(
        self, parent: QObject, course: Course[S], learner: Learner, games: GameStore
    ) -> None:
        super().__init__(parent)
        self.course, self._learner, self._games = course, learner, games
        self.stock: Stock[S] = Stock()
        self.searching = True  # the learner's own games
        self._making = False
        self._waiting: Callable[[Puzzle[S]], object] | None = None
        self._make(_FIRST_BATCH)
        Job(self, self._own_mistakes, self._add_own)

    @property
    def level(self) -> int:
        return self._learner.standing.level(self.course.game.key)

    def ask(self, given: Callable[[Puzzle[S]], object]) -> None:
        """At once, or as soon as there is one."""
        puzzle = self.stock.take(self.level)
        self._waiting = None if puzzle else given
        if self.stock.is_low(self.level):
            self._make(BATCH)
        if puzzle:
            given(puzzle)

    def stop_waiting(self) -> None:
        self._waiting = None

    def _make(self, count: int) -> None:
        def make(progress: Progress) -> list[Puzzle[S]]:
            return list(islice(make_puzzles(self.course, new_seed(), progress), count))

        def add(puzzles: list[Puzzle[S]]) -> None:
            self._making = False
            self.stock.add(puzzles)
            if self._waiting:
                self.ask(self._waiting)
            elif count < BATCH:
                self._make(BATCH)

        if not self._making:
            self._making = True
            Job(self, make, add)

    def _own_mistakes(self, progress: Progress) -> list[Puzzle[S]]:
        """The costliest in each of their latest games, and any that they have got wrong again."""
        key, store, standing = self.course.game.key, self._learner.store, self._learner.standing
        ids, found = [], list[Puzzle[S]]()
        with suppress(SandlotError):  # made puzzles need no saves
            ids = store.latest_games(key, _LATEST_GAMES)
        for game_id in dict.fromkeys((*ids, *sorted(standing.games_to_revisit(key)))):
            progress(0)
            with suppress(SandlotError):  # it is deleted or damaged, or its odds are unknown
                saved = self._games.load(game_id)
                timeline, sides = saved.match.timeline, store.sides_in(saved)
                mistakes = own_mistakes(self.course, timeline, sides, game_id, progress)
                found += [
                    puzzle
                    for place, puzzle in enumerate(mistakes)
                    if (place < _MOST_FROM_A_GAME and game_id in ids)
                    or standing.has_tried(key, Activity.OWN_CALL, puzzle.key)
                ]
        return [each for each in found if not standing.stars(key, Activity.OWN_CALL, each.key)]

    def _add_own(self, puzzles: list[Puzzle[S]]) -> None:
        self.searching, self.stock.own = False, puzzles
        self.changed.emit()
