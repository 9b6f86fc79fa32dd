"""Mown grass to stand on, the plates that carry words over it, and a champion's confetti."""

from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from engine.core.teams import Team
from ui.art.confetti import paint_confetti
from ui.art.emblems import main_colour
from ui.art.inks import CREAM, GOLD, GREEN, INK, paint_rounded, rounded_path
from ui.art.lettering import Face, draw_text, text_width

LAWN: Final = "#6cb844"
_MOWN: Final = QColor("#79c24e")
_STRIPE, _ROUND = 56, 13


def paint_lawn(painter: QPainter, rect: QRectF) -> None:
    """It has round corners, and clips whatever is drawn next."""
    inside = rect.adjusted(1, 1, -1, -1)
    paint_rounded(painter, inside, _ROUND, LAWN, INK, 2)
    for x in range(_STRIPE, round(rect.width()) - _STRIPE - _ROUND, 2 * _STRIPE):
        painter.fillRect(QRectF(rect.left() + x, rect.top() + 2, _STRIPE, rect.height() - 4), _MOWN)
    painter.setClipPath(rounded_path(inside.adjusted(1, 1, -1, -1), _ROUND))


def paint_plate(
    painter: QPainter,
    room: QRectF,
    words: str,
    fill: str = CREAM,
    ink: str = INK,
    face: Face = "title",
) -> None:
    """A line of words on a plate that is as wide as they need, in the middle of `room`."""
    if not words:
        return
    size = room.height() * 0.64
    width = min(text_width(words, size, face) + size * 1.3, room.width())
    plate = QRectF(room.center().x() - width / 2, room.top(), width, room.height())
    paint_rounded(painter, plate, size * 0.62, fill, INK, size / 9)
    draw_text(painter, plate.adjusted(size / 3, 0, -size / 3, -size / 20), words, size, ink, face)


def paint_heading(painter: QPainter, room: QRectF, words: str) -> None:
    paint_plate(painter, room, words, GREEN, CREAM)


def paint_shower(
    painter: QPainter, rect: QRectF, team: Team, fallen: float = 1, size: float = 1
) -> None:
    """Of confetti. `fallen` runs from 0, above the top edge, to 1, where each piece stays."""
    count = round(rect.width() * rect.height() / 2400 / size**2)
    paint_confetti(painter, rect, [main_colour(team), GOLD, CREAM], count, fallen, size)
