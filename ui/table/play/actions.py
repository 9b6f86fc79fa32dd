"""All that a person can do at the table, as one list that buttons, keys and menus share."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QMouseEvent, QShortcut
from PySide6.QtWidgets import QAbstractButton, QComboBox, QWidget

from engine.core.game import S
from engine.core.prompts import Choice, Flick, Roll, seat_of
from engine.match import Mark
from ui.kit import dialogs
from ui.kit.widgets import Button
from ui.print import exports
from ui.table.board.dice import Die
from ui.table.overlays.coach.table_coach import TableCoach
from ui.table.overlays.game_menu import SeatsMenu, ask_to_call, ask_to_concede
from ui.table.play.session import Phase, Session
from ui.table.stage import Stage

Key = QKeySequence.StandardKey


class OnceButton(Button):
    """A button on which a double click is one press."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        pass

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A stray arrow must not pass the focus, and so the next Space, to a call."""
        if not Qt.Key.Key_Left <= event.key() <= Qt.Key.Key_Down:
            super().keyPressEvent(event)


class ActionButton(Button):
    """A button that triggers an action, and is there and enabled when the action is."""

    def __init__(self, action: QAction) -> None:
        super().__init__(action.text(), action.trigger, tip=action.statusTip())
        action.enabledChanged.connect(self.setEnabled)
        action.visibleChanged.connect(self._follow)
        self._action = action
        self.setEnabled(action.isEnabled())

    def _follow(self) -> None:
        self.setVisible(self._action.isVisible())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._action.autoRepeat():
            super().mouseDoubleClickEvent(event)


class TableActions(QObject, Generic[S]):
    """What each action does, and in which phases it may be done."""

    refused = Signal()  # Space was pressed where the person must choose
    hurried = Signal()  # or while the computer was about to move

    def __init__(
        self, table: QWidget, session: Session[S], stage: Stage[S], coaching: TableCoach[S]
    ) -> None:
        super().__init__(table)
        self._table, self._session, self._stage, self._coaching = table, session, stage, coaching
        self._last_asked: int | None = None  # the seat that the strip last spoke to
        add, saved = self._add, session.saved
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
        self.guide = add("Guide me through this inning")
        self.mend = add("Mend a name…")
        self.replay = add("Replay this game")
        self.export = add("Export record…", partial(exports.export_record, table, saved))
        self._call = add("Call the game…", partial(ask_to_call, table, session))
        self._concede = add("Concede…", partial(ask_to_concede, table, session))
        self.print_sheet = add("Print score sheet…", key=Key.Print)
        self.menu = [
            self.undo,
            self.redo,
            None,
            SeatsMenu(table, session).menuAction(),
            self.mend,
            self.real_dice,
            self.guide,
            *stage.side.switches,
            None,
            self.replay,
            self.print_sheet,
            self.export,
            add("Export for Retrosheet…", partial(exports.export_retrosheet, table, saved)),
            None,
            self._call,
            self._concede,
        ]
        QShortcut(Qt.Key.Key_Space, table, self._space).setAutoRepeat(False)
        stage.board.rolled.connect(self.go.trigger)
        stage.presenter.answered.connect(self.answer)
        stage.board.answered.connect(self.answer)
        stage.board.flicked.connect(partial(self._try, session.flick))
        stage.presenter.seated.connect(session.seat_newcomer)

    def refresh(self) -> None:
        session, match, turn = self._session, self._session.match, self._session.turn
        waiting, playing = session.phase is Phase.WAITING, not session.timeline.finished
        if waiting:
            self._last_asked = seat_of(turn.asked[1])
        self.undo.setEnabled(match.can_undo)
        self.redo.setEnabled(match.can_redo)
        self.real_dice.setChecked(match.real_dice)
        self._call.setEnabled(playing)
        self._concede.setEnabled(playing and session.timeline.contest.has_sides)
        self.hint.setVisible(self._coaching.on)
        flicks = isinstance(turn.due, Flick) and not match.real_dice
        self.hint.setEnabled(waiting and (bool(turn.choices) or flicks))
        self.at_bat.setVisible(session.timeline.game.physics is None)
        if session.phase is not Phase.ACTING:  # so that it does not blink at each roll
            rolls = not (turn.decisive or isinstance(turn.due, Choice | Flick))
            self.at_bat.setEnabled(waiting and rolls and not match.real_dice)
        self.waive.setVisible(waiting and self._may_waive())
        self._stage.board.offer_dice(self._dice_due() if waiting else ())
        for action, letter in ((self.at_bat, "A"), (self.hint, "H"), (self.waive, "D")):
            action.setShortcut("" if match.real_dice else letter)  # letters then name faces

    def must_choose(self) -> bool:
        """Whether Space and the red button stand aside, since any answer of theirs could cost."""
        turn, call = self._session.turn, self._stage.presenter.call
        if isinstance(due := turn.due, Choice):
            return any(call(turn.state, due, answer).weighty for answer in due.answers)
        return turn.decisive

    def decline(self) -> None:
        self._check(None, self._session.proceed)

    def _dice_due(self) -> Sequence[Die]:
        """They are there when Space would roll them. Their faces say nothing of the result."""
        turn = self._session.turn
        if not isinstance(due := turn.due, Roll) or turn.decisive or self._session.match.real_dice:
            return ()
        return self._stage.presenter.dice_for(turn.state, due, due.answers[0])

    def _may_waive(self) -> bool:
        session, turn = self._session, self._session.turn
        waited_for = not turn.due or (
            session.stopped_at_bat and session.match.would_wait(turn.offers)
        )
        return bool(turn.offers) and waited_for and not turn.decisive

    def answer(self, answer: str) -> None:
        self._check(answer, partial(self._try, self._session.answer, answer))

    def _add(
        self,
        text: str,
        act: Callable[[], object] = lambda: None,
        tip: str = "",
        key: Key = Key.UnknownKey,
    ) -> QAction:
        action = QAction(text, self, statusTip=tip, autoRepeat=key in (Key.Undo, Key.Redo))
        action.setShortcuts(key)
        action.triggered.connect(lambda: self._try(act))
        self._table.addAction(action)
        return action

    def _space(self) -> None:
        """A control that was reached with Tab keeps Space for itself."""
        focus = self._table.focusWidget()
        if isinstance(focus, QAbstractButton):
            focus.click()
        elif isinstance(focus, QComboBox):
            focus.showPopup()
        else:
            self.go.trigger()

    def _go(self) -> None:
        session, due = self._session, self._session.turn.due
        if session.match.unattended and not (session.timeline.finished or due):
            session.pause(not session.paused)
            self._stage.animator.finish()
        elif not self._hurry():
            return
        elif session.phase is Phase.OVER:
            session.ended.emit()
        elif session.phase is Phase.THINKING:
            self.hurried.emit()
        elif self.must_choose():
            self.refused.emit()
        elif isinstance(due, Flick):
            self._stage.board.flick()
        elif suggestion := session.suggestion(self._stage.presenter.picks_as):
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
        goes_on = rolls and not self._stage.suspense
        self._stage.animator.finish()
        return goes_on

    def _hint(self) -> None:
        if isinstance(self._session.turn.due, Flick):
            self._session.mark(Mark.HINT)
            self._stage.board.suggest()
        else:
            self._coaching.hint(self._session, partial(self._try, self._session.answer))

    def _check(self, answer: str | None, go: Callable[[], object]) -> None:
        session = self._session
        self._coaching.check(session.match, answer, go, partial(self._try, session.answer))

    def _try(self, act: Callable[..., object], *args: object) -> None:
        with dialogs.reporting(self._table):
            act(*args)
