"""The ballpark: where things are, and how it is painted."""

from math import cos, radians, sin
from random import Random
from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QTransform

from ui.kit.inks import CREAM, GOLD, GREEN, mix, paint_with, polygon

SCENE: Final = QRectF(0, 0, 1000, 620)
FENCE: Final = 478.0
FOUL_GRASS: Final = "#2c6b41"

# The park is laid out with home plate at 0, 0 and y towards centre field, and is seen a little
# from behind, which makes it wider than it is deep.
_VIEW: Final = QTransform(1.16, 0, 0, -1, 500, 556)
_BASE_PATH: Final = 192.0
MOWN_GRASS: Final = ("#4c9a4f", "#58a858")
_DIRT: Final = "#d3a067"
_CROWD: Final = ("#e9b23c", "#cf3a2c", "#fbf4e2", "#6fa8dc", "#e8a0b4", "#9ccc8a")


def _polar(bearing: float, distance: float) -> QPointF:
    return QPointF(distance * sin(radians(bearing)), distance * cos(radians(bearing)))


def spot(bearing: float, distance: float) -> QPointF:
    """A place in the scene: degrees right of centre field, and distance from home plate."""
    return _VIEW.map(_polar(bearing, distance))


_CORNERS: Final = ((0, 0), (45, _BASE_PATH), (0, _BASE_PATH * 2**0.5), (-45, _BASE_PATH))
BASES: Final = tuple(spot(*corner) for corner in (*_CORNERS, _CORNERS[0]))  # home, round to home
MOUND: Final = spot(0, 132)
# By the numbers that scorers give the positions.
POSITIONS: Final = {
    1: MOUND,
    2: spot(180, 46),
    3: spot(38.5, 262),
    4: spot(17, 276),
    5: spot(-38.5, 262),
    6: spot(-17, 276),
    7: spot(-29, 392),
    8: spot(0, 384),
    9: spot(29, 392),
}


def paint_park(painter: QPainter, exposed: QRectF) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillRect(exposed, FOUL_GRASS)
    painter.setTransform(_VIEW, True)
    _paint_stands(painter)
    _paint_outfield(painter)
    _paint_infield(painter)
    painter.restore()


def _wedge(radius: float, half_angle: float = 45) -> QPainterPath:
    path = QPainterPath(QPointF())
    path.arcTo(QRectF(-radius, -radius, 2 * radius, 2 * radius), 270 - half_angle, 2 * half_angle)
    path.closeSubpath()
    return path


def _paint_stands(painter: QPainter) -> None:
    seats = Random(1)
    for tier in range(7, 0, -1):
        radius = FENCE + 8 + tier * 19
        paint_with(painter, mix(GREEN, "black" if tier % 2 else CREAM, 0.1))
        painter.drawPath(_wedge(radius, 47))
    for tier in range(1, 8):
        for place in range(-33, 34):
            if seats.random() < 0.72:
                paint_with(painter, mix(seats.choice(_CROWD), GREEN, 0.3))
                bearing = place * 1.37 + seats.uniform(-0.2, 0.2)
                painter.drawEllipse(_polar(bearing, FENCE - 1 + tier * 19), 3.6, 4.2)
    paint_with(painter, FOUL_GRASS)
    painter.drawPath(_wedge(FENCE + 8, 48))


def _paint_outfield(painter: QPainter) -> None:
    paint_with(painter, GOLD)
    painter.drawPath(_wedge(FENCE + 10, 47))
    paint_with(painter, "#12301f")
    painter.drawPath(_wedge(FENCE + 7, 47))
    paint_with(painter, mix(_DIRT, "black", 0.12))
    painter.drawPath(_wedge(FENCE, 47))
    paint_with(painter, FOUL_GRASS, FOUL_GRASS)
    painter.drawPath(_wedge(FENCE - 16, 47.2))
    for band in range(9):  # mown in arcs
        paint_with(painter, MOWN_GRASS[band % 2])
        painter.drawPath(_wedge(FENCE - 16 - band * 26))


def _paint_infield(painter: QPainter) -> None:
    home, first, second, third = (_polar(*corner) for corner in _CORNERS)
    skin = QPainterPath()
    skin.addEllipse(QPointF(0, 128), 188, 188)
    paint_with(painter, _DIRT, mix(_DIRT, "black", 0.12), 2)
    painter.drawPath(skin.intersected(_wedge(FENCE).translated(0, -20)))
    painter.drawEllipse(home, 50, 50)
    paint_with(painter, _DIRT)
    painter.drawPath(_wedge(80).translated(0, -18))

    lawn = QPainterPath()
    lawn.addPolygon(polygon((0, 22), (114, 136), (0, 250), (-114, 136)))
    for base, radius in ((home, 50), (first, 36), (second, 36), (third, 36)):
        cut = QPainterPath()
        cut.addEllipse(base, radius, radius)
        lawn = lawn.subtracted(cut)
    paint_with(painter, MOWN_GRASS[1], mix(_DIRT, "black", 0.12), 2)
    painter.drawPath(lawn)
    paint_with(painter, _DIRT, mix(_DIRT, "black", 0.12), 2)
    painter.drawEllipse(QPointF(0, 134), 25, 23)

    paint_with(painter, None, "#fffdf6", 3)
    for bearing in (-45, 45):
        painter.drawLine(QLineF(_polar(bearing, 34), _polar(bearing, FENCE)))
    paint_with(painter, None, "#fffdf6", 1.6)
    for left in (-36, 16):
        painter.drawRect(QRectF(left, -17, 20, 38))
    paint_with(painter, "#fffdf6", "#8b6a3f", 1.2)
    painter.drawPolygon(polygon((-10, 11), (10, 11), (10, 1), (0, -9), (-10, 1)))
    for base in (first, second, third):
        x, y = base.x(), base.y()
        painter.drawPolygon(polygon((x, y - 15), (x + 15, y), (x, y + 15), (x - 15, y)))
