"""Pawns on show."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.core.teams import Side
from ui.art.inks import CREAM, GOLD, INK, canvas, mix, paint_with, polygon, star
from ui.art.pawns import paint_pawn
from ui.art.poses import Pose


def paint_champion(
    painter: QPainter, box: QRectF, side: Side, colour: str, crowned: bool = True
) -> None:
    """A pawn before a rosette."""
    with canvas(painter, box, 100, 100):
        paint_with(painter, GOLD, mix(GOLD, INK, 0.35), 1)
        painter.drawPolygon(star(50, 50, 49, 42, 18))
        paint_with(painter, CREAM)
        painter.drawEllipse(QRectF(12, 12, 76, 76))
        painter.translate(50, 80 if crowned else 76)
        painter.scale(0.64, 0.64)
        paint_pawn(painter, side, colour, Pose.CHEER)
        if crowned:
            painter.translate(0, -23)
            paint_with(painter, GOLD, mix(GOLD, INK, 0.6), 1.4)
            points = ((-13, -73), (-6, -66), (0, -76), (6, -66), (13, -73), (10, -58), (-10, -58))
            painter.drawPolygon(polygon(*points))
