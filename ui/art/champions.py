"""A ballplayer on show, before a rosette."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from ui.art.inks import CREAM, GOLD, INK, canvas, mix, paint_with, star
from ui.art.looks import Look
from ui.art.people.figure import Uniform, height_of, paint_figure
from ui.art.poses import Pose


def paint_champion(
    painter: QPainter, box: QRectF, look: Look, uniform: Uniform | None = None, crowned: bool = True
) -> None:
    """From the waist up, cheering."""
    with canvas(painter, box, 100, 100):
        paint_with(painter, GOLD, mix(GOLD, INK, 0.35), 1)
        painter.drawPolygon(star(50, 50, 49, 42, 18))
        disc, above = QPainterPath(), QPainterPath()
        disc.addEllipse(QRectF(12, 12, 76, 76))
        above.addRect(QRectF(0, 0, 100, 62))
        painter.fillPath(disc, QColor(CREAM))
        painter.setClipPath(disc.united(above), Qt.ClipOperation.IntersectClip)
        painter.translate(50, 13)
        painter.scale(0.86, 0.86)
        painter.translate(0, height_of(look))
        paint_figure(painter, look._replace(cap="crown") if crowned else look, uniform, Pose.CHEER)
