"""The gods cards on the table: one side's hand, and the super gods until one of them is taken."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Final

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from engine.core.names import isolated
from engine.core.teams import AWAY, Side
from engine.games.commons.calls import card_played
from engine.games.commons.refusals import why_not
from engine.games.commons.state import Hand, State
from ui.art.inks import ink_on, mix, paint_rounded, paint_with
from ui.art.lettering import draw_text
from ui.art.stamps import stamp
from ui.games.commons.art.gods import GODS, paint_god
from ui.table.overlays.buttons import FOCUS, OverlayButton
from ui.table.overlays.notices import Notice
from ui.table.overlays.overlay import EDGE, SHADE, Group, Overlay, paint_slab
from ui.table.play.calls import Call

_SIZE: Final = QSize(84, 130)
_CARD: Final = QRectF(6, 22, 72, 101)
_LEDGE, _WIDEST = 7, 250  # any wider would hide a runner on third, in a close shot
_TUCKED: Final = 0.9  # of a card's width, from one in a hand to the next
_APART: Final = 490  # the super gods, so that the family at the fence show between them
_GLOW: Final = "#fff07a"
_WARNINGS: Final = {
    "double": "Play the Double, and {} will get 2\u00a0Outs: two sure outs, whenever they like.",
    "two_outs": "Play 2 Outs, and {} will get the Double: a sure double, whenever they like.",
}


class GodCard(OverlayButton):
    """One kind of gods card. While it can be played it stands proud, and a press plays it."""

    def __init__(self, god: str) -> None:
        super().__init__("", _SIZE, tip=f"{GODS[god].when}. {GODS[god].rule}")
        self._god, self.count, self._colour = god, 0, EDGE
        self.playable = False
        self.setEnabled(False)

    def offer(self, playable: bool, may_ask: bool) -> None:
        """One that cannot be played is still pressed, if somebody `may_ask` why not."""
        self.setEnabled(playable or may_ask)
        if playable != self.playable:
            self.playable = playable
            self.redraw()

    def show_held(self, owner: str, colour: str, count: int) -> None:
        self.setAccessibleName(f"{owner}: {GODS[self._god].title} card, {count} left")
        if (count, colour) != (self.count, self._colour):
            self.count, self._colour = count, colour
            self.redraw()

    def draw(self, painter: QPainter) -> None:
        glow = FOCUS if self.hasFocus() else _GLOW if self.playable else ""
        stamp(
            painter,
            QRectF(QPointF(), QSizeF(_SIZE)),
            _paint_card,
            self._god,
            self.count,
            self._colour,
            glow,
        )


def _paint_card(painter: QPainter, god: str, count: int, colour: str, glow: str) -> None:
    card = _CARD.translated(0, -12) if glow else _CARD
    paint_rounded(painter, card.adjusted(-1, 3, 2, 5), 7, SHADE)
    if glow:
        paint_rounded(painter, card.adjusted(-4.5, -4.5, 4.5, 4.5), 9, glow, EDGE, 1.6)
    paint_god(painter, card, god)
    if not glow:
        paint_rounded(painter, card, 5, "#30143323", EDGE, 1.6)
    if not GODS[god].is_super:
        badge = QRectF(card.right() - 24, card.top() - 8, 28, 28)
        paint_with(painter, colour, EDGE, 2)
        painter.drawEllipse(badge)
        draw_text(painter, badge.translated(0, -0.5), str(count), 21, ink_on(colour), "title")


class _Rack(Overlay):
    """What a hand stands in: a ledge in its side's colour."""

    def __init__(self) -> None:
        super().__init__()
        self._colour = EDGE

    def show_side(self, colour: str, width: float, height: float) -> None:
        self._colour = colour
        self.measure(width, height)
        self.redraw(colour)

    def draw(self, painter: QPainter) -> None:
        paint_slab(painter, self.box.adjusted(2, 30, -2, -9), 16, mix(self._colour, EDGE, 0.35))


