"""The ballpark's scenery: sky, stands, wall, grass and dirt."""

from functools import cache
from itertools import pairwise
from math import ceil
from random import Random
from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPixmap, QPolygonF

from ui.art.inks import CREAM, GOLD, GREEN, RED, mix, paint_rounded, paint_with, smooth_painter
from ui.table.plan.ground import (
    BASES,
    FENCE,
    HEIGHT,
    HOME,
    MOUND,
    WIDTH,
    Spot,
    between,
    project,
    size_at,
    spot,
)

SCENE: Final = QRectF(0, 0, WIDTH, HEIGHT)
FOUL_GRASS: Final = "#2f7444"
MOWN_GRASS: Final = ("#4c9a4f", "#58a858")
CHALK: Final = "#fffdf6"
_DIRT: Final = "#d6a46c"
_DIRT_EDGE: Final = mix(_DIRT, "black", 0.14)
_WALL_HEIGHT, _ROWS, _ROW_RISE = 24, 6, 17
_KINDS_OF_FAN: Final = 12
_SHIRTS: Final = ("#e9b23c", "#cf3a2c", "#fbf4e2", "#5b9bd8", "#e8a0b4", "#8fc47c")
_FACES: Final = ("#f3d5a5", "#d9a574", "#96623c")


def point(place: Spot) -> QPointF:
    return QPointF(place.real, place.imag)


def _shape(places: list[Spot]) -> QPolygonF:
    return QPolygonF([point(place) for place in places])


def _arc(feet: float, half_angle: int = 45) -> list[Spot]:
    return [spot(bearing, feet) for bearing in range(-half_angle, half_angle + 1, 3)]


def _circle(centre: complex, feet: float) -> QPainterPath:
    """On the ground, so it is seen as an ellipse."""
    path = QPainterPath()
    path.addPolygon(_shape([project(centre + feet * 1j ** (n / 10)) for n in range(41)]))
    return path


@cache
def _wall(inset: float = 0) -> list[Spot]:
    """Its foot, from left to right: down one side, round the outfield, and up the other."""
    side = [
        HOME + complex(x - inset * 4, y)
        for x, y in ((604, -335), (668, -240), (730, -60), (790, 260))
    ]
    left = [complex(WIDTH - place.real, place.imag) for place in reversed(side)]
    return [*left, *_arc(FENCE - inset, 48), *side]


@cache
def _tier(row: float) -> list[Spot]:
    return [
        place + complex((place - HOME).real * 0.03 * row, -_WALL_HEIGHT - _ROW_RISE * row)
        for place in _wall()
    ]


def paint_park(painter: QPainter, exposed: QRectF) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    _paint_skyline(painter, exposed)
    paint_stands(painter, exposed)
    _paint_outfield(painter, exposed)
    _paint_infield(painter)
    painter.restore()


def _paint_skyline(painter: QPainter, exposed: QRectF) -> None:
    sky = QLinearGradient(0, -330, 0, 60)
    sky.setColorAt(0, "#5fa9e0")
    sky.setColorAt(1, "#d9eef5")
    painter.fillRect(exposed, sky)
    paint_with(painter, "#fbfdff")
    for x, y, size in (
        (90, -170, 1.0),
        (1090, -215, 1.2),
        (330, -290, 0.8),
        (-170, -60, 0.9),
        (1390, -70, 1),
    ):
        for across, up, radius in ((-42, 0, 24), (-10, -15, 32), (28, -4, 27), (56, 6, 18)):
            painter.drawEllipse(
                QPointF(x + across * size, y + up * size), radius * size * 1.2, radius * size
            )
    trees = Random(2)
    for shade, lift in (("#4f8f5c", 16), ("#3b7a4c", -4)):
        paint_with(painter, shade)
        for place in _spaced(_tier(_ROWS), 58):
            bough = trees.uniform(26, 42)
            painter.drawEllipse(point(place) - QPointF(trees.uniform(-14, 14), lift), bough, bough)
    for index, place in enumerate(_spaced(_tier(_ROWS), 118)):
        paint_with(painter, None, CREAM, 2)
        painter.drawLine(QLineF(point(place), point(place - 52j)))
        paint_with(painter, (RED, GOLD, "#2563b8")[index % 3])
        painter.drawPolygon(_shape([place - 53j, place + 28 - 45j, place - 37j]))


def _spaced(line: list[Spot], gap: float) -> list[Spot]:
    places, ahead = [], 0.0
    for here, there in pairwise(line):
        length = abs(there - here)
        while ahead < length:
            places.append(between(here, there, ahead / length))
            ahead += gap
        ahead -= length
    return places


