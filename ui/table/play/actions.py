"""All that a person can do at the table, as one list that buttons, cards, keys and menus share."""

from collections.abc import Callable
from functools import partial
from typing import Generic, Protocol

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractButton, QWidget

from engine.core.game import S
from engine.core.prompts import Choice, Flick, Roll, seat_of
from engine.match import Mark, Match, Turn
from ui.kit import dialogs
from ui.table.play.asking import must_choose
from ui.table.play.calls import Call, calls_of
from ui.table.play.game_menu import SeatsMenu, ask_to_call, ask_to_concede
from ui.table.play.session import Phase, Session
from ui.table.play.wording import Wording

Key = QKeySequence.StandardKey


class StageControls(Protocol):
    """What the actions ask of the stage."""

    @property
    def suspense(self) -> bool:
        """Whether the result of the step that is being acted has yet to be told."""

    @property
    def winding_down_to(self) -> object:
        """The state after that step, once all has been told, if the same side is still batting."""

    def skip(self) -> None: ...

    def flick(self) -> None: ...

    def suggest_flick(self) -> None: ...


class Adviser(Protocol[S]):
    """What they ask of the coach."""

    @property
    def on(self) -> bool: ...

    def hint(self, session: Session[S], make: Callable[[str], object]) -> None: ...

    def check(
        self,
        match: Match[S],
        answer: str | None,
        go: Callable[[], object],
        make: Callable[[str], object],
    ) -> None: ...