class _Row(Group):
    """Cards side by side. It is hidden while it has none."""

    def __init__(self) -> None:
        super().__init__()
        self._rack = _Rack()

    def show_cards(self, cards: Sequence[QWidget], rack: str = "") -> None:
        """`rack` is the colour of the one that they stand in, if any."""
        spread = _SIZE.width() * (1 + _TUCKED * (len(cards) - 1))
        size = QSizeF(_SIZE) * (min(_WIDEST / spread, 0.9) if rack else 1)
        step = size.width() * _TUCKED if rack else size.width() + _APART
        width, height = (len(cards) - 1) * step + size.width() + 2 * _LEDGE, size.height() + 12
        boxes: list[tuple[QWidget, QRectF]] = []
        if rack:
            self._rack.show_side(rack, width, height)
            boxes.append((self._rack, self._rack.box))
        for place, card in enumerate(cards):
            boxes.append((card, QRectF(QPointF(_LEDGE + place * step, 0), size)))
        self.arrange(max(width, 1), height, boxes)
        self.setVisible(bool(cards))


class Hands:
    """`held` is the hand of whoever may play, or last could; `middle` has the super gods."""

    def __init__(
        self, names: Sequence[str], colours: Sequence[str], say: Callable[[str], object]
    ) -> None:
        """`say` is given the words of each note, for somebody who cannot read them."""
        self._names, self._colours, self._say = names, colours, say
        self._state: State | None = None
        self._hands: Sequence[Hand] = ()  # until a state is shown
        self._calls: Mapping[str, Call] = {}  # by the god that each plays
        self.side = AWAY
        self.held, self.middle = _Row(), _Row()
        self._raised = ""  # the super god that the warning is about
        self.refusal = Notice("table/lesson", {"OK": self._put_notes_away})
        replies = {"Play it": lambda: self._press(self._raised), "Keep it": self._put_notes_away}
        self.warning = Notice("gods/crowned-diamond", replies)
        self.cards = {god: GodCard(god) for god in GODS}
        for god, card in self.cards.items():
            card.clicked.connect(partial(self._press, god))

    def show_state(self, state: State) -> None:
        self._state = state
        if (hands := (state.dugouts[0].hand, state.dugouts[1].hand)) != self._hands:
            self._hands = hands
            self._lay_out()

    def offer(self, calls: Sequence[Call], asked: Side | None) -> None:
        """Where no card can be played, the hand is that of the side that is `asked`."""
        # Backwards, so that the Advance card moves the lead runner.
        gods = ((card_played(call.answer), call) for call in reversed(calls))
        self._calls = {god: call for god, call in gods if god}
        side = next((call.prompt.side for call in self._calls.values()), asked)
        if side is not None and side is not self.side:
            self.side = side
            self._lay_out()
        self._put_notes_away()
        for god, card in self.cards.items():
            playable = god in self._calls and self._calls[god].prompt.side is self.side
            card.offer(playable, may_ask=asked is not None)

    def words(self, side: Side) -> str:
        held = [
            f"{'the' if god.is_super else count} {god.title}"
            for key, god in GODS.items()
            if (count := getattr(self._hands[side], key))
        ]
        return f"{isolated(self._names[side])}: {', '.join(held) or 'no cards'}"

    def _lay_out(self) -> None:
        held, middle = list[QWidget](), list[QWidget]()
        for god, card in self.cards.items():
            count = int(getattr(self._hands[self.side], god))
            unclaimed = self._is_unclaimed(god)
            owner = "Either side" if unclaimed else self._names[self.side]
            card.show_held(owner, self._colours[self.side], count)
            if count:
                (middle if unclaimed else held).append(card)
        self.held.show_cards(held, self._colours[self.side])
        self.middle.show_cards(middle)
        for card in self.cards.values():
            card.setVisible(card.count > 0)

    def _is_unclaimed(self, god: str) -> bool:
        return GODS[god].is_super and self._hands[self.side].super_gods_unclaimed

    def _press(self, god: str) -> None:
        """The first super god to be played takes two presses, since it gives the other away."""
        warned = god == self._raised
        self._put_notes_away()
        if not self.cards[god].playable:
            assert self._state, "no card is on the table before a state is"
            self._note(self.refusal, why_not(self._state, self.side, god))
        elif self._is_unclaimed(god) and not warned:
            self._raised = god
            self._note(self.warning, _WARNINGS[god].format(isolated(self._names[self.side.other])))
        else:
            self._calls[god].trigger()

    def _note(self, notice: Notice, words: str) -> None:
        notice.say(words)
        self._say(words)

    def _put_notes_away(self) -> None:
        self._raised = ""
        self.refusal.say("")
        self.warning.say("")
