"""All that stands still, from the sky to the benches, painted from back to front."""

from collections.abc import Iterable, Sequence
from math import ceil, floor
from random import Random
from typing import Final

from msgspec.structs import astuple, replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QRadialGradient

from ui.art.inks import mix, paint_with
from ui.table.board.park.daylight import Daylight, Lighting
from ui.table.board.park.fence import inside_the_fence, paint_fence
from ui.table.board.park.layout import Landmark, Park
from ui.table.board.park.parts import paint_part, point
from ui.table.board.park.turf import paint_lawn, paint_turf, paint_weeds
from ui.table.plan.ground import BENCHES, HOME, MOUND, WIDTH, Spot

_HORIZON, _OVERHEAD = 165, -440
_HORIZON_REPEATS_AT: Final = 799  # a hair less than its parts' width, so that no seam shows
_LAMP_HEIGHT: Final = 232
_SUN, _MOON = 560 + 128j, 965 + 26j
_CLOUDS: Final = (
    Landmark("cloud", 180, 108, 0.85),
    Landmark("cloud-long", 520, 118, 0.8),
    Landmark("cloud", 800, 104, 0.7, flipped=True),
    Landmark("cloud-long", 1130, 70, 1.0),
    Landmark("cloud-long", -90, 40, 1.1),
    Landmark("cloud", 330, -14, 1.0, flipped=True),
    Landmark("cloud", 1090, -70, 1.4),
    Landmark("cloud-long", 720, -100, 1.3),
    Landmark("cloud", 110, -120, 1.5),
    Landmark("cloud-long", 450, -230, 1.4),
    Landmark("cloud", 860, -290, 1.7, flipped=True),
    Landmark("cloud", 190, -370, 1.2),
)


def paint_scenery(
    painter: QPainter, area: QRectF, park: Park, daylight: Daylight, colours: Sequence[str]
) -> None:
    """Fill this area of the scene. The benches are in the two sides' colours."""
    painter.save()
    on_field = Lighting(daylight)
    _paint_beyond_the_fence(painter, area, park, daylight)
    _paint_props(painter, area, park.stands, on_field)
    paint_turf(painter, area, park, on_field)
    _paint_benches(painter, colours, on_field)
    _paint_fence_and_light(painter, area, park, daylight)
    painter.restore()


def paint_yard(painter: QPainter, area: QRectF, park: Park, daylight: Daylight) -> None:
    """The same park with no diamond and no bleachers, for a game that brings its own table."""
    painter.save()
    _paint_beyond_the_fence(painter, area, park, daylight)
    paint_lawn(painter, area, park, Lighting(daylight))
    _paint_fence_and_light(painter, area, park, daylight)
    painter.restore()


def _paint_beyond_the_fence(
    painter: QPainter, area: QRectF, park: Park, daylight: Daylight
) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    _paint_sky(painter, area, daylight)
    _paint_horizon(painter, area, park, Lighting(daylight, True, 0.2))
    _paint_props(painter, area, park.lamps, Lighting(daylight, True, 0.05))
    _paint_props(painter, area, park.skyline, Lighting(daylight, True, 0.1))


def _paint_fence_and_light(painter: QPainter, area: QRectF, park: Park, daylight: Daylight) -> None:
    paint_fence(painter, area, park, Lighting(daylight))
    paint_weeds(painter, area, park, Lighting(daylight))
    _shade_edges(painter, area, daylight)
    for lamp in park.lamps if daylight.value.lamps_lit else ():
        _glow(painter, complex(lamp.x, lamp.y - _LAMP_HEIGHT * lamp.size), 130, "#fff6cf")


def _paint_props(
    painter: QPainter, area: QRectF, props: Iterable[Landmark], lighting: Lighting
) -> None:
    near = area.adjusted(-250, 0, 250, 300)
    for part, x, y, size, paint, flipped in map(astuple, props):
        if near.contains(x, y):
            paint_part(painter, part, lighting, complex(x, y), size, paint, flipped)


def _paint_sky(painter: QPainter, area: QRectF, daylight: Daylight) -> None:
    sky = QLinearGradient(0, _OVERHEAD, 0, _HORIZON)
    for share, colour in zip((0.1, 0.72, 1), daylight.value.sky, strict=True):
        sky.setColorAt(share, colour)
    painter.fillRect(QRectF(area.topLeft(), QPointF(area.right(), HOME.imag)), sky)
    if daylight is Daylight.SUNSET:
        _glow(painter, _SUN, 260, "#fff0b0")
        paint_with(painter, "#fff6cf")
        painter.drawEllipse(point(_SUN), 34, 34)
    elif daylight is Daylight.NIGHT:
        luck = Random(6)
        paint_with(painter, "#f4f1d8")
        for _ in range(190):
            star = QPointF(luck.uniform(-300, WIDTH + 300), luck.uniform(-520, 130))
            painter.drawEllipse(star, *[luck.uniform(0.5, 1.6)] * 2)
        paint_part(painter, "moon", Lighting(), _MOON)
    clouds = (replace(cloud, paint=daylight.value.clouds) for cloud in _CLOUDS)
    _paint_props(painter, area, clouds, Lighting())


def _paint_horizon(painter: QPainter, area: QRectF, park: Park, lighting: Lighting) -> None:
    """Below it is plain ground, which a wide window sees where the fence comes nearer."""
    last = park.horizon[-1]
    ground = QRectF(area.left(), last.y - 1, area.width(), HOME.imag - last.y)
    painter.fillRect(ground, QColor(lighting.on(mix(last.paint, "#0d3f45", 0.18))))
    for part, x, y, size, paint, _ in map(astuple, park.horizon):
        step = _HORIZON_REPEATS_AT * size
        first, final = ((edge - x) / step for edge in (area.left(), area.right()))
        for copy in range(ceil(first - 0.5), floor(final + 0.5) + 1):
            paint_part(painter, part, lighting, complex(x + copy * step, y), size, paint)


def _paint_benches(painter: QPainter, colours: Sequence[str], lighting: Lighting) -> None:
    for (left, _, right, bottom), colour in zip(BENCHES, colours, strict=True):
        paint_part(
            painter, "bench", lighting, complex((left + right) / 2, bottom + 1), 0.89, colour
        )
    paint_part(painter, "bucket", lighting, complex(BENCHES[0].right + 22, BENCHES[0].bottom), 1)
    paint_part(painter, "bats", lighting, complex(BENCHES[1].left - 50, BENCHES[1].bottom), 1.2)


def _shade_edges(painter: QPainter, area: QRectF, daylight: Daylight) -> None:
    """It draws the eye to the infield, and at night is where the lamps do not reach."""
    dark, clear = QColor(*daylight.value.edges), QColor(*daylight.value.edges[:3], 0)
    shade = QRadialGradient(0, 0, 900)
    shade.setColorAt(0.48, clear)
    shade.setColorAt(1, dark)
    painter.save()
    painter.setClipPath(inside_the_fence(area))
    painter.translate(point(MOUND - 40j))
    painter.scale(1, 0.46)
    painter.fillRect(painter.clipBoundingRect(), shade)
    painter.restore()


def _glow(painter: QPainter, centre: Spot, radius: float, colour: str) -> None:
    glow, ink = QRadialGradient(point(centre), radius), QColor(colour)
    for share, opacity in ((0, 0.85), (0.25, 0.38), (0.6, 0.1), (1, 0)):
        ink.setAlphaF(opacity)
        glow.setColorAt(share, ink)
    paint_with(painter, None)
    painter.setBrush(glow)
    painter.drawEllipse(point(centre), radius, radius)
