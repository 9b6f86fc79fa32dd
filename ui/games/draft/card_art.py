"""A player-season's card as a picture."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPainterPath

from engine.games.draft.cards.card import OUTCOMES, SPOT_NAMES, Card, HitterCard, money
from engine.games.draft.cards.text import abilities, real_statistics
from ui.art.inks import (
    CREAM,
    FADED,
    GOLD,
    GRASS,
    GREEN,
    INK,
    NAVY,
    RED,
    SAND,
    canvas,
    mix,
    paint_rounded,
    paint_with,
    placed,
    polygon,
    rounded_path,
    star,
)
from ui.art.lettering import LEFT, RIGHT, draw_text
from ui.kit.widgets import Painted

FULL: Final = (250, 350)

_INKS: Final = dict(
    zip(OUTCOMES, (RED, "#7b45b5", "#ee7420", GRASS, "#6db3dd", "#5a554d", "#d5c8a5"), strict=True)
)
_MOST_STAMINA: Final = 40


def spots_text(card: Card) -> str:
    return " ".join(card.positions) if isinstance(card, HitterCard) else card.role


def runs_text(runs_plus: float) -> str:
    return f"{runs_plus:+.1f}".replace("-", "−")


def card_words(card: Card) -> str:
    """All that the picture shows, for a screen reader."""
    ranges = ", ".join(f"{band.faces} {band.outcome}" for band in card.ranges)
    return (
        f"{card.title}, {card.team}. {abilities(card)}. "
        f"Runs+ {card.runs_plus:.1f}, {money(card.price)}. {ranges}."
    )


def paint_card(painter: QPainter, rect: QRectF, card: Card) -> None:
    with canvas(painter, rect, *FULL):
        _stock(painter, _colour(card), FULL, 64)
        draw_text(painter, QRectF(14, 9, 222, 28), card.name, 22, CREAM, "title", LEFT)
        draw_text(painter, QRectF(14, 38, 140, 20), season_text(card), 13.5, CREAM, "bold", LEFT)
        draw_text(painter, QRectF(156, 38, 80, 20), spots_text(card), 15, GOLD, "title", RIGHT)
        _facts(painter, card)
        _statistics(painter, card, QRectF(12, 122, 226, 70))
        _squares(painter, card, QRectF(12, 210, 120, 120))
        _ranges(painter, card, QRectF(137, 200, 104, 140))


class CardView(Painted):
    """One card, as large as fits, or the place where one would lie."""

    def __init__(self, name: str = "Card") -> None:
        super().__init__()
        self.card: Card | None = None
        self.setAccessibleName(name)
        self.setMinimumSize(self.sizeHint() * 0.6)

    def show_card(self, card: Card | None) -> None:
        if card != self.card:
            self.card = card
            self.setAccessibleDescription(card_words(card) if card else "")
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(*FULL)

    def draw(self, painter: QPainter) -> None:
        rect = QRectF(self.rect())
        if not self.card:
            with canvas(painter, rect, *FULL):
                outline = QRectF(0, 0, *FULL).adjusted(2, 2, -2, -2)
                paint_rounded(painter, outline, 12, None, SAND, 2)
        else:
            paint_card(painter, rect, self.card)


class CardFan(Painted):
    """A few cards spread as if held in a hand, for decoration."""

    def __init__(self, cards: Sequence[Card]) -> None:
        super().__init__()
        self._cards = cards
        self.setAccessibleName(f"The cards of {', '.join(card.title for card in cards)}")

    def draw(self, painter: QPainter) -> None:
        with canvas(painter, QRectF(self.rect()), 640, 420):
            # From the outside in, so that the middle card lies on top.
            middle = (len(self._cards) - 1) / 2
            for place in sorted(range(len(self._cards)), key=lambda n: -abs(n - middle)):
                with placed(painter, QPointF(320, 900), turn=13 * (place - middle)):
                    paint_card(painter, QRectF(-125, -885, *FULL), self._cards[place])


def _colour(card: Card) -> str:
    return GREEN if isinstance(card, HitterCard) else NAVY


def _stock(painter: QPainter, colour: str, size: tuple[int, int], head: int) -> None:
    """The cardboard, with a pinstriped band at its head."""
    outline = rounded_path(QRectF(0, 0, *size).adjusted(2, 2, -2, -2), 12)
    painter.fillPath(outline, QColor(mix(CREAM, "white", 0.3)))
    band = QPainterPath()
    band.addRect(0, 0, size[0], head)
    painter.fillPath(outline.intersected(band), QColor(colour))
    paint_with(painter, None, mix(colour, CREAM, 0.08), 1)
    for x in range(15, size[0] - 12, 10):
        painter.drawLine(QPointF(x, 3), QPointF(x, head))
    painter.fillRect(QRectF(2, head, size[0] - 4, 2.5), GOLD)
    paint_with(painter, None, mix(colour, CREAM, 0.2), 2)
    painter.drawPath(outline)


def season_text(card: Card) -> str:
    return (
        f"{card.season} {card.team}" if card.season else f"An average {SPOT_NAMES[card.spots[0]]}"
    )


def speed_text(card: HitterCard) -> str:
    return f"{card.speed:+}".replace("+0", "0").replace("-", "−")


def _facts(painter: QPainter, card: Card) -> None:
    for left, figure, name in (
        (12, money(card.price), "Price"),
        (88, runs_text(card.runs_plus), "Runs+"),
    ):
        draw_text(painter, QRectF(left, 74, 72, 26), figure, 18, INK, "title")
        draw_text(painter, QRectF(left, 99, 72, 16), name, 11.5, FADED, "bold")
    if isinstance(card, HitterCard):
        for step in range(5):
            x = 169 + 12.5 * step
            paint_with(painter, RED if step <= card.speed + 2 else SAND)
            corners = (0, 79), (7, 79), (14, 87), (7, 95), (0, 95), (7, 87)
            painter.drawPolygon(polygon(*((x + across, y) for across, y in corners)))
        caption = f"Speed {speed_text(card)}, SB {card.steal}%"
    else:
        for colour, share in ((SAND, 1.0), (RED, card.stamina / _MOST_STAMINA)):
            paint_rounded(painter, QRectF(168, 81, 66 * share, 12), 4, colour)
        caption = f"Faces {card.stamina}"
    draw_text(painter, QRectF(158, 99, 82, 16), caption, 11.5, FADED, "bold")


def _statistics(painter: QPainter, card: Card, box: QRectF) -> None:
    paint_rounded(painter, box, 7, mix(SAND, CREAM, 0.45))
    if not card.season:
        paint_with(painter, SAND)
        painter.drawPolygon(star(box.center().x(), box.center().y(), 26, 11))
        return
    table = real_statistics(card)
    figures = list(zip(table.header, table.rows[0], strict=True))
    split = (len(figures) + 1) // 2
    for line, cells in enumerate((figures[:split], figures[split:])):
        width = (box.width() - 6) / len(cells)
        for place, (name, figure) in enumerate(cells):
            cell = QRectF(box.left() + 3 + place * width, box.top() + 4 + 32 * line, width, 13)
            draw_text(painter, cell, name, 10, FADED, "bold")
            draw_text(painter, cell.translated(0, 15), figure, 14, INK, "bold")


def _squares(painter: QPainter, card: Card, box: QRectF) -> None:
    """The hundred rolls, ten to a row."""
    side = box.width() / 10
    for band in card.ranges:
        paint_with(painter, _INKS[band.outcome])
        for face in range(band.first, band.last + 1):
            down, across = divmod(face - 1, 10)
            left, top = box.left() + across * side, box.top() + down * side
            painter.drawRoundedRect(QRectF(left, top, side - 1.2, side - 1.2), 2, 2)


def _ranges(painter: QPainter, card: Card, box: QRectF) -> None:
    height = box.height() / len(OUTCOMES)
    faces = {band.outcome: band.faces for band in card.ranges}
    for place, outcome in enumerate(OUTCOMES):
        line = QRectF(box.left(), box.top() + place * height, box.width(), height)
        paint_with(painter, _INKS[outcome])
        painter.drawRoundedRect(QRectF(line.left() + 3, line.top() + 4, 5, height - 8), 2, 2)
        name = outcome.removesuffix(" in play").capitalize()
        ink = INK if outcome in faces else FADED
        draw_text(painter, line.adjusted(11, 0, -39, 0), name, 12, ink, align=LEFT)
        rolls = faces.get(outcome, "–")
        draw_text(painter, line.adjusted(65, 0, -3, 0), rolls, 12, ink, "bold", RIGHT)
