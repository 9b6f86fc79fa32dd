"""The trophy and the ribbon of a champion, for the screen and for paper."""

from typing import Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from engine.core.teams import Team
from ui.art.emblems import main_colour, paint_badge
from ui.art.inks import (
    CREAM,
    GOLD,
    INK,
    canvas,
    ink_on,
    mix,
    paint_rounded,
    paint_with,
    polygon,
    star,
)
from ui.art.lettering import draw_text

WOOD: Final = "#e0b070"  # of a shelf
_BRASS: Final = mix(GOLD, INK, 0.3)


def paint_trophy(painter: QPainter, rect: QRectF, team: Team | None = None) -> None:
    """It bears its winner's badge, or else a star."""
    with canvas(painter, rect, 160, 180):
        for ink, width in ((INK, 13), (GOLD, 7)):
            paint_with(painter, None, ink, width)
            for left, start in ((10, 90), (94, -90)):
                painter.drawArc(QRectF(left, 22, 56, 56), start * 16, 180 * 16)
        cup = QPainterPath(QPointF(34, 10))
        cup.lineTo(126, 10)
        cup.cubicTo(128, 70, 114, 100, 88, 108)
        cup.quadTo(84, 134, 106, 142)
        cup.lineTo(54, 142)
        cup.quadTo(76, 134, 72, 108)
        cup.cubicTo(46, 100, 32, 70, 34, 10)
        paint_with(painter, GOLD, INK, 3)
        painter.drawPath(cup)
        painter.drawRoundedRect(QRectF(28, 4, 104, 11), 5, 5)
        paint_rounded(painter, QRectF(38, 142, 84, 34), 5, "#6b4222", INK, 3)
        paint_rounded(painter, QRectF(56, 152, 48, 14), 2, GOLD)
        paint_with(painter, None, mix(GOLD, "white", 0.6), 4)
        painter.drawArc(QRectF(44, -40, 72, 134), 185 * 16, 38 * 16)
        if team:
            paint_badge(painter, QRectF(54, 28, 52, 54), team)
        else:
            paint_with(painter, CREAM, _BRASS, 1.5)
            painter.drawPolygon(star(80, 54, 25, 10.5))


def paint_ribbon(painter: QPainter, rect: QRectF, team: Team) -> None:
    """The team's name, in its colour, with a tail at each end."""
    colour, unit = main_colour(team), rect.height() / 60
    paint_with(painter, mix(colour, INK, 0.3), INK, 2 * unit)
    for edge, way in ((rect.left(), unit), (rect.right(), -unit)):
        tail = (0, 13), (44, 13), (44, 60), (0, 60), (13, 36)
        painter.drawPolygon(polygon(*((edge + way * x, rect.top() + unit * y) for x, y in tail)))
    band = rect.adjusted(24 * unit, 0, -24 * unit, -11 * unit)
    paint_rounded(painter, band, 4 * unit, colour, INK, 2 * unit)
    words = band.adjusted(10 * unit, 0, -10 * unit, 0)
    draw_text(painter, words, team.name, 32 * unit, ink_on(colour), "title", least=0.45)
