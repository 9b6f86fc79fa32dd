"""A game in progress: takes people's moves, makes the computer's, and saves every step."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from random import Random
from threading import Lock
from typing import Generic, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from engine.core.events import BATTERS_BOX, HalfOver, Play, Step
from engine.core.game import Level, Manager, S
from engine.core.prompts import PASS, Choice, End, Flick, Roll, seat_of
from engine.core.teams import Side
from engine.core.timeline import CALL_GAME, CONCEDE
from engine.errors import SandlotError
from engine.match import Mark, Match, Transition
from saves.games import SavedGame
from ui.threads import Job


class Phase(Enum):
    """What the table is doing. It is always doing just one of these."""

    WAITING = auto()  # for a person
    ACTING = auto()  # out a step, which is already saved
    THINKING = auto()  # the next move makes itself: the computer's, or a whole at-bat's next roll
    HALTED = auto()  # until something has been read
    OVER = auto()


class Halt(NamedTuple):
    """A stop for reading: what the turn card says meanwhile, and what the main button does."""

    who: str
    side: Side
    words: str
    button: str
    go_on: Callable[[], object]


class Session(QObject, Generic[S]):
    """It makes no move of its own until the last one has been shown."""

    stepped = Signal(object)  # with a transition that has been committed and can now be shown
    jumped = Signal()  # the position or the seating has changed, other than by a step
    changed = Signal()  # the phase or the turn
    ended = Signal()  # the last step has been shown
    save_tried = Signal(str)  # with what went wrong, or nothing

    def __init__(
        self,
        saved: SavedGame,
        save: Callable[[SavedGame], object],
        must_wait: Callable[[], bool],
        parent: QObject,
        find_halt: Callable[[], Halt | None] = lambda: None,
    ) -> None:
        """No move makes itself while `must_wait`; `wake` is to be called when that ends.

        `find_halt` is asked whenever the table comes to rest, and at `look_again`.
        """
        super().__init__(parent)
        self.saved = saved
        self.match: Match[S] = saved.match
        self.timeline = self.match.timeline
        self.phase, self.turn = Phase.THINKING, self.match.turn()
        self.paused = True
        self.halt: Halt | None = None
        self._rolling_for: int | None = None  # the seat that asked for a whole at-bat
        self.stopped_at_bat = False  # a whole at-bat has just stopped short, for a person
        self._save, self._must_wait, self._find_halt = save, must_wait, find_halt
        self._managers: dict[Level, Manager[S]] = {}
        self._one_thought = Lock()  # a thought dropped by an undo may still be running
        self._thinking: Job[str] | None = None
        self._next_move = QTimer(self, singleShot=True, interval=0)
        self._next_move.timeout.connect(self._go_on)

    # The phase

    @property
    def rolling_at_bat(self) -> bool:
        return self._rolling_for is not None

    def pause(self, paused: bool) -> None:
        self.paused = paused
        self._interrupt()
        self.look_again()

    def look_again(self) -> None:
        self._enter(acting=self.phase is Phase.ACTING)

    def wake(self) -> None:
        self._next_move.start()

    def shown(self, state: S) -> None:
        """The stage has come to rest here, which may still be a step behind."""
        if state is self.timeline.state:
            acted = self.phase is Phase.ACTING
            self._enter()
            if acted and self.phase is Phase.OVER and not self.paused:
                self.ended.emit()

    def _enter(self, acting: bool = False) -> None:
        self.turn = self.match.turn()
        if self.rolling_at_bat and self._stops_at_bat():
            self._rolling_for, self.stopped_at_bat = None, True
        self.halt = None if acting else self._find_halt()
        if acting:
            self.phase = Phase.ACTING
        elif self.halt:
            self.phase, self._rolling_for = Phase.HALTED, None
        elif self.timeline.finished:
            self.phase = Phase.OVER
        elif self.turn.waits_for_people and not self._goes_on_alone():
            self.phase = Phase.WAITING
        else:
            self.phase = Phase.THINKING
            self._next_move.start()
        self.changed.emit()

    def _goes_on_alone(self) -> bool:
        turn = self.turn
        waived = all(seat_of(call) in self.match.waived for _, call in turn.offers)
        declines = waived and not (turn.due or turn.decisive)
        return declines or self.rolling_at_bat or self.match.time_to_stop

    def _stops_at_bat(self) -> bool:
        """It declines the calls of the person who asked for it, and nobody else's."""
        turn = self.turn
        others = [offer for offer in turn.offers if seat_of(offer[1]) != self._rolling_for]
        must_answer = turn.held or isinstance(turn.due, Choice | Flick)
        return must_answer or self.match.would_wait(others)

    # People's moves

    def proceed(self) -> None:
        """Decline the optional calls, and roll if the roll is a person's."""
        if isinstance(self.turn.due, Roll):
            self._take(self.timeline.roll)
            return
        for _ in self.turn.offers:
            self._take(partial(self.timeline.play, PASS))

    def suggestion(self, level: Level) -> str | None:
        """Where a person must choose, the answer that a computer of this level would give."""
        if not isinstance(due := self.turn.due, Choice):
            return None
        manager = self.timeline.contest.managers[level](self.timeline.rules, Random(0))
        return manager.choose(self.turn.state, due)

    def answer(self, answer: str) -> None:
        self._take(partial(self.timeline.play, answer))

    def flick(self, aim: str) -> None:
        self._take(partial(self.timeline.flick, aim))

    def roll_at_bat(self) -> None:
        self._rolling_for = seat_of(self.turn.asked[1])
        self.proceed()

    def waive(self) -> None:
        """Stop waiting, for this half-inning, for the person whose calls are open."""
        self.match.waive(seat_of(self.turn.offers[-1][1]))
        self._enter()

    def concede(self, side: int) -> None:
        self.answer(CONCEDE[side])

    def call_game(self) -> None:
        """As the score stood after the latest full inning."""
        count = self.timeline.last_full_inning()
        if count is not None and count < len(self.timeline.steps):
            self._jump(partial(self.timeline.rewind, count))
        self.answer(CALL_GAME)

    def undo(self) -> None:
        if self.match.can_undo:
            self._jump(self.match.undo)

    def redo(self) -> None:
        if self.match.can_redo:
            self._jump(self.match.redo)

    def seat(self, seat: int, level: Level | None) -> None:
        self._jump(partial(self.match.seat, seat, level))

    def seat_newcomer(self, seat: int, level: str | None) -> None:
        if level:
            self.match.computers[seat] = Level(level)
            self.save()

    def stop_after(self, inning: int | None) -> None:
        self.match.stop_after = inning
        self.save()
        self.changed.emit()

    def use_real_dice(self, real: bool) -> None:
        self._jump(partial(setattr, self.match, "real_dice", real))

    def mark(self, mark: Mark) -> None:
        self.match.marks.add(mark)
        self.save()

    def save(self) -> None:
        """A failure stops nothing: the game goes on in memory, and the next save catches up."""
        try:
            self._save(self.saved)
        except SandlotError as error:
            self.save_tried.emit(str(error))
        else:
            self.save_tried.emit("")

    # Moves that make themselves

    def _go_on(self) -> None:
        turn, prompt = self.turn, self.turn.prompt
        if self.paused or self._thinking or self.phase is not Phase.THINKING:
            return
        if self._must_wait():
            return
        if self.match.time_to_stop:
            self.call_game()
        elif turn.waits_for_people:
            self.proceed()
        elif isinstance(prompt, Roll):
            self._take(partial(self.timeline.roll, by_computer=True))
        elif not isinstance(prompt, End):
            level = self.match.computers.get(seat_of(prompt), Level.REGULAR)
            work = partial(self._think, level, turn.state, prompt)
            self._thinking = Job(self, lambda _: work(), partial(self._make_call, prompt))

    def _think(self, level: Level, state: S, prompt: Choice | Flick) -> str:
        with self._one_thought:
            if level not in self._managers:
                make = self.timeline.contest.managers[level]
                self._managers[level] = make(self.timeline.rules, Random())
            return self._managers[level].choose(state, prompt)

    def _make_call(self, prompt: Choice | Flick, answer: str) -> None:
        flicks = isinstance(prompt, Flick) and answer != PASS
        self._take(partial(self.timeline.flick if flicks else self.timeline.play, answer, True))

    # Every change comes through one of these two.

    def _take(self, move: Callable[[], Step]) -> None:
        before = self.timeline.state
        step = move()
        self._drop_thought()
        self.stopped_at_bat = False
        if _ends_at_bat(step):
            self._rolling_for = None
        if self.timeline.finished:
            self.match.stop_after = None
        self.save()
        self.show(before, step)

    def show(self, before: S, step: Step) -> None:
        """Have the timeline's latest step acted out."""
        self._enter(acting=True)
        self.stepped.emit(Transition.of(self.timeline.rules, before, step, self.timeline.state))

    def _jump(self, change: Callable[[], object]) -> None:
        change()
        self._interrupt()
        self.save()
        self._enter()
        self.jumped.emit()

    def _interrupt(self) -> None:
        self._rolling_for = None
        self._drop_thought()

    def _drop_thought(self) -> None:
        if self._thinking:
            self._thinking.cancel()
            self._thinking = None


def _ends_at_bat(step: Step) -> bool:
    return any(
        isinstance(event, HalfOver)
        or (isinstance(event, Play) and event.moves[-1].start == BATTERS_BOX)
        for event in step.events
    )
