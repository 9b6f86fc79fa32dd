"""The two dugouts, in their teams' colours."""

from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ui.art.inks import CREAM, ink_on, mix, paint_rounded, paint_with
from ui.art.lettering import draw_text
from ui.art.pawns import SHADOW, Uniform
from ui.table.plan.ground import DOORS, SEATS

_ROOF, _SILL, _FLOOR = 372, 444, 470
_STRIPES: Final = 9


def dugout_bounds(uniform: Uniform) -> tuple[float, float, float, float]:
    box = _outline(uniform).adjusted(-10, -3, 12, 9)
    return box.x(), box.y(), box.width(), box.height()


def _outline(uniform: Uniform) -> QRectF:
    left, right = sorted((DOORS[uniform.side].real, SEATS[uniform.side][-1].real))
    return QRectF(left - 28, _ROOF, right - left + 56, _FLOOR - _ROOF)


def paint_shelter(painter: QPainter, uniform: Uniform) -> None:
    """What is behind the team-mates."""
    box, edge = _outline(uniform), mix(uniform.colour, "black", 0.6)
    paint_rounded(painter, box.adjusted(4, 20, 8, 7), 6, SHADOW)
    paint_with(painter, "#3a2a1e", "#6b4a2c", 4)
    painter.drawRect(box.adjusted(0, 8, 0, -2))
    width = (box.width() + 16) / _STRIPES
    for stripe in range(_STRIPES):
        paint_with(painter, CREAM if stripe % 2 else uniform.colour, edge, 1.2)
        painter.drawRoundedRect(QRectF(box.left() - 8 + stripe * width, _ROOF, width, 16), 7, 7)


def paint_front(painter: QPainter, uniform: Uniform, name: str) -> None:
    """The low wall that they lean on, which leaves a doorway."""
    box = _outline(uniform)
    box.setTop(_SILL)
    box = box.adjusted(54, 0, 3, 2) if uniform.side else box.adjusted(-3, 0, -54, 2)
    paint_rounded(painter, box, 4, uniform.colour, mix(uniform.colour, "black", 0.6), 1.6)
    words = box.adjusted(6, 0, -6, 0)
    if uniform.emblem:
        uniform.emblem(painter, QRectF(box.left() + 4, box.top() + 1, 26, 26))
        words.setLeft(words.left() + 26)
    draw_text(painter, words, name, 19, ink_on(uniform.colour), "title")
