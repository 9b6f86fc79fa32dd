"""A game in progress: takes people's moves, makes the computer's, and saves every step."""

from collections.abc import Callable
from functools import partial
from random import Random
from threading import Lock
from typing import Generic

from PySide6.QtCore import QObject, QTimer, Signal

from engine.core.events import BATTERS_BOX, HalfOver, Play, Step
from engine.core.game import Level, Manager, S
from engine.core.prompts import PASS, Choice, End, Flick, Roll, seat_of
from engine.core.timeline import CALL_GAME, CONCEDE
from engine.errors import SandlotError
from engine.match import Mark, Match, Transition
from saves.games import GameStore, SavedGame
from ui.kit.background import Job


class Session(QObject, Generic[S]):
    stepped = Signal(object)  # with a transition that has been committed and can now be shown
    jumped = Signal()  # the position or the seating has changed, other than by a step
    save_tried = Signal(str)  # with what went wrong, or nothing

    def __init__(self, saved: SavedGame, store: GameStore, parent: QObject) -> None:
        super().__init__(parent)
        self.saved = saved
        self.match: Match[S] = saved.match
        self.timeline = self.match.timeline
        self.paused = True
        self.rolling_at_bat = False
        self.stop_after: int | None = None  # the inning after which the game is to be called
        self._store = store
        self._managers: dict[Level, Manager[S]] = {}
        self._one_thought = Lock()  # a thought dropped by an undo may still be running
        self._thinking: Job[str] | None = None
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._go_on)

    # Pacing

    def pause(self, paused: bool) -> None:
        self.paused = paused
        self._interrupt()
        self.wait(0)

    def wait(self, seconds: float) -> None:
        """Leave this long before the next move that makes itself."""
        self._pause.start(round(seconds * 1000))

    # People's moves

    def proceed(self) -> None:
        """Decline the optional calls, and roll if the roll is a person's."""
        turn = self.match.turn()
        if isinstance(turn.prompt, Roll) and not turn.automatic:
            self._take(self.timeline.roll)
            return
        for _ in turn.offers:
            self._take(partial(self.timeline.play, PASS))

    def answer(self, answer: str) -> None:
        self._take(partial(self._answer, answer))

    def flick(self, aim: str) -> None:
        self._take(partial(self.timeline.flick, aim))

    def roll_at_bat(self) -> None:
        self.rolling_at_bat = True
        self.proceed()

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

    def use_real_dice(self, real: bool) -> None:
        self._jump(partial(setattr, self.match, "real_dice", real))

    def mark(self, mark: Mark) -> None:
        self.match.marks.add(mark)
        self.save()

    def save(self) -> None:
        """A failure stops nothing: the game goes on in memory, and the next save catches up."""
        try:
            self._store.save(self.saved)
        except SandlotError as error:
            self.save_tried.emit(str(error))
        else:
            self.save_tried.emit("")

    def _answer(self, answer: str) -> Step:
        step = self.timeline.play(answer)
        if step.die:
            self.match.marks.add(Mark.TYPED_DICE)
        return step

    # Moves that make themselves

    def _go_on(self) -> None:
        turn = self.match.turn()
        prompt = turn.prompt
        if self.paused or self._thinking or self.timeline.finished:
            return
        if self.stop_after and self.timeline.state.situation.inning > self.stop_after:
            self.call_game()
        elif turn.waits_for_people:
            if self.rolling_at_bat:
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
                make = self.timeline.game.managers[level]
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
        self.save()
        turn = self.match.turn()
        needs_a_person = not (turn.automatic or isinstance(turn.prompt, Roll))
        if needs_a_person or _ends_at_bat(step):
            self.rolling_at_bat = False
        if self.timeline.finished:
            self.stop_after = None
        self.wait(0)
        self.stepped.emit(Transition.of(self.timeline.rules, before, step, self.timeline.state))

    def _jump(self, change: Callable[[], object]) -> None:
        change()
        self._interrupt()
        self.save()
        self.wait(0)
        self.jumped.emit()

    def _interrupt(self) -> None:
        self.rolling_at_bat = False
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
