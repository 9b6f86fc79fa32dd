"""The gods' emblems, each drawn on a canvas 100 square."""

from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from ui.kit.inks import CREAM, GOLD, GRASS, INK, NAVY, RED, paint_with, polygon, star
from ui.kit.lettering import draw_text

_ASH: Final = "#f0d9a4"
_LEATHER: Final = "#e2a857"
_OUTLINE: Final = 2.6


def paint_ball(painter: QPainter, x: float, y: float, radius: float) -> None:
    painter.save()
    painter.translate(x, y)
    painter.rotate(25)
    painter.scale(radius / 10, radius / 10)
    paint_with(painter, "white")
    painter.drawEllipse(QPointF(), 10, 10)
    paint_with(painter, None, RED, 1.1)
    for side in (-1, 1):
        seam = QPainterPath(QPointF(side * 6.6, -7.2))
        seam.quadTo(side * 1.2, 0, side * 6.6, 7.2)
        painter.drawPath(seam)
    paint_with(painter, None, INK, min(1.5, _OUTLINE * 10 / radius))
    painter.drawEllipse(QPointF(), 10, 10)
    painter.restore()


def bat_and_ball(painter: QPainter) -> None:
    paint_with(painter, GOLD, INK, _OUTLINE)
    painter.drawPolygon(star(35, 34, 32, 21, 10))
    painter.save()
    painter.translate(54, 56)
    painter.rotate(45)
    bat = QPainterPath(QPointF(-3.5, 48))
    bat.cubicTo(-3.5, 10, -10, 0, -10, -44)
    bat.cubicTo(-10, -56, 10, -56, 10, -44)
    bat.cubicTo(10, 0, 3.5, 10, 3.5, 48)
    bat.closeSubpath()
    paint_with(painter, _ASH, INK, _OUTLINE)
    painter.drawPath(bat)
    painter.drawRoundedRect(QRectF(-7.5, 47, 15, 7), 3.5, 3.5)
    paint_with(painter, None, INK, 1.6)
    for y in (26, 32, 38):
        painter.drawLine(QLineF(-3.5, y + 2, 3.5, y))
    painter.restore()
    paint_ball(painter, 35, 34, 15)


def glove(painter: QPainter) -> None:
    paint_with(painter, "#8a5423", INK, _OUTLINE)
    painter.drawPolygon(polygon((14, 36), (22, 18), (40, 12), (46, 60), (30, 62)))
    paint_with(painter, _LEATHER, INK, _OUTLINE)
    for turn, reach in ((42, 64), (25, 73), (8, 77), (-9, 77), (-42, 62)):
        painter.save()
        painter.translate(50, 82)
        painter.rotate(turn)
        painter.drawRoundedRect(QRectF(-9.5, -reach, 19, reach - 10), 9.5, 9.5)
        painter.restore()
    palm = QPainterPath(QPointF(20, 61))
    palm.cubicTo(27, 74, 30, 88, 38, 90)
    palm.lineTo(64, 90)
    palm.cubicTo(71, 86, 74, 72, 81, 60)
    painter.drawPath(palm)
    paint_with(painter, "#b97a35")
    painter.drawEllipse(QPointF(50, 60), 23, 23)
    paint_with(painter, CREAM, INK, _OUTLINE)
    painter.drawRoundedRect(QRectF(32, 86, 38, 10), 4, 4)
    paint_ball(painter, 50, 59, 16)


def next_base(painter: QPainter) -> None:
    paint_with(painter, CREAM, INK, _OUTLINE)
    painter.drawPolygon(polygon((50, 4), (74, 24), (50, 44), (26, 24)))
    paint_with(painter, GOLD, INK, _OUTLINE)
    for y in (46, 66):
        painter.drawPolygon(
            polygon((50, y), (82, y + 18), (82, y + 31), (50, y + 13), (18, y + 31), (18, y + 18))
        )


def shield(painter: QPainter) -> None:
    outline = QPainterPath(QPointF(50, 4))
    outline.quadTo(66, 16, 87, 15)
    outline.cubicTo(90, 60, 78, 82, 50, 97)
    outline.cubicTo(22, 82, 10, 60, 13, 15)
    outline.quadTo(34, 16, 50, 4)
    paint_with(painter, CREAM, INK, _OUTLINE + 1)
    painter.drawPath(outline)
    paint_with(painter, RED, INK, _OUTLINE)
    painter.drawPolygon(
        polygon((48, 20), (67, 20), (56, 42), (70, 42), (42, 84), (48, 55), (32, 55))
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
