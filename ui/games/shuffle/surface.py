"""The shuffle table seen from above: where it lies in the scene, and how it is painted."""

from math import degrees
from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from engine.games.shuffle import table
from engine.games.shuffle.table import BANDS, EDGE, FOUL_LINE, RINGS, Point, Zone, middle, polar
from ui.art.inks import CREAM, GOLD, INK, Ink, mix, paint_rounded, paint_with, placed, polygon, star
from ui.art.lettering import draw_text, text_width

SCALE: Final = 0.83  # of the scene to a millimetre
HOME: Final = QPointF(500, 570)
ZONE_COLOURS: Final = {
    Zone.INFIELD: "#4f9f54",
    Zone.SINGLE: "#cfe6b4",
    Zone.DOUBLE: "#f6edcb",
    Zone.TRIPLE: "#f3cf7e",
    Zone.GUTTER: "#4d3526",
}
_FOUL_GRASS: Final = "#2f7444"
_WOOD: Final = "#d9a05b"
_EDGE_WOOD: Final = "#8a5a3a"
_DIRT: Final = "#d3a067"
_RAIL_WIDTH, _LEG = 11, 108


def on_scene(point: Point) -> QPointF:
    return HOME + QPointF(point[0], -point[1]) * SCALE


def paint_table(painter: QPainter) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    top = _table_top()
    _paint_frame(painter, top)
    _paint_rails(painter)
    paint_with(painter, _FOUL_GRASS)
    painter.drawPath(top)
    for zone, (_, outer) in reversed(RINGS.items()):
        paint_with(painter, ZONE_COLOURS[zone], _WOOD if zone is Zone.GUTTER else INK, 0.8)
        painter.drawPath(_fan(outer))
    _paint_infield(painter)
    _paint_lettering(painter)
    for coin in map(on_scene, table.COINS):
        radius = table.COIN_RADIUS * SCALE
        paint_with(painter, GOLD, mix(GOLD, "white", 0.6), 1.2)
        painter.drawEllipse(coin, radius, radius)
        paint_with(painter, mix(GOLD, INK, 0.5))
        painter.drawPolygon(star(coin.x(), coin.y(), radius * 0.72, radius * 0.3))
    painter.restore()


def band_outline(zone: Zone) -> QPainterPath:
    inner, outer = (QPointF(radius, radius) * SCALE for radius in RINGS[zone])
    path, far = QPainterPath(), QRectF(HOME - outer, HOME + outer)
    path.arcMoveTo(far, 90 - FOUL_LINE)
    path.arcTo(far, 90 - FOUL_LINE, 2 * FOUL_LINE)
    path.arcTo(QRectF(HOME - inner, HOME + inner), 90 + FOUL_LINE, -2 * FOUL_LINE)
    path.closeSubpath()
    return path


def _fan(radius: float, half_angle: float = FOUL_LINE) -> QPainterPath:
    reach = QPointF(radius, radius) * SCALE
    path = QPainterPath(HOME)
    path.arcTo(QRectF(HOME - reach, HOME + reach), 90 - half_angle, 2 * half_angle)
    path.closeSubpath()
    return path


def _table_top() -> QPainterPath:
    top = QPainterPath()
    top.addPolygon(QPolygonF([*map(on_scene, table.RAIL), HOME]))
    return top.united(_fan(EDGE, table.bearing_to(table.RAIL[-1])))


def _paint_frame(painter: QPainter, top: QPainterPath) -> None:
    """The table's shadow on the lawn, its legs, and the thickness of its top."""
    paint_with(painter, QColor(10, 40, 24, 110))
    painter.drawPath(top.translated(0, _LEG + 14))
    for way in (-1, 1):
        for along in (300, 640):
            hip = on_scene(polar(way * (FOUL_LINE + 1), along))
            paint_rounded(painter, QRectF(hip.x() - 13, hip.y(), 26, _LEG + 30), 5, _WOOD, INK, 2.5)
            painter.fillRect(QRectF(hip.x() + 4, hip.y(), 8, _LEG + 28), QColor(_EDGE_WOOD))
    for drop, ink, width in ((20, INK, 24), (20, _EDGE_WOOD, 19), (0, INK, 9), (0, _WOOD, 4)):
        paint_with(painter, ink, ink, width)
        painter.drawPath(top.translated(0, drop))


def _paint_rails(painter: QPainter) -> None:
    """Centred on their inner face; the table top then covers the inner half."""
    rail = QPolygonF([*map(on_scene, table.RAIL)])
    for colour, width in ((INK, _RAIL_WIDTH + 1.5), (_WOOD, _RAIL_WIDTH)):
        paint_with(painter, None, colour, 2 * width)
        painter.drawPolyline(rail)


def _paint_infield(painter: QPainter) -> None:
    depth = RINGS[Zone.INFIELD][1]
    for stripe in range(1, 6):  # mown in arcs
        paint_with(painter, mix(ZONE_COLOURS[Zone.INFIELD], "white", 0.06 * (stripe % 2)))
        painter.drawPath(_fan(depth - 40 * stripe))
    bases = [*map(on_scene, table.BASES)]
    paint_with(painter, None, _DIRT, 20)
    painter.drawPolygon(QPolygonF([HOME, *bases]))
    paint_with(painter, _DIRT)
    for place in (HOME, *bases, on_scene(table.POSITIONS[1].point)):
        painter.drawEllipse(place, 24, 24)
    paint_with(painter, None, CREAM, 2)
    for bearing in (-FOUL_LINE, FOUL_LINE):
        painter.drawLine(QLineF(HOME, on_scene(polar(bearing, EDGE - 2))))
    paint_with(painter, CREAM, mix(_DIRT, "black", 0.3), 1)
    painter.drawPolygon(polygon((-13, -13), (13, -13), (13, 4), (0, 17), (-13, 4)).translated(HOME))
    for base in bases:
        painter.drawPolygon(polygon((0, -13), (13, 0), (0, 13), (-13, 0)).translated(base))
    paint_with(painter, None, mix(INK, CREAM, 0.45), 0.8)
    for pose in table.POSITIONS.values():  # so that a bumped fielder is seen to be out of place
        painter.drawEllipse(on_scene(pose.point), 3, 3)


def _paint_lettering(painter: QPainter) -> None:
    """All is written on both sides, clear of the fielders, so an aim line never hides it."""
    faint = mix(ZONE_COLOURS[Zone.GUTTER], CREAM, 0.8)
    for side in (-1, 1):
        for band, size in zip(BANDS, (24, 22, 20), strict=True):
            _write(painter, band.upper(), 37.5 * side, middle(band), size, INK)
        _write(painter, "STRIKE", 37 * side, 425, 22, CREAM)
        _write(painter, "GUTTER", 17 * side, 606, 20, faint)
        _write(painter, "OUT", 17 * side, 575, 28, faint)
    for coin in table.COINS:
        _write(painter, "HOME RUN", table.bearing_to(coin), 608, 20, GOLD)


def _write(
    painter: QPainter, words: str, bearing: float, radius: float, size: float, colour: Ink
) -> None:
    """Letter by letter round an arc, to stay inside a narrow band."""
    for count, letter in enumerate(words):
        along = text_width(words[: count + 1], size, "bold") - text_width(letter, size, "bold") / 2
        turn = bearing + degrees((along - text_width(words, size, "bold") / 2) / (radius * SCALE))
        with placed(painter, on_scene(polar(turn, radius)), turn=turn):
            draw_text(painter, QRectF(-20, -20, 40, 40), letter, size, colour, "bold")
