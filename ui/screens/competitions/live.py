"""One open competition, shared by its screens and kept up to date off the window's thread."""

from collections.abc import Callable, Iterable, Sized
from functools import lru_cache, partial
from threading import Event
from time import monotonic
from typing import Final

from PySide6.QtCore import QObject, Signal

from engine.competition.competition import Competition
from engine.competition.odds import playoff_chances
from engine.competition.schedule import Fixture
from engine.competition.state import CompetitionState
from engine.competition.statistics import Statistics
from engine.core.game import Progress
from engine.errors import SandlotError
from saves import running
from saves.competitions import CompetitionStore, SavedCompetition
from saves.games import SavedGame
from ui.kit import dialogs
from ui.screens.shell import Screen
from ui.screens.unsaved import SaveStrip, UnsavedWork
from ui.threads import Job

_GLIMPSE_SECONDS: Final = 0.3
Playing = Callable[[], Iterable[Sized]]  # it yields each batch of games that it has saved
_playoff_chances = lru_cache(maxsize=2)(playoff_chances)
Change = Callable[[SavedCompetition], Competition]
Then = Callable[[], object] | None


class LiveCompetition(QObject):
    """A stored competition, and the one job at a time that reads it or simulates it."""

    changed = Signal()  # it has been read again, or work on it has begun or ended
    advanced = Signal(float)  # with the share of a simulation that is done

    def __init__(self, screen: Screen, saved: SavedCompetition) -> None:
        super().__init__(screen)
        self.shell, self._screen = screen.shell, screen
        self.store = CompetitionStore(self.shell.database)
        self.saved = saved
        self.unsaved = SaveStrip("change")  # for the competition's screen to show and guard
        self._changes: list[Change] = []
        self._glimpse = saved  # as the job last read it; the window takes it up in `_show`
        self.busy = self.simulating = False
        self._stop = Event()
        self._queued: Then = None
        self._statistics: dict[bool, Statistics] = {}

    @property
    def state(self) -> CompetitionState:
        return self.saved.state

    @property
    def competition(self) -> Competition:
        return self.saved.competition

    def statistics(self, playoffs: bool) -> Statistics:
        if playoffs not in self._statistics:
            self._statistics[playoffs] = Statistics(self.saved.organiser, self.state, playoffs)
        return self._statistics[playoffs]

    @property
    def playoff_chances(self) -> list[float]:
        return _playoff_chances(self.state)

    def game(self, fixture: Fixture) -> SavedGame:
        return self.store.game(self.saved, fixture)

    def change(self, how: Change) -> None:
        """One that cannot be stored is held, with any before it, until it can."""
        how(self.saved)  # one that is not allowed is refused at once
        self._changes.append(how)
        self.unsaved.save(UnsavedWork(self.competition.name, self._store_changes))

    def _store_changes(self) -> None:
        while self._changes:
            self.store.change(self.saved.id, self._changes[0])
            del self._changes[0]
        self.refresh()

    def refresh(self, then: Then = None) -> None:
        """Read it again from the saves, and `then` do something."""
        if then or not self._queued:  # queued work ends by reading it anyway
            self._run(lambda: (), 0, then)

    def simulate_one(self, fixture: Fixture) -> None:
        def work() -> tuple[()]:
            running.simulate_one(self.store, self.shell.games, saved, fixture)
            return ()

        saved = self.saved
        self._run(work, 1)

    def simulate(
        self, last_day: int | None, playoffs: bool, computer_only: bool, then: Then = None
    ) -> None:
        how = self.store, self.saved.id, last_day, playoffs
        work = partial(running.simulate, *how, computer_only=computer_only)
        self._run(work, self._games_until(last_day, playoffs), then)

    def catch_up(self, then: Then = None) -> None:
        """Simulate the computer's games, as far as the next that a person plays."""
        ours = self.state.peoples_games
        work = partial(running.simulate, self.store, self.saved.id, up_to_people=True)
        self._run(work, self._games_until(ours[0].day - 1 if ours else None, True), then)

    def _games_until(self, last_day: int | None, playoffs: bool) -> int:
        """About how many there are, for the progress bar."""
        state = self.state
        games = sum(last_day is None or fixture.day <= last_day for fixture in state.unplayed)
        if playoffs and last_day is None:
            to_come = (m.series for each in state.bracket for m in each if m.winner is None)
            games += sum(series.needed for series in to_come)
        return max(games, 1)

    def stop(self) -> None:
        """After the games in hand. All that were finished are kept."""
        self._stop.set()

    def _run(self, work: Playing, games: int, then: Then = None) -> None:
        """Do work that plays about so many `games`, and read the competition again."""
        if self.busy:
            if then or not self.simulating:  # the click is kept
                self._queued = partial(self._run, work, games, then)
            return
        self.busy, self.simulating = True, bool(games)
        self._stop.clear()
        self.advanced.emit(0)
        done = partial(self._done, then)
        Job(self, partial(self._work, work, games), done, self._advance, self._failed)
        self.changed.emit()

    def _work(self, work: Playing, games: int, progress: Progress) -> str:
        """On the job's thread. It returns what went wrong, if anything did."""
        problem, done, next_look = "", 0, monotonic() + _GLIMPSE_SECONDS
        try:
            for batch in work():
                if self._stop.is_set():
                    break
                if (now := monotonic()) > next_look:
                    self._look()
                    # A long league is slow to read, so it is looked at less often.
                    next_look = now + max(_GLIMPSE_SECONDS, 10 * (monotonic() - now))
                done += len(batch)
                progress(min(done / games, 1))
        except SandlotError as error:
            problem = str(error)
        self._look()
        return problem

    def _look(self) -> None:
        saved = self.store.load(self.saved.id)
        _playoff_chances(saved.state)  # here, so that the window finds them ready
        self._glimpse = saved

    def _advance(self, share: float) -> None:
        self.advanced.emit(share)
        if self._glimpse is not self.saved:
            self._show()

    def _done(self, then: Then, problem: str) -> None:
        self.busy = self.simulating = False
        queued = None if self._stop.is_set() else self._queued
        self._queued = None
        self._show()
        if problem:
            dialogs.tell(self._screen, problem, "Every game that was saved still counts.")
        elif then and not self._stop.is_set():
            then()
        if queued:
            queued()

    def _failed(self, error: Exception) -> None:
        self._done(None, "")
        dialogs.report(self._screen, error)

    def _show(self) -> None:
        self.saved, self._statistics = self._glimpse, {}
        self.changed.emit()
