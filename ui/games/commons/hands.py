"""A side's gods cards, lying on the board. Those that can be played now stand proud."""

from collections.abc import Mapping
from functools import lru_cache, partial
from typing import Final

from PySide6.QtCore import QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from engine.core.names import isolated
from engine.core.teams import Side
from engine.games.commons.state import Hand
from ui.art.colours import paint_token
from ui.art.inks import CREAM, GOLD, INK, canvas, paint_rounded, paint_with
from ui.art.lettering import LEFT, draw_text
from ui.games.commons.art.gods import GODS, paint_god
from ui.kit.theme import theme
from ui.kit.widgets import Button, Painted, column, row

# The card that each answer plays, up to any colon.
GOD_PLAYED: Final = {
    "hit-card": "hit",
    "out-card": "out",
    "double-card": "double",
    "two-outs-card": "two_outs",
    "challenge": "challenge",
    "advance": "advance",
}
_CARD: Final = QRectF(6, 22, 100, 140)


class GodCard(Button):
    """One kind of gods card in a hand, to be pressed when it can be played."""

    def __init__(self, god: str) -> None:
        super().__init__("", tip=f"{GODS[god].when}. {GODS[god].rule}")
        self._god, self.count = god, 0
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setEnabled(False)

    def minimumSizeHint(self) -> QSize:
        return QSize(20, 28)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A double click plays one card."""

    def paintEvent(self, event: QPaintEvent) -> None:
        glow = "" if not self.isEnabled() else theme().focus if self.hasFocus() else "#fff07a"
        size = self.size() * self.devicePixelRatio()
        with QPainter(self) as painter:
            painter.drawPixmap(
                self.rect(), _stack(self._god, self.count, glow, size.width(), size.height())
            )


@lru_cache(maxsize=48)  # dice tumble under these, so they are shown again on many a frame
def _stack(god: str, count: int, glow: str, width: int, height: int) -> QPixmap:
    picture = QPixmap(width, height)
    picture.fill("transparent")
    with QPainter(picture) as painter, canvas(painter, QRectF(picture.rect()), 112, 168):
        if not count:
            paint_rounded(painter, _CARD, 8, None, "#5f9470", 2)
            return picture
        card = _CARD.translated(0, -14 * bool(glow))
        if glow:
            paint_rounded(painter, card.adjusted(-6, -7, 6, 7), 12, glow)
        paint_god(painter, card, god)
        if not glow:
            paint_rounded(painter, card, 7, "#40143323")
        if not GODS[god].is_super:
            paint_with(painter, GOLD, INK, 2)
            painter.drawEllipse(card.topRight() + QPointF(-17, 18), 21, 21)
            badge = QRectF(card.right() - 38, card.top() - 3, 42, 42)
            draw_text(painter, badge, str(count), 32, INK, "title")
    return picture


class _Owner(Painted):
    """The token and name of the side whose hand it is."""

    def __init__(self, name: str, side: Side, colour: str) -> None:
        super().__init__()
        self._name, self._side, self._colour = name, side, colour

    def draw(self, painter: QPainter) -> None:
        height = self.height()
        paint_token(
            painter, QPointF(height * 0.7, height / 2), height * 0.34, self._side, self._colour
        )
        words = QRectF(height * 1.35, 0, self.width() * 0.75, height)
        draw_text(painter, words, self._name, height * 0.78, CREAM, "bold", LEFT)


class HandView(QWidget):
    """A side's name, over a card for each of the gods."""

    played = Signal(str)  # with the answer

    def __init__(self, name: str, side: Side, colour: str) -> None:
        super().__init__()
        self._name = name
        self._answers: Mapping[str, str] = {}
        self.cards = {god: GodCard(god) for god in GODS}
        for god, card in self.cards.items():
            card.clicked.connect(partial(self._play, god))
        cards = row(*((card, 1) for card in self.cards.values()), spacing=0)
        self.setLayout(column((_Owner(name, side, colour), 2), (cards, 9), spacing=0))

    def show_hand(self, hand: Hand) -> None:
        for god, card in self.cards.items():
            before, card.count = card.count, int(getattr(hand, god))
            card.setAccessibleName(f"{self._name}: {GODS[god].title} card, {card.count} left")
            if card.count != before:
                card.update()

    @property
    def words(self) -> str:
        held = [
            f"{'the' if GODS[god].is_super else card.count} {GODS[god].title}"
            for god, card in self.cards.items()
            if card.count
        ]
        return f"{isolated(self._name)}: {', '.join(held) or 'no cards'}"

    def offer(self, answers: Mapping[str, str]) -> None:
        """The answer that each playable card gives."""
        self._answers = answers
        for god, card in self.cards.items():
            card.setEnabled(god in answers)

    def _play(self, god: str) -> None:
        self.played.emit(self._answers[god])