def _fan(kind: int, density: float, cheering: bool) -> QPixmap:
    """Seated fans are dimmed, so that the ball can be seen against them."""
    inks = _SHIRTS[kind % len(_SHIRTS)], _FACES[kind // 2 % len(_FACES)], _SHIRTS[kind * 5 % 4]
    shirt, face, cap = (mix(ink, GREEN, 0.3 * (not cheering)) for ink in inks)
    picture = QPixmap(ceil(26 * density), ceil(32 * density))
    picture.fill("transparent")
    with smooth_painter(picture) as painter:
        painter.scale(density, density)
        if cheering:
            paint_with(painter, None, face, 3)
            painter.drawLines([QLineF(9, 19, 3, 4), QLineF(17, 19, 23, 4)])
        paint_rounded(painter, QRectF(6.5, 15.5, 13, 16), 6, shirt)
        paint_with(painter, face)
        painter.drawEllipse(QPointF(13, 11.5), 5, 5)
        if kind % 3:
            paint_with(painter, cap)
            painter.drawChord(QRectF(7.6, 5.6, 10.8, 9.6), 0, 180 * 16)
    picture.setDevicePixelRatio(density)
    return picture


def paint_stands(painter: QPainter, exposed: QRectF, cheering: int = 0) -> None:
    """With the wall. A crowd that is `cheering`, in frame 1 or 2, has its arms in the air."""
    seats, seen = Random(1), exposed.adjusted(-12, -8, 12, 34)
    for row in range(_ROWS, 0, -1):
        paint_with(painter, mix(GREEN, CREAM, 0.1 + 0.08 * (row % 2)))
        painter.drawPolygon(_shape(_tier(row) + _tier(row - 1.1)[::-1]))
    # There are hundreds of fans and the launch waits for them, so each kind is painted once.
    density = painter.deviceTransform().m11()
    fans = [_fan(kind, density, bool(cheering)) for kind in range(_KINDS_OF_FAN)]
    for row in range(_ROWS, 0, -1):
        for seat, place in enumerate(_spaced(_tier(row - 1), 19)):
            taken = seats.random()
            x, y = place.real + 6 * taken + 9 * (row % 2), place.imag
            if taken < 0.86 and seen.contains(x, y):
                y -= (3 + 6 * ((seat + row + cheering) % 2)) * bool(cheering)
                painter.drawPixmap(QPointF(x - 13, y - 25), fans[int(taken * 9973) % len(fans)])
    paint_with(painter, "#14432b")
    painter.drawPolygon(_shape(_tier(0) + _wall()[::-1]))
    paint_with(painter, None, "#0e3320", 1.5)
    painter.drawLines(
        [QLineF(point(p), point(p - _WALL_HEIGHT * 1j)) for p in _spaced(_wall(), 56)]
    )
    paint_with(painter, None, GOLD, 3.5)
    painter.drawPolyline(_shape(_tier(0)))
    for bearing in (-45, 45):
        foot = spot(bearing, FENCE)
        painter.drawLine(QLineF(point(foot), point(foot - 96j)))


def _paint_outfield(painter: QPainter, exposed: QRectF) -> None:
    below = max(exposed.bottom(), _wall()[0].imag) * 1j
    for inset, ink in ((0, mix(_DIRT, "black", 0.14)), (9, FOUL_GRASS)):
        edge = _wall(inset)
        paint_with(painter, ink)
        painter.drawPolygon(_shape([edge[0].real + below, *edge, edge[-1].real + below]))
    for band, feet in enumerate((FENCE - 9, 203, 186, 171, 157)):  # mown in arcs
        paint_with(painter, MOWN_GRASS[band % 2])
        painter.drawPolygon(_shape([HOME, *_arc(feet)]))


def _paint_infield(painter: QPainter) -> None:
    wedge = QPainterPath()
    wedge.addPolygon(_shape([project(feet) for feet in (-5j, 200 + 193j, -200 + 193j, -5j)]))
    paint_with(painter, _DIRT, _DIRT_EDGE, 2)
    painter.drawPath(_circle(62j, 84).intersected(wedge).united(_circle(1j, 14)))
    lawn = QPainterPath()
    lawn.addPolygon(_shape([project(feet) for feet in (6j, 56 + 63j, 117j, -56 + 63j, 6j)]))
    for centre, feet in ((1j, 14), (63.6 + 63.6j, 15), (127j, 19), (-63.6 + 63.6j, 15)):
        lawn = lawn.subtracted(_circle(centre, feet))
    paint_with(painter, MOWN_GRASS[1], _DIRT_EDGE, 2)
    painter.drawPath(lawn)
    paint_with(painter, mix(_DIRT, "white", 0.08), _DIRT_EDGE, 2)
    painter.drawEllipse(point(MOUND), 52, 25)

    paint_with(painter, None, CHALK, 3.2)
    for bearing in (-45, 45):
        painter.drawLine(QLineF(point(spot(bearing, 12)), point(spot(bearing, FENCE))))
    painter.drawLine(QLineF(point(MOUND - 13 + 9j), point(MOUND + 13 + 9j)))
    paint_with(painter, None, CHALK, 1.8)
    for way in (-1, 1):
        corners = (4.2 - 3.4j, 11.4 - 3.4j, 11.4 + 4.6j, 4.2 + 4.6j)
        painter.drawPolygon(_shape([project(complex(way * c.real, c.imag)) for c in corners]))
    paint_with(painter, CHALK, "#8b6a3f", 1.3)
    painter.drawPolygon(_shape([HOME + c for c in (-17 - 11j, 17 - 11j, 18, 12j, -18)]))
    for base in BASES[1:4]:
        bag = _shape([base + corner * size_at(base) for corner in (-31, -16j, 31, 16j)])
        paint_with(painter, QColor("#cfc6ae"), "#8b6a3f", 1.3)
        painter.drawPolygon(bag.translated(0, 4))
        paint_with(painter, CHALK, "#8b6a3f", 1.3)
        painter.drawPolygon(bag)
