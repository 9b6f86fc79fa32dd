"""The baseball, wherever one is shown."""

from typing import Final

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from ui.art.inks import GOLD, INK, mix, paint_with, placed, star
from ui.art.people.parts import paint_part

_RADIUS: Final = 9


def paint_baseball(painter: QPainter, centre: QPointF, radius: float) -> None:
    with placed(painter, centre, scale=radius / _RADIUS, turn=20):
        paint_ball(painter)


def paint_ball(painter: QPainter, hanging: bool = False) -> None:
    """About the origin. One that hangs in the air has a burst of light behind it."""
    if hanging:
        paint_with(painter, "#ffe27a", mix(GOLD, INK, 0.35), 1.2)
        painter.drawPolygon(star(0, 0, 24, 13, 9))
    paint_part(painter, "gear/ball")
