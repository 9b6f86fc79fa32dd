"""The colours and the few strokes that every picture is made of."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from math import cos, pi, radians, sin
from typing import Final

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPaintDevice, QPainter, QPainterPath, QPen, QPolygonF

CREAM: Final = "#fbf4e2"
INK: Final = "#26211c"
GREEN: Final = "#173f2e"
RED: Final = "#c0392b"
NAVY: Final = "#1f4e8c"
GOLD: Final = "#e9b23c"
GRASS: Final = "#2f7a4d"
SAND: Final = "#e3d7b8"
FADED: Final = "#6f6555"

SHADOW: Final = QColor(0, 0, 0, 70)

Ink = QColor | str

_ROUND_PEN: Final = QPen()
_ROUND_PEN.setCapStyle(Qt.PenCapStyle.RoundCap)
_ROUND_PEN.setJoinStyle(Qt.PenJoinStyle.RoundJoin)


@lru_cache(maxsize=2048)
def mix(colour: str, other: str, share: float) -> str:
    """A solid tint, since some printers turn a page with transparency into a bitmap."""
    a, b = QColor(colour), QColor(other)
    pairs = ((a.red(), b.red()), (a.green(), b.green()), (a.blue(), b.blue()))
    red, green, blue = (round(start + (end - start) * share) for start, end in pairs)
    return QColor(red, green, blue).name()


@lru_cache(maxsize=256)
def ink_on(background: str) -> str:
    """Whichever of ink and cream reads better on it."""
    colour = QColor(background)
    brightness = 0.299 * colour.red() + 0.587 * colour.green() + 0.114 * colour.blue()
    return INK if brightness > 145 else CREAM


def pen(colour: Ink, width: float, style: Qt.PenStyle | None = None) -> QPen:
    """With round ends and corners, and solid unless given a `style`."""
    made = QPen(_ROUND_PEN)  # copying is quicker than handing Qt its enums again
    made.setColor(colour)
    made.setWidthF(width)
    if style:
        made.setStyle(style)
    return made


def paint_with(
    painter: QPainter, fill: Ink | None, line: Ink | None = None, width: float = 1
) -> None:
    """Set the brush and the pen; None leaves one out."""
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else QColor(fill))
    if line is None:
        painter.setPen(Qt.PenStyle.NoPen)
    else:
        painter.setPen(pen(line, width))


def paint_rounded(
    painter: QPainter,
    box: QRectF,
    radius: float,
    fill: Ink | None,
    line: Ink | None = None,
    width: float = 1,
) -> None:
    """A box with round corners. The brush and the pen stay set."""
    paint_with(painter, fill, line, width)
    painter.drawRoundedRect(box, radius, radius)


def smooth_painter(device: QPaintDevice) -> QPainter:
    painter = QPainter(device)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


@contextmanager
def placed(painter: QPainter, at: QPointF, scale: float = 1, turn: float = 0) -> Iterator[None]:
    """Draw about `at` as the origin, scaled, and turned clockwise by so many degrees."""
    painter.save()
    painter.translate(at)
    painter.scale(scale, scale)
    painter.rotate(turn)
    try:
        yield
    finally:
        painter.restore()


@contextmanager
def canvas(painter: QPainter, rect: QRectF, width: float, height: float) -> Iterator[None]:
    """Draw on a `width` by `height` canvas, as large as fits in the middle of `rect`."""
    scale = min(rect.width() / width, rect.height() / height)
    with placed(painter, rect.center(), scale):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(-width / 2, -height / 2)
        yield


def rounded_path(box: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(box, radius, radius)
    return path


def polygon(*corners: tuple[float, float]) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in corners])


def star(x: float, y: float, outer: float, inner: float, points: int = 5) -> QPolygonF:
    reaches = (outer, inner) * points
    turns = ((reach, step * pi / points) for step, reach in enumerate(reaches))
    return polygon(*((x + reach * sin(turn), y - reach * cos(turn)) for reach, turn in turns))


def paint_sunburst(painter: QPainter, panel: QRectF, colour: str, rays: str) -> None:
    painter.save()
    paint_with(painter, colour)
    painter.drawRect(panel)
    paint_with(painter, mix(colour, rays, 0.16))
    middle, reach = panel.center(), panel.width() + panel.height()
    edge = QPolygonF(panel)
    for degrees in range(0, 360, 30):
        turns = (radians(degrees - 7.5), radians(degrees + 7.5))
        ray = polygon((middle.x(), middle.y()))
        for turn in turns:
            ray.append(middle + QPointF(cos(turn), sin(turn)) * reach)
        painter.drawPolygon(ray.intersected(edge))
    painter.restore()
