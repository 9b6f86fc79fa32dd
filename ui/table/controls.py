"""The strip along the bottom: whose turn it is, the obvious thing to press, and the calls."""

from functools import partial
from typing import Generic

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter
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
from ui.table.dice_pad import DicePad
from ui.table.presenter import CallLabel, Presenter


class _OnceButton(Button):
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A double click is one press."""


class _Token(Painted):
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
    answered = Signal(str)

    def __init__(self, presenter: Presenter[S]) -> None:
        super().__init__()
        self._presenter = presenter
        self._token = _Token()
        self.instruction = Headline(role="title")
        self.primary = _OnceButton("Roll", primary=True, big=True, tip="Space")
        self.primary.setProperty("huge", True)
        self.primary.setMinimumSize(190, 66)
        self.at_bat = _OnceButton(
            "Whole at-bat", tip="Roll on, making no calls, until this batter is done (A)"
        )
        self.hint = Button("Hint", tip="Ask the coach (H)")
        self.pad = DicePad()
        self.pad.answered.connect(self.answered)
        self._calls = row(spacing=6)
        self.situation = label(role="faded")  # in the place of the calls, when there are none
        self.situation.setIndent(42)
        strip = scrolling(holder(row(self.pad, self._calls, self.situation, None)))
        strip.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        strip.setFixedHeight(self.hint.sizeHint().height() + 14)
        asking = row(self._token, (self.instruction, 1), self.hint, self.at_bat, spacing=6)
        left = column(asking, strip, spacing=2)
        self.setLayout(row(panel(row((left, 1), self.primary, spacing=12), margin=8)))

    def say(self, words: str, primary: str, side: Side | None = None) -> None:
        """Offer nothing but the main button."""
        self.withdraw()
        self._token.show_side(None if side is None else (side, self._presenter.colours[side]))
        self.instruction.setText(words)
        self.primary.setText(literal(primary))
        self.primary.setAccessibleDescription(words)
        self.at_bat.setEnabled(False)
        self.situation.setVisible(self.pad.isHidden())

    def show_situation(self, now: Situation) -> None:
        self.situation.setText("" if now.over else _in_words(now))

    def withdraw(self) -> None:
        """Take the calls away while a step is acted out."""
        if self.isAncestorOf(self.window().focusWidget()):
            self.primary.setFocus()
        clear(self._calls)
        self.hint.setEnabled(False)

    def offer(self, turn: Turn[S], default: str | None, real_dice: bool) -> None:
        """`default` is what the main button answers, where the prompt is a choice."""
        presenter, prompt, choices = self._presenter, turn.prompt, list(turn.offers)
        if turn.automatic or isinstance(prompt, End):
            state, asked = turn.offers[0]
            words, side = presenter.instruction(state, asked), asked.side
            self.say(_addressed(presenter.who(state, asked), words), "Carry on", side)
        else:
            primary = (
                "Flick" if isinstance(prompt, Flick) else "Roll for me" if real_dice else "Roll"
            )
            if isinstance(prompt, Choice) and default:
                primary = presenter.call(turn.state, prompt, default).label
                choices.append((turn.state, prompt))
            who, words = (
                presenter.who(turn.state, prompt),
                presenter.instruction(turn.state, prompt),
            )
            if real_dice and isinstance(prompt, Roll):
                words += ": what came up?"
            self.say(_addressed(who, words), shortened(primary, 20), prompt.side)
            if isinstance(prompt, Flick) and is_optional(prompt):
                self._add_call(CallLabel("Let it stand"), PASS, prompt.side)
        self.at_bat.setEnabled((isinstance(prompt, Roll) or turn.automatic) and not real_dice)
        self.hint.setEnabled(bool(choices) or (isinstance(prompt, Flick) and not real_dice))
        for state, choice in choices:
            self._add_calls(state, choice, default)

    def _add_calls(self, state: S, prompt: Choice, default: str | None) -> None:
        menus: dict[str, QMenu] = {}
        for answer in prompt.answers:
            if answer == PASS or (call := self._presenter.call(state, prompt, answer)).on_board:
                continue
            if not call.menu:
                if answer != default:
                    self._add_call(call, answer, prompt.side)
                continue
            if call.menu not in menus:
                button = self._add_button(CallLabel(call.menu), prompt.side)
                menus[call.menu] = QMenu(button, toolTipsVisible=True)
                menus[call.menu].setStyleSheet("menu-scrollable: 1")
                button.setProperty("hasMenu", True)
                button.setMenu(menus[call.menu])
            action = menus[call.menu].addAction(literal(call.label))
            action.setToolTip(tooltip(call.tip))
            action.triggered.connect(partial(self._answer, answer))

    def _add_call(self, call: CallLabel, answer: str, side: Side) -> None:
        self._add_button(call, side).clicked.connect(partial(self._answer, answer))

    def _add_button(self, call: CallLabel, side: Side) -> Button:
        button = _OnceButton(shortened(call.label, 40), tip=call.tip)
        button.setIcon(token_icon(side, self._presenter.colours[side]))
        self._calls.addWidget(button)
        self.situation.hide()
        return button

    def _answer(self, answer: str, checked: bool = False) -> None:
        self.answered.emit(answer)


def _in_words(now: Situation) -> str:
    bases = [BASE_NAMES[base] for base, _ in reversed(runners(now.bases))]
    on = ("Bases empty", "A runner on {}", "Runners on {} and {}", "Bases loaded")[len(bases)]
    outs = ("Nobody out", "One out", "Two outs")[now.outs]
    return "  ·  ".join((half_name(now.inning, now.batting), outs, on.format(*bases)))


def _addressed(who: str, words: str) -> str:
    return f"{shortened(who, 26)}, {words}" if who else words[:1].upper() + words[1:]
