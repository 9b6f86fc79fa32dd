"""The strip along the bottom: whose turn it is, the obvious thing to press, and the calls."""

from functools import partial
from typing import Generic

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QMenu, QWidget

from engine.core.bases import BASE_NAMES, runners
from engine.core.game import S
from engine.core.innings import Situation
from engine.core.prompts import PASS, Choice, End, Flick, Roll, is_optional
from engine.core.teams import Side
from engine.match import Turn
from engine.scoring.commentary import half_name
from ui.kit.colours import paint_token, token_icon
from ui.kit.theme import theme
from ui.kit.widgets import (
    Button,
    Headline,
    Painted,
    clear,
    column,
    holder,
    label,
    literal,
    panel,
    row,
    scrolling,
    shortened,
    tooltip,
)
from ui.table.actions import ActionButton, OnceButton, TableActions
from ui.table.dice_pad import DicePad
from ui.table.presenter import CallLabel, Presenter
from ui.table.session import Phase, Session
from ui.table.stage import verdict


class _Token(Painted):
    """The mark of the side whose turn it is."""

    def __init__(self) -> None:
        super().__init__()
        self.look: tuple[Side, str] | None = None
        self.setFixedSize(36, 36)

    def show_side(self, look: tuple[Side, str] | None) -> None:
        self.setVisible(look is not None)
        if look != self.look:
            self.look = look
            self.update()

    def draw(self, painter: QPainter) -> None:
        if self.look:
            paint_token(painter, QPointF(18, 18), 13, *self.look, theme().ink)


class Controls(QWidget, Generic[S]):
    """It shows the session's phase, and hands every press to the table's actions."""

    def __init__(self, session: Session[S], presenter: Presenter[S], act: TableActions[S]) -> None:
        super().__init__()
        self._session, self._presenter, self._act = session, presenter, act
        self._token = _Token()
        self.instruction = Headline(role="title")
        self.primary = OnceButton("Roll", act.go.trigger, primary=True, big=True, tip="Space")
        self.primary.setProperty("huge", True)
        self.primary.setMinimumSize(190, 66)
        self.at_bat, self.hint = ActionButton(act.at_bat), ActionButton(act.hint)
        self.pad = DicePad()
        self.pad.answered.connect(act.answer)
        self._calls = row(spacing=6)
        self.situation = label(role="faded")  # in the place of the calls, when there are none
        self.situation.setIndent(42)
        strip = scrolling(holder(row(self.pad, self._calls, self.situation, None)))
        strip.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        strip.setFixedHeight(self.hint.sizeHint().height() + 14)
        asking = row(self._token, (self.instruction, 1), self.hint, self.at_bat, spacing=6)
        left = column(asking, strip, spacing=2)
        self.setLayout(row(panel(row((left, 1), self.primary, spacing=12), margin=8)))

    def refresh(self) -> None:
        session, turn, real_dice = self._session, self._session.turn, self._session.match.real_dice
        if self.isAncestorOf(self.window().focusWidget()):
            self.primary.setFocus()
        clear(self._calls)
        # The faces do not wait for the animation, so that a quick typist loses no key.
        typed = turn.due if real_dice else None
        self.pad.setVisible(real_dice)
        self.pad.ask(self._presenter.real_dice(turn.state, typed) if typed else {})
        if session.phase is Phase.WAITING or isinstance(typed, Roll):
            self._offer(turn, real_dice)
        elif session.phase is Phase.ACTING:
            return
        elif isinstance(turn.prompt, End):
            self._say(verdict(session.timeline), "Box score", turn.prompt.winner)
        else:
            primary = "Hurry up"
            if session.match.unattended:
                primary = "Play on" if session.paused else "Pause"
            who = self._presenter.who(turn.state, turn.prompt) or "The table"
            doing = "rolling" if isinstance(turn.prompt, Roll) else "thinking"
            self._say(f"{who}: {doing}…", primary, turn.prompt.side)
        if session.phase is not Phase.ACTING:
            now = session.timeline.state.situation
            self.situation.setText("" if now.over else _in_words(now))

    def _say(self, words: str, primary: str, side: Side | None) -> None:
        self._token.show_side(None if side is None else (side, self._presenter.colours[side]))
        self.instruction.setText(words)
        self.primary.setText(literal(shortened(primary, 20)))
        self.primary.setAccessibleDescription(words)
        self.situation.setVisible(self.pad.isHidden())

    def _offer(self, turn: Turn[S], real_dice: bool) -> None:
        presenter, suggestion = self._presenter, self._session.suggestion()
        state, asked = (turn.state, turn.due) if turn.due else turn.offers[0]
        words, primary = presenter.instruction(state, asked), "Carry on"
        if isinstance(asked, Flick):
            primary = "Flick"
        elif isinstance(asked, Roll):
            primary = "Roll for me" if real_dice else "Roll"
            words += ": what came up?" * real_dice
        elif suggestion:
            primary = presenter.call(state, asked, suggestion).label
        self._say(_addressed(presenter.who(state, asked), words), primary, asked.side)
        if isinstance(asked, Flick) and is_optional(asked):
            self._add_button(CallLabel("Let it stand"), asked.side, PASS)
        for state, choice in turn.choices:
            self._add_calls(state, choice, suggestion)

    def _add_calls(self, state: S, prompt: Choice, suggestion: str | None) -> None:
        menus: dict[str, QMenu] = {}
        for answer in prompt.answers:
            if answer == PASS or (call := self._presenter.call(state, prompt, answer)).on_board:
                continue
            if not call.menu:
                if answer != suggestion:
                    self._add_button(call, prompt.side, answer)
                continue
            if call.menu not in menus:
                button = self._add_button(CallLabel(call.menu), prompt.side)
                menus[call.menu] = QMenu(button, toolTipsVisible=True)
                menus[call.menu].setStyleSheet("menu-scrollable: 1")
                button.setProperty("hasMenu", True)
                button.setMenu(menus[call.menu])
            make = partial(self._act.answer, answer)
            menus[call.menu].addAction(literal(call.label), make).setToolTip(tooltip(call.tip))

    def _add_button(self, call: CallLabel, side: Side, answer: str = "") -> Button:
        make = partial(self._act.answer, answer) if answer else None
        button = OnceButton(shortened(call.label, 40), make, tip=call.tip)
        button.setIcon(token_icon(side, self._presenter.colours[side]))
        self._calls.addWidget(button)
        self.situation.hide()
        return button


def _in_words(now: Situation) -> str:
    bases = [BASE_NAMES[base] for base, _ in reversed(runners(now.bases))]
    on = ("Bases empty", "A runner on {}", "Runners on {} and {}", "Bases loaded")[len(bases)]
    outs = ("Nobody out", "One out", "Two outs")[now.outs]
    return "  ·  ".join((half_name(now.inning, now.batting), outs, on.format(*bases)))


def _addressed(who: str, words: str) -> str:
    return f"{shortened(who, 26)}, {words}" if who else words[:1].upper() + words[1:]
