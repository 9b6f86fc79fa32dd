"""The gods' emblems, each drawn on a canvas 100 square."""

from collections.abc import Callable
from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from ui.art.emblems import paint_picture
from ui.art.inks import CREAM, GOLD, GRASS, INK, NAVY, RED, paint_with, polygon, star
from ui.art.lettering import draw_text

_OUTLINE: Final = 2.6


def shared(emblem: str) -> Callable[[QPainter], None]:
    """One that teams wear too."""
    return lambda painter: paint_picture(painter, QRectF(0, 0, 100, 100), emblem)


def next_base(painter: QPainter) -> None:
    paint_with(painter, CREAM, INK, _OUTLINE)
    painter.drawPolygon(polygon((50, 4), (74, 24), (50, 44), (26, 24)))
    paint_with(painter, GOLD, INK, _OUTLINE)
    for y in (46, 66):
        painter.drawPolygon(
            polygon((50, y), (82, y + 18), (82, y + 31), (50, y + 13), (18, y + 31), (18, y + 18))
        )


def crowned_diamond(painter: QPainter) -> None:
    _crown(painter)
    home, first, second, third = (50, 98), (84, 66), (50, 34), (16, 66)
    paint_with(painter, GRASS, CREAM, _OUTLINE)
    painter.drawPolygon(polygon(home, first, second, third))
    paint_with(painter, None, GOLD, 6)
    painter.drawPolyline(polygon(home, first, second))
    paint_with(painter, CREAM, INK, 1.6)
    for x, y in (first, second, third):
        painter.drawPolygon(star(x, y, 7.5, 7.5, 2))
    draw_text(painter, QRectF(25, 43, 50, 44), "2", 40, CREAM, "title")


def crowned_outs(painter: QPainter) -> None:
    _crown(painter)
    for x in (25, 75):
        paint_with(painter, CREAM, GOLD, 3.5)
        painter.drawEllipse(QPointF(x, 64), 23, 23)
        paint_with(painter, None, RED, 8)
        for lean in (-10, 10):
            painter.drawLine(QLineF(x - lean, 54, x + lean, 74))


def _crown(painter: QPainter) -> None:
    paint_with(painter, GOLD, INK, 2)
    painter.drawPolygon(polygon((30, 27), (25, 5), (39, 15), (50, 0), (61, 15), (75, 5), (70, 27)))
    paint_with(painter, NAVY)
    for x in (39, 50, 61):
        painter.drawEllipse(QPointF(x, 21.5), 2.2, 2.2)
