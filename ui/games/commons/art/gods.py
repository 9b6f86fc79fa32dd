"""The baseball gods cards."""

from typing import Final, NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from ui.art.drawings import paint_drawing
from ui.art.inks import (
    CREAM,
    GOLD,
    GRASS,
    GREEN,
    INK,
    NAVY,
    RED,
    canvas,
    paint_rounded,
    paint_sunburst,
    paint_with,
    star,
)
from ui.art.lettering import draw_paragraph, draw_text

CARD: Final = QRectF(0, 0, 100, 140)


class God(NamedTuple):
    """The words and the picture of one kind of gods card."""

    title: str
    when: str
    rule: str
    colour: str
    emblem: str  # a drawing in assets/art
    is_super: bool = False


# Keyed as the fields of a `Hand` are named.
GODS: Final = {
    "hit": God(
        "Hit",
        "At bat, once the pitch is in",
        "Your batter singles. The other side may challenge.",
        GRASS,
        "emblems/bat",
    ),
    "out": God(
        "Out",
        "In the field, before the pitch",
        "The batter is out. The other side may challenge.",
        RED,
        "emblems/glove",
    ),
    "advance": God(
        "Advance",
        "At bat, after a hit",
        "One runner, never the batter, takes one more base if it is open. It cannot be challenged.",
        NAVY,
        "gods/next-base",
    ),
    "challenge": God(
        "Challenge",
        "Against a Hit or an Out",
        "Cancel that card. Both cards are gone, and the turn goes on.",
        GOLD,
        "emblems/shield",
    ),
    "double": God(
        "Double",
        "Super god: once the pitch is in",
        "Your batter doubles. No challenge. If 2 Outs is unplayed, the other side takes it.",
        GREEN,
        "gods/crowned-diamond",
        is_super=True,
    ),
    "two_outs": God(
        "2 Outs",
        "Super god: before the pitch",
        "This batter is out, and the next if the half goes on. No challenge. "
        "If Double is unplayed, the other side takes it.",
        "#6b1a14",
        "gods/crowned-outs",
        is_super=True,
    ),
}


def paint_god(painter: QPainter, rect: QRectF, god: str, detailed: bool = False) -> None:
    """A 5:7 card. The rule is added only if `detailed`, since it needs about 150 pixels' width."""
    card = GODS[god]
    lettering = GOLD if card.is_super else INK
    with canvas(painter, rect, CARD.width(), CARD.height()):
        if card.is_super:
            paint_rounded(painter, CARD.adjusted(1.5, 1.5, -1.5, -1.5), 7, INK, GOLD, 3)
        else:
            paint_with(painter, CREAM, INK, 0.5 if detailed else 1.5)
            painter.drawRoundedRect(CARD.adjusted(0.75, 0.75, -0.75, -0.75), 7, 7)
        panel = QRectF(6, 6, 88, 76 if detailed else 98)
        paint_sunburst(painter, panel, card.colour, GOLD if card.is_super else CREAM)
        if card.is_super:
            paint_with(painter, GOLD)
            for x in (panel.left() + 9, panel.right() - 9):
                for y in (panel.top() + 9, panel.bottom() - 9):
                    painter.drawPolygon(star(x, y, 5.5, 2.3))
        paint_drawing(painter, panel.adjusted(5, 6, -5, -6), card.emblem)
        if not detailed:
            draw_text(painter, QRectF(5, 104, 90, 32), card.title, 26, lettering, "title")
            return
        draw_text(painter, QRectF(6, 83, 88, 20), card.title, 16, lettering, "title")
        accent, plain = (GOLD, CREAM) if card.is_super else (RED, INK)
        draw_text(painter, QRectF(8, 103, 84, 7), card.when.upper(), 4.4, accent, "bold")
        centred = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
        draw_paragraph(painter, QRectF(9, 112, 82, 22), card.rule, 5.4, plain, align=centred)


def paint_inning(painter: QPainter, rect: QRectF, inning: int | None) -> None:
    """The 5:7 card that marks an inning at a real table; None is for extra innings."""
    with canvas(painter, rect, CARD.width(), CARD.height()):
        paint_rounded(painter, CARD.adjusted(0.75, 0.75, -0.75, -0.75), 7, CREAM, INK, 0.5)
        paint_sunburst(painter, QRectF(6, 6, 88, 98), GREEN, CREAM)
        paint_with(painter, CREAM, GOLD, 2.5)
        painter.drawPolygon(star(50, 55, 40, 40, 2))
        number = str(inning) if inning else "+"
        draw_text(painter, QRectF(28, 28, 44, 52), number, 44, RED, "title")
        title = "Inning" if inning else "Extra innings"
        draw_text(painter, QRectF(8, 106, 84, 28), title, 18, INK, "title")
