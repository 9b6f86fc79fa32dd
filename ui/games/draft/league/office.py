"""The league office: one open league, shared by its screens and kept up to date off the window."""

from collections.abc import Callable, Collection, Iterable
from functools import partial
from threading import Event
from time import monotonic
from typing import Final

from PySide6.QtCore import QObject, Signal

from engine.core.game import Progress
from engine.errors import SandlotError
from engine.games.draft.league.league import League
from engine.games.draft.league.schedule import Fixture
from engine.games.draft.league.season import Season
from engine.games.draft.league.statistics import Statistics
from saves.leagues import LeagueStore, SavedLeague
from ui.games.draft.league.roster_builder import PutBy
from ui.kit import dialogs
from ui.kit.background import Job
from ui.screens.shell import Screen

_GLIMPSE_SECONDS: Final = 0.3
_PLAYOFF_GAMES: Final = 9  # about as many as there usually are


class Office(QObject):
    changed = Signal()  # the league has been read again, or work on it has begun or ended
    advanced = Signal(float)  # with the share of a simulation that is done

    def __init__(self, screen: Screen, saved: SavedLeague) -> None:
        super().__init__(screen)
        self.shell, self._screen = screen.shell, screen
        self.store = LeagueStore(self.shell.database)
        self.saved = self._glimpse = saved
        self.busy = self.simulating = False
        self.put_by: PutBy = {}
        self._stop = Event()
        self._queued: Callable[[], None] | None = None
        self._statistics: dict[bool, Statistics] = {}

    @property
    def season(self) -> Season:
        return self.saved.season

    @property
    def league(self) -> League:
        return self.saved.league

    def statistics(self, playoffs: bool = False) -> Statistics:
        if playoffs not in self._statistics:
            self._statistics[playoffs] = Statistics(self.season, playoffs)
        return self._statistics[playoffs]

    def refresh(self) -> None:
        if not self._queued:  # which ends by reading the league anyway
            self._run(tuple)

    def simulate_one(self, fixture: Fixture) -> None:
        saved = self.saved

        def work() -> tuple[()]:
            self.store.simulate_one(saved, fixture)
            return ()

        self._run(work)

    def simulate(self, last_day: int | None, playoffs: bool, leave: Collection[int] = ()) -> None:
        due = [f for f in self.season.unplayed if last_day is None or f.day <= last_day]
        games = max(len(due) - len(leave), _PLAYOFF_GAMES * (playoffs and last_day is None), 1)
        self._run(lambda: self.store.simulate(self.saved.id, last_day, playoffs, leave), games)

    def stop(self) -> None:
        """After the game in hand. All that were finished are kept."""
        self._stop.set()

    def _run(self, work: Callable[[], Iterable[object]], games: int = 0) -> None:
        if self.busy:
            if not self.simulating:  # it will not be long, so the click is kept
                self._queued = partial(self._run, work, games)
            return
        self.busy, self.simulating = True, bool(games)
        self._stop.clear()
        self.advanced.emit(0)
        Job(
            self,
            lambda progress: self._work(work, games, progress),
            self._done,
            self._advance,
            self._failed,
        )
        self.changed.emit()

    def _work(self, work: Callable[[], Iterable[object]], games: int, progress: Progress) -> str:
        """On the job's thread. It returns what went wrong, if anything did."""
        problem, next_look = "", monotonic() + _GLIMPSE_SECONDS
        try:
            for done, _ in enumerate(work(), 1):
                if self._stop.is_set():
                    break
                if (now := monotonic()) > next_look:
                    self._glimpse = self.store.load(self.saved.id)
                    # A long league is slow to read, so it is looked at less often.
                    next_look = now + max(_GLIMPSE_SECONDS, 10 * (monotonic() - now))
                progress(min(done / games, 1))
        except SandlotError as error:
            problem = str(error)
        self._glimpse = self.store.load(self.saved.id)
        return problem

    def _advance(self, share: float) -> None:
        self.advanced.emit(share)
        if self._glimpse is not self.saved:
            self._show()

    def _done(self, problem: str) -> None:
        self.busy = self.simulating = False
        self._show()
        queued, self._queued = self._queued, None
        if queued:
            queued()
        if problem:
            dialogs.tell(self._screen, problem, "Every game that was saved still counts.")

    def _failed(self, error: Exception) -> None:
        self._done("")
        dialogs.report(self._screen, error)

    def _show(self) -> None:
        self.saved, self._statistics = self._glimpse, {}
        self.changed.emit()