class TableActions(QObject, Generic[S]):
    """What each action does, and in which phases it may be done. The list is `table.actions()`."""

    refused = Signal()  # Space was pressed where the person must choose
    hurried = Signal()  # or while the computer was about to move

    def __init__(
        self,
        table: QWidget,
        session: Session[S],
        wording: Wording[S],
        show: StageControls,
        adviser: Adviser[S],
    ) -> None:
        super().__init__(table)
        self._table, self._session, self._wording = table, session, wording
        self._show, self._adviser = show, adviser
        self._last_asked: int | None = None  # the seat that the table last spoke to
        self.calls: list[Call] = []  # a new list whenever the open calls change
        self._calls_for: tuple[Turn[S], bool] | None = None  # the turn, and whether dice are real
        add = self.add
        self.go = add("Go on", self._go)
        tip = "Roll on, making no calls, until this batter is done (A)"
        self.at_bat = add("Whole at-bat", self._roll_at_bat, tip)
        self.hint = add("Hint", self._hint, "Ask the coach (H)")
        tip = "Nobody waits for your calls until the sides change, unless the game hangs on one"
        self.waive = add("Don't ask me this half", session.waive, tip + " (D)")
        self.undo = add("Undo", session.undo, "The dice will fall the same way", Key.Undo)
        self.redo = add("Redo", session.redo, key=Key.Redo)
        self.real_dice = add(
            "We roll real dice", lambda: session.use_real_dice(not session.match.real_dice)
        )
        self.real_dice.setCheckable(True)
        self.seats = SeatsMenu(table, session).menuAction()
        self.call_game = add("Call the game…", partial(ask_to_call, table, session))
        self.concede = add("Concede…", partial(ask_to_concede, table, session))
        QShortcut(Qt.Key.Key_Space, table, self._space).setAutoRepeat(False)

    def add(
        self, text: str, act: Callable[[], object], tip: str = "", key: Key = Key.UnknownKey
    ) -> QAction:
        action = QAction(text, self, statusTip=tip, autoRepeat=key in (Key.Undo, Key.Redo))
        action.setShortcuts(key)
        action.triggered.connect(lambda: self._try(act))
        self._table.addAction(action)
        return action

    def refresh(self) -> None:
        session, match, turn = self._session, self._session.match, self._session.turn
        waiting, playing = session.phase is Phase.WAITING, not session.timeline.finished
        if waiting:
            self._last_asked = seat_of(turn.asked[1])
        self.undo.setEnabled(match.can_undo)
        self.redo.setEnabled(match.can_redo)
        self.real_dice.setChecked(match.real_dice)
        self.call_game.setEnabled(playing)
        self.concede.setEnabled(playing and session.timeline.contest.has_sides)
        self.hint.setVisible(self._adviser.on)
        flicks = isinstance(turn.due, Flick) and not match.real_dice
        self.hint.setEnabled(waiting and (bool(turn.choices) or flicks))
        self.at_bat.setVisible(session.timeline.game.physics is None)
        if session.phase is not Phase.ACTING:  # so that it does not blink at each roll
            rolls = not (turn.deliberate or isinstance(turn.due, Choice | Flick))
            self.at_bat.setEnabled(waiting and rolls and not match.real_dice)
        self.waive.setVisible(waiting and self._may_waive())
        for action, letter in ((self.at_bat, "A"), (self.hint, "H"), (self.waive, "D")):
            action.setShortcut("" if match.real_dice else letter)  # letters then name faces
        self._list_calls(turn if waiting or self._open_early() else None)

    def must_choose(self) -> bool:
        return must_choose(self._session.turn, self._wording)

    @property
    def dice_due(self) -> Roll | None:
        """The roll that Space would make now."""
        session, due = self._session, self._session.turn.due
        waiting = session.phase is Phase.WAITING and not session.match.real_dice
        return due if waiting and isinstance(due, Roll) else None

    def answer(self, answer: str) -> None:
        self._check(answer, partial(self._try, self._session.answer, answer))

    def decline(self) -> None:
        self._check(None, self._session.proceed)

    def flick(self, aim: str) -> None:
        self._try(self._session.flick, aim)

    def _open_early(self) -> bool:
        """Whether calls are open before the last play has come to rest.

        They are if the next roll, which may be made at once, is another person's and will not
        wait for them; and with real dice, whose faces are already being asked for.
        """
        session, turn = self._session, self._session.turn
        if session.phase is not Phase.ACTING or not isinstance(turn.due, Roll):
            return False
        others = any(seat_of(call) != seat_of(turn.due) for _, call in turn.offers)
        all_told = self._show.winding_down_to is session.timeline.state
        return session.match.real_dice or (others and all_told)

    def _list_calls(self, turn: Turn[S] | None) -> None:
        """Calls that stay open stay as they are, since somebody may have a menu of them open."""
        real_dice = self._session.match.real_dice
        calls_for = (turn, real_dice) if turn else None
        if calls_for == self._calls_for:
            return
        self._calls_for = calls_for
        for call in self.calls:
            self._table.removeAction(call)
            call.setEnabled(False)
            call.deleteLater()
        self.calls = []
        if turn:
            self.calls = calls_of(turn, self._wording, self.answer, self.decline, not real_dice)
        for call in self.calls:
            call.setParent(self)
            self._table.addAction(call)

    def _may_waive(self) -> bool:
        session, turn = self._session, self._session.turn
        waited_for = not turn.due or (
            session.stopped_at_bat and session.match.would_wait(turn.offers)
        )
        return bool(turn.offers) and waited_for and not turn.decisive and session.match.may_waive

    def _space(self) -> None:
        """A control that was reached with Tab keeps Space for itself."""
        if isinstance(focus := self._table.focusWidget(), QAbstractButton):
            focus.click()
        else:
            self.go.trigger()

    def _go(self) -> None:
        session, due = self._session, self._session.turn.due
        if session.match.unattended and not (session.timeline.finished or due):
            session.pause(not session.paused)
            self._show.skip()
        elif not self._hurry():
            return
        elif session.halt:
            self._try(session.halt.go_on)
        elif session.phase is Phase.OVER:
            session.ended.emit()
        elif session.phase is Phase.THINKING:
            self.hurried.emit()
        elif self.must_choose():
            self.refused.emit()
        elif isinstance(due, Flick):
            self._show.flick()
        elif suggestion := session.suggestion(self._wording.picks_as):
            self.answer(suggestion)
        else:
            self.decline()

    def _roll_at_bat(self) -> None:
        if self._hurry() and self._session.phase is Phase.WAITING and self.at_bat.isEnabled():
            self._check(None, self._session.roll_at_bat)

    def _hurry(self) -> bool:
        """Skip what is left of an animation. The press goes on only to a roll, on a seen result.

        It stops short of a roll that would decline calls which another person has yet to see.
        """
        if self._session.phase is not Phase.ACTING:
            return True
        turn = self._session.turn
        unseen = [offer for offer in turn.offers if seat_of(offer[1]) != self._last_asked]
        rolls = isinstance(turn.due, Roll) and not self._session.match.would_wait(unseen)
        goes_on = rolls and not self._show.suspense
        self._show.skip()
        return goes_on

    def _hint(self) -> None:
        if isinstance(self._session.turn.due, Flick):
            self._session.mark(Mark.HINT)
            self._show.suggest_flick()
        else:
            self._adviser.hint(self._session, partial(self._try, self._session.answer))

    def _check(self, answer: str | None, go: Callable[[], object]) -> None:
        session = self._session
        self._adviser.check(session.match, answer, go, partial(self._try, session.answer))

    def _try(self, act: Callable[..., object], *args: object) -> None:
        with dialogs.reporting(self._table):
            act(*args)
