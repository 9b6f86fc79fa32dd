"""The trophy, its confetti, and the green board on which they hang."""

from random import Random
from typing import Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from engine.core.teams import Team
from ui.kit.emblems import main_colour
from ui.kit.inks import CREAM, GOLD, GREEN, INK, canvas, ink_on, mix, paint_with, polygon, star
from ui.kit.lettering import draw_text

CHALK: Final = mix(CREAM, GREEN, 0.25)
_BRASS: Final = mix(GOLD, INK, 0.3)


def paint_board(painter: QPainter, rect: QRectF) -> None:
    """Mown grass with round corners, which clips whatever is drawn next."""
    outline = QPainterPath()
    outline.addRoundedRect(rect, 10, 10)
    painter.fillPath(outline, QColor(GREEN))
    painter.setClipPath(outline)
    paint_with(painter, mix(GREEN, CREAM, 0.035))
    drop = rect.height()
    for x in range(0, round(rect.width() + drop), 96):
        painter.drawPolygon(polygon((x, 0), (x + 48, 0), (x + 48 - drop, drop), (x - drop, drop)))


def paint_trophy(painter: QPainter, rect: QRectF, won: bool = True) -> None:
    """Until it is won it is only a shadow."""
    metal, edge = (mix(GOLD, CREAM, 0), _BRASS) if won else (mix(GREEN, CREAM, 0.16),) * 2
    with canvas(painter, rect, 160, 180):
        paint_with(painter, None, metal, 8)
        for left, start in ((10, 90), (94, -90)):
            painter.drawArc(QRectF(left, 22, 56, 56), start * 16, 180 * 16)
        cup = QPainterPath(QPointF(34, 10))
        cup.lineTo(126, 10)
        cup.cubicTo(128, 70, 114, 100, 88, 108)
        cup.quadTo(84, 134, 106, 142)
        cup.lineTo(54, 142)
        cup.quadTo(76, 134, 72, 108)
        cup.cubicTo(46, 100, 32, 70, 34, 10)
        paint_with(painter, metal, edge, 2)
        painter.drawPath(cup)
        painter.drawRoundedRect(QRectF(28, 4, 104, 11), 5, 5)
        paint_with(painter, "#6b4222" if won else metal)
        painter.drawRoundedRect(QRectF(38, 142, 84, 34), 5, 5)
        if won:
            paint_with(painter, GOLD)
            painter.drawRoundedRect(QRectF(56, 152, 48, 14), 2, 2)
            paint_with(painter, CREAM, _BRASS, 1.5)
            painter.drawPolygon(star(80, 54, 25, 10.5))
            paint_with(painter, None, mix(GOLD, "white", 0.6), 4)
            painter.drawArc(QRectF(44, -40, 72, 134), 185 * 16, 38 * 16)


def paint_confetti(painter: QPainter, rect: QRectF, team: Team, fallen: float = 1) -> None:
    """`fallen` runs from 0, above the top edge, to 1, where each piece stays."""
    rng, inks = Random(team.name), (main_colour(team), GOLD, CREAM)
    for piece in range(round(rect.width() * rect.height() / 1700)):
        x, y, speed = rng.random(), rng.random(), 1 + rng.random()
        painter.save()
        painter.translate(
            rect.left() + x * rect.width(), rect.top() + (y - speed * (1 - fallen)) * rect.height()
        )
        painter.rotate(rng.uniform(0, 180) + 500 * speed * fallen)
        paint_with(painter, mix(inks[piece % 3], GREEN, 0.3))
        painter.drawRect(QRectF(-4, -2, 8, 4))
        painter.restore()


def paint_champion(painter: QPainter, rect: QRectF, team: Team, how: str) -> None:
    """The trophy in a burst of light, over a ribbon in the team's colour."""
    colour = main_colour(team)
    with canvas(painter, rect, 340, 330):
        paint_with(painter, mix(GREEN, GOLD, 0.2))
        painter.drawPolygon(star(170, 142, 116, 84, 18))
        paint_with(painter, GREEN)
        painter.drawRoundedRect(QRectF(62, 0, 216, 36), 18, 18)
        draw_text(painter, QRectF(0, 0, 340, 34), "CHAMPIONS", 30, GOLD, "title")
        paint_trophy(painter, QRectF(80, 50, 180, 186))
        paint_with(painter, mix(colour, INK, 0.3), CREAM, 1.5)
        for edge, way in ((3, 1), (337, -1)):
            tail = (0, 244), (40, 244), (40, 290), (0, 290), (13, 267)
            painter.drawPolygon(polygon(*((edge + way * x, y) for x, y in tail)))
        paint_with(painter, colour, CREAM, 2)
        ribbon = QRectF(26, 232, 288, 48)
        painter.drawRoundedRect(ribbon, 4, 4)
        draw_text(painter, ribbon.adjusted(8, 0, -8, 0), team.name, 28, ink_on(colour), "title")
        paint_with(painter, GREEN)
        painter.drawRoundedRect(QRectF(0, 298, 340, 28), 14, 14)
        draw_text(painter, QRectF(8, 298, 324, 28), how, 16, CREAM, "bold")
