"""The strip along the bottom: whose turn it is, the obvious thing to press, and the calls."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import pairwise
from typing import Generic

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QIcon, QKeySequence, QPainter, QPixmap, QShortcut
from PySide6.QtWidgets import QMenu, QWidget

from engine.core.game import S
from engine.core.innings import Situation
from engine.core.names import isolated
from engine.core.prompts import PASS, Choice, End, Flick, Roll, is_optional
from engine.core.teams import Side
from engine.core.words import capitalised
from engine.match import Turn
from engine.scoring.commentary import half_name
from engine.scoring.spoken import OUTS, bases_words
from ui.art.colours import paint_token, token_icon
from ui.art.faces import Look, paint_face
from ui.art.inks import paint_rounded, smooth_painter
from ui.art.lettering import draw_text
from ui.kit.theme import theme
from ui.kit.widgets import (
    Button,
    Headline,
    Painted,
    Picture,
    clear,
    column,
    holder,
    label,
    literal,
    panel,
    row,
    scrolling,
    set_style,
    shortened,
    tooltip,
)
from ui.table.board.dice.pad import DicePad
from ui.table.play.actions import ActionButton, OnceButton, TableActions
from ui.table.play.session import Phase, Session
from ui.table.presenter import CallLabel, Presenter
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
        self.looks: Mapping[str, Look] = {}  # by name: of those who have a profile
        self.face = Picture(paint_face, 40, 36)
        self.face.setFixedWidth(44)
        self.instruction = Headline(role="title")
        self.primary = OnceButton("Roll", act.go.trigger, primary=True, big=True, tip="Space")
        self.primary.setProperty("huge", True)
        self.primary.setMinimumSize(190, 66)
        self.at_bat, self.hint = ActionButton(act.at_bat), ActionButton(act.hint)
        self._waive = ActionButton(act.waive)
        self.pad = DicePad()
        self.pad.answered.connect(act.answer)
        self._calls = row(spacing=6)
        self._buttons: list[Button] = []
        self.numbered: list[str] = []  # the answers that have keys, from 1
        self.situation = label(role="faded")  # in the place of the calls, when there are none
        self.situation.setIndent(42)
        strip = scrolling(holder(row(self._calls, self.situation, None, self._waive)))
        strip.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        strip.setFixedHeight(self.hint.sizeHint().height() + 14)
        asking = row(
            self._token, self.face, (self.instruction, 1), self.hint, self.at_bat, spacing=6
        )
        left = column(asking, self.pad, strip, spacing=2)
        self.setLayout(row(panel(row((left, 1), self.primary, spacing=12), margin=8)))
        for before, after in pairwise((self.primary, self._waive, self.hint, self.at_bat)):
            self.setTabOrder(before, after)
        act.refused.connect(self._point_to_answers)

    def refresh(self) -> None:
        session, turn, real_dice = self._session, self._session.turn, self._session.match.real_dice
        clear(self._calls)
        self._buttons.clear()
        self.numbered.clear()
        # The faces do not wait for the animation, so that a quick typist loses no key.
        typed = turn.due if real_dice else None
        self.pad.setVisible(real_dice)
        if typed:
            self.pad.pictures = partial(self._presenter.tap_pictures, turn.state, typed)
        self.pad.ask(self._presenter.real_dice(turn.state, typed) if typed else {})
        if session.phase is Phase.WAITING or isinstance(typed, Roll):
            self._offer(turn, real_dice)
        elif session.phase is Phase.ACTING:
            return
        elif isinstance(turn.prompt, End):
            self._say(verdict(session.timeline), "Result", turn.prompt.winner)
        else:
            primary = "Hurry up"
            if session.match.unattended:
                primary = "Play on" if session.paused else "Pause"
            who = self._presenter.who(turn.state, turn.prompt) or "The table"
            doing = "rolling" if isinstance(turn.prompt, Roll) else "thinking"
            self._say(f"{isolated(who)}: {doing}…", primary, turn.prompt.side)
        if session.phase is not Phase.ACTING:
            now = session.timeline.state.situation
            self.situation.setText("" if now.over else _in_words(now))

    def _say(
        self, words: str, primary: str, side: Side | None, aside: bool = False, who: str = ""
    ) -> None:
        self.face.setVisible(who in self.looks)
        if who in self.looks:
            self.face.show_with(self.looks[who])
        self._token.show_side(None if side is None else (side, self._presenter.colours[side]))
        self.instruction.setText(words)
        self.primary.setText(literal(shortened(primary, 20)))
        if self._session.phase is not Phase.THINKING or self._session.match.unattended:
            self.primary.setAccessibleName(primary)  # a screen reader says each new name
        self.situation.show()
        # It stays enabled, or Qt would pass the focus, and so Space, to one of the answers.
        set_style(self.primary, "aside", aside)

    def _offer(self, turn: Turn[S], real_dice: bool) -> None:
        presenter, (state, asked) = self._presenter, turn.asked
        words = presenter.instruction(state, asked)
        if turn.decisive:
            words = f"the game hangs on this: {words}"
        if aside := self._act.must_choose():
            primary = "Your call"
        elif isinstance(asked, Flick):
            primary = "Flick"
        elif isinstance(asked, Roll):
            primary = "Roll for me" if real_dice else "Roll"
            words += (" What came up?" if words.endswith("?") else ": what came up?") * real_dice
        elif not turn.due:
            primary = presenter.decline(state, asked)
        elif len(asked.answers) > 1:
            primary = "Pick for me"
        else:
            primary = presenter.call(state, asked, asked.answers[0]).label
        who = presenter.who(state, asked)
        self._say(_addressed(who, words), primary, asked.side, aside, who)
        if isinstance(asked, Flick) and is_optional(asked):
            self._add_button(CallLabel("Let it stand"), asked.side, partial(self._act.answer, PASS))
        for at, offer in turn.offers:
            self._add_calls(at, offer, everything=turn.decisive)
        if turn.decisive and isinstance(asked, Choice):
            decline = CallLabel(presenter.decline(state, asked), "Make no call")
            self._add_button(decline, asked.side, self._act.decline)
            self._make_equals(0)
        elif turn.held:
            self._make_equals(0)
        elif isinstance(turn.due, Choice) and len(asked.answers) > 1:
            first = len(self._buttons)
            self._add_calls(state, turn.due)
            self._make_equals(first)

    def _make_equals(self, first: int) -> None:
        """The answers to a real choice are all one size, and each has a number for a key."""
        answers = [button for button in self._buttons[first:] if not button.menu()]
        for number, button in enumerate(answers, 1):
            set_style(button, "answer", True)
            if number <= 9 and not self._session.match.real_dice:  # digits then name faces
                button.setIcon(_key_cap(number))
                button.setIconSize(QSize(26, 20))
                button.setAccessibleDescription(f"Key {number}. {button.accessibleDescription()}")
                QShortcut(QKeySequence(str(number)), button, button.click).setAutoRepeat(False)
                self.numbered.append(button.text().replace("&&", "&"))
        widest = max((button.sizeHint().width() for button in answers), default=0)
        for button in answers:
            button.setFixedWidth(widest)

    def _point_to_answers(self) -> None:
        for button in self._buttons:
            button.setDown(True)
            QTimer.singleShot(140, button, partial(button.setDown, False))

    def _add_calls(self, state: S, prompt: Choice, everything: bool = False) -> None:
        """Unless `everything`, calls that the board offers are left to it."""
        menus: dict[str, QMenu] = {}
        for answer in prompt.answers:
            if answer == PASS:
                continue
            call, make = (
                self._presenter.call(state, prompt, answer),
                partial(self._act.answer, answer),
            )
            if call.on_board and not everything:
                continue
            if not call.menu:
                self._add_button(call, prompt.side, make)
                continue
            if call.menu not in menus:
                button = self._add_button(CallLabel(call.menu), prompt.side)
                menus[call.menu] = QMenu(button, toolTipsVisible=True)
                menus[call.menu].setStyleSheet("menu-scrollable: 1")
                button.setProperty("hasMenu", True)
                button.setMenu(menus[call.menu])
            menus[call.menu].addAction(literal(call.label), make).setToolTip(tooltip(call.tip))

    def _add_button(
        self, call: CallLabel, side: Side, make: Callable[[], object] | None = None
    ) -> Button:
        button = OnceButton(shortened(call.label, 40), make, tip=call.tip)
        button.setIcon(token_icon(side, self._presenter.colours[side]))
        self._calls.addWidget(button)
        self.setTabOrder(self._buttons[-1] if self._buttons else self.primary, button)
        self._buttons.append(button)
        self.situation.hide()
        return button


def _key_cap(number: int) -> QIcon:
    picture = QPixmap(62, 48)
    picture.fill("transparent")
    cap = QRectF(0, 0, 48, 48)
    with smooth_painter(picture) as painter:
        paint_rounded(painter, cap, 12, theme().ink)
        draw_text(painter, cap, str(number), 38, theme().paper, "title")
    return QIcon(picture)


def _in_words(now: Situation) -> str:
    return "  ·  ".join((half_name(now.inning, now.batting), OUTS[now.outs], bases_words(now)))


def _addressed(who: str, words: str) -> str:
    return f"{isolated(shortened(who, 26))}, {words}" if who else capitalised(words)
