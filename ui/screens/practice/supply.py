"""One person's puzzles for one game, which are made and found in the background."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from threading import Event
from typing import Final, Generic

from PySide6.QtCore import QObject, QTimer, Signal

from engine.core.dice import new_seed
from engine.core.game import Progress, S
from engine.errors import SandlotError
from engine.practice.course import Course
from engine.practice.progress import Activity
from engine.practice.puzzles import Puzzle, make_puzzles, own_mistakes
from engine.practice.stock import ENOUGH, Stock, batch
from saves.games import GameStore
from ui.screens.practice.learner import Learner
from ui.threads import Job

_LATEST_GAMES, _MOST_FROM_A_GAME = 5, 3
_SETTLING_MS: Final = 300  # for a new table to be painted, before a thread slows it
_LONGEST_PAUSE: Final = 1.0  # seconds, in case the screen closes meanwhile


class PuzzleSupply(QObject, Generic[S]):
    """It keeps a stock at the learner's level, for as long as its parent lasts."""

    ready = Signal()  # some puzzles have been made, and the learner's own games searched

    def __init__(
        self, parent: QObject, course: Course[S], learner: Learner, games: GameStore
    ) -> None:
        super().__init__(parent)
        self.course, self._learner, self._games = course, learner, games
        self.stock: Stock[S] = Stock()
        self.searched = False
        self.started = self._making = False
        self._may_work = Event()
        self._may_work.set()
        self._run: Iterator[Puzzle[S]] | None = None
        self._waiting: Callable[[Puzzle[S]], object] | None = None

    @property
    def level(self) -> int:
        return self._learner.history.level(self.course.game.key)

    def start(self) -> None:
        """A few puzzles come first, so that somebody who is quick to press hardly waits."""
        if not self.started:
            self.started = True
            self._make(1, partial(Job, self, self._own_mistakes, self._add_own))

    def ask(self, given: Callable[[Puzzle[S]], object]) -> None:
        """At once, or as soon as there is one."""
        self.start()
        if puzzle := self.stock.take(self.level):
            self._waiting = None
            self._may_work.clear()
            given(puzzle)
            QTimer.singleShot(_SETTLING_MS, self, self._top_up)
        else:
            self._waiting = given
            self._may_work.set()
            self._make(1)

    def stop_waiting(self) -> None:
        self._waiting = None

    def _politely(self, progress: Progress) -> Progress:
        """The work stands aside while a table is being set."""

        def report(share: float) -> None:
            self._may_work.wait(_LONGEST_PAUSE)
            progress(share)

        return report

    def _top_up(self) -> None:
        self._may_work.set()
        if self.stock.is_low(self.level):
            self._make(ENOUGH)

    def _make(self, wanted: int, then: Callable[[], object] = lambda: None) -> None:
        level = self.level

        def make(progress: Progress) -> list[Puzzle[S]]:
            # One run serves every batch, since it holds the game's odds, which are slow to find.
            if not self._run:
                polite, name = self._politely(progress), self._learner.name
                self._run = make_puzzles(self.course, new_seed(), polite, name)
            return batch(self._run, level, wanted)

        def add(puzzles: list[Puzzle[S]]) -> None:
            self._making = False
            self.stock.add(puzzles)
            if self._waiting:
                self.ask(self._waiting)
            then()

        if not self._making:
            self._making = True
            Job(self, make, add)

    def _own_mistakes(self, progress: Progress) -> list[Puzzle[S]]:
        """The costliest in each of their latest games, and any that they have got wrong again."""
        key, store, history = self.course.game.key, self._learner.store, self._learner.history
        progress = self._politely(progress)
        ids, found = [], list[Puzzle[S]]()
        with suppress(SandlotError):  # made puzzles need no saves
            ids = store.latest_games(key, _LATEST_GAMES)
        for game_id in dict.fromkeys((*ids, *sorted(history.games_to_revisit(key)))):
            progress(0)
            with suppress(SandlotError):  # it is deleted or damaged, or its odds are unknown
                saved = self._games.load(game_id)
                timeline, sides = saved.match.timeline, store.sides_in(saved)
                mistakes = own_mistakes(self.course, timeline, sides, game_id, progress)
                found += [
                    puzzle
                    for place, puzzle in enumerate(mistakes)
                    if (place < _MOST_FROM_A_GAME and game_id in ids)
                    or history.has_tried(key, Activity.OWN_CALL, puzzle.key)
                ]
        return [each for each in found if not history.stars(key, Activity.OWN_CALL, each.key)]

    def _add_own(self, puzzles: list[Puzzle[S]]) -> None:
        self.searched, self.stock.own = True, puzzles
        self.ready.emit()
