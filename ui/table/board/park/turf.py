"""The ground: grass, worn dirt, chalk and the bases. It is worked out in feet, and projected."""

from cmath import rect
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from math import radians, sin, tau
from random import Random
from typing import Final

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPolygonF

from ui.art.inks import Ink, mix, paint_with
from ui.table.board.park.daylight import Lighting
from ui.table.board.park.fence import fence_posts
from ui.table.board.park.layout import Park
from ui.table.board.park.parts import paint_part, point
from ui.table.plan.ground import (
    BASES,
    BENCHES,
    FENCE,
    HEIGHT,
    HOME,
    INFIELDERS,
    MOUND,
    POSITIONS,
    WIDTH,
    Spot,
    between,
    feet_of,
    project,
    size_at,
)

Outline = list[complex]  # in feet

_CHALK, _DEEP_GREEN, _STRAW, _UMBER = "#fffdf6", "#14583a", "#e3dc72", "#7a4420"
_STRIPE: Final = 13  # feet that the mower cuts at once
_INSIDE: Final = Qt.FillRule.OddEvenFill
_BASES: Final = [feet_of(base) for base in BASES]


def paint_turf(painter: QPainter, area: QRectF, park: Park, lighting: Lighting) -> None:
    _paint_grass(painter, area, park, lighting)
    bare = _paint_dirt(painter, park, lighting)
    _paint_mound(painter, park, lighting)
    _paint_chalk(painter, lighting)
    _scatter(painter, area, park, lighting, bare)
    paint_part(painter, "plate", lighting, HOME, size_at(HOME))
    for base in BASES[1:4]:
        paint_part(painter, "base", lighting, base, size_at(base) * 0.95)


def paint_lawn(painter: QPainter, area: QRectF, park: Park, lighting: Lighting) -> None:
    _paint_grass(painter, area, park, lighting)
    _scatter(painter, area, park, lighting, ())


def paint_weeds(painter: QPainter, area: QRectF, park: Park, lighting: Lighting) -> None:
    """They grow along the foot of the fence."""
    luck = Random(3)
    for left, right in pairwise(fence_posts()):
        for _ in range(0 if park.groomed else 6):
            place, size = between(left, right, luck.random()) + 3j, luck.uniform(0.6, 1.15)
            green = mix(park.grass, _DEEP_GREEN, luck.choice((0.2, 0.45)))
            if area.contains(point(place)):
                paint_part(painter, "tuft", lighting, place, size, green)


def _shape(feet: Iterable[complex]) -> QPolygonF:
    return QPolygonF([point(project(each)) for each in feet])


def _faint(colour: str, opacity: float) -> QColor:
    ink = QColor(colour)
    ink.setAlphaF(opacity)
    return ink


def _fill(painter: QPainter, ink: Ink, shapes: Iterable[QPolygonF]) -> None:
    paint_with(painter, ink)
    for shape in shapes:
        painter.drawPolygon(shape)


def _wobble(along: float) -> float:
    """Between -1 and 1, with no pattern that the eye can find."""
    return (sin(along * 0.31) + sin(along * 0.73 + 1) + 0.7 * sin(along * 1.9 + 2)) / 2.7


def _patch(centre: complex, radius: float, rough: float, stretch: float = 1) -> Outline:
    outline = []
    for step in range(steps := min(round(5 * radius), 48)):
        turn = tau * step / steps
        uneven = sin(3 * turn + centre.real) + sin(7 * turn + centre.imag) + sin(13 * turn) / 2
        reach = rect(radius + rough * uneven / 2.5, turn)
        outline.append(centre + complex(reach.real * stretch, reach.imag))
    return outline


def _strip(start: complex, end: complex, half: float, rough: float) -> Outline:
    length = abs(end - start)
    way, steps = (end - start) / length, range(0, round(length) + 1, 2)
    left = [start + way * (feet + 1j * (half + rough * _wobble(feet + end.real))) for feet in steps]
    right = [start + way * (feet - 1j * (half + rough * _wobble(feet + 40))) for feet in steps]
    return left + right[::-1]


@cache
def _bare_ground(groomed: bool, spread: float) -> list[Outline]:
    rough = 0.0 if groomed else 1.0
    outlines = [_strip(*ends, 4.4 + spread, 1.1 * rough) for ends in pairwise(_BASES)]
    outlines.append(_patch(1j, 15.5 + spread, rough, 1.85))
    outlines += [_patch(base, 12 + spread, 1.6 * rough) for base in _BASES[1:4]]
    outlines.append(_patch(feet_of(MOUND), 11 + spread, rough, 1.2))
    if groomed:
        arc = [60j + rect(92 + spread, radians(turn)) for turn in range(18, 163, 4)]
        return [*outlines, [_BASES[1], *arc, _BASES[3], _BASES[2]]]
    worn = [feet_of(POSITIONS[number]) for number in INFIELDERS]
    outlines += [_patch(place, 8 + spread, 1.8, 1.3) for place in worn]
    for bench in BENCHES:
        front = feet_of(complex((bench.left + bench.right) / 2, bench.bottom + 8))
        outlines.append(_patch(front, 4 + spread, 0.7, 4))
    return outlines


def _paint_grass(painter: QPainter, area: QRectF, park: Park, lighting: Lighting) -> None:
    posts = fence_posts()
    foot = area.bottom() * 1j + 9j
    field = QPolygonF([point(p) for p in (posts[0].real + foot, *posts, posts[-1].real + foot)])
    green = QLinearGradient(0, posts[len(posts) // 2].imag, 0, HEIGHT)
    green.setColorAt(0, lighting.on(mix(park.grass, _STRAW, 0.3)))
    green.setColorAt(1, lighting.on(mix(park.grass, _DEEP_GREEN, 0.2)))
    paint_with(painter, None)
    painter.setBrush(green)
    painter.drawPolygon(field)
    for way in (1 + 1j, -1 + 1j) if park.groomed else (1 + 1j,):
        _fill(painter, _faint(lighting.on(_DEEP_GREEN), 0.09), _mown_stripes(way / abs(way)))
    luck = Random(5)
    for colour in () if park.groomed else (_STRAW, _DEEP_GREEN):
        places = [rect(luck.uniform(25, 200), luck.uniform(0, tau / 2)) for _ in range(16)]
        patches = [_shape(_patch(place, luck.uniform(4, 9), 2.2, 1.7)) for place in places]
        _fill(painter, _faint(lighting.on(colour), 0.2 if colour == _STRAW else 0.08), patches)
    if park.groomed:
        paint_with(painter, None, lighting.on(mix(park.dirt, _UMBER, 0.15)), 26)
        painter.drawPolyline(QPolygonF([point(post) for post in posts]))
    reach = (8 + 15j) * lighting.daylight.value.shadows
    shadow = [*posts, *(post + reach * size_at(post) for post in reversed(posts))]
    _fill(painter, _faint("#10321c", 0.22), [QPolygonF([point(place) for place in shadow])])


def _mown_stripes(way: complex) -> Iterable[QPolygonF]:
    """They run from one foul line to the fence, alongside the other."""
    across = complex(-way.real, way.imag)
    for near in range(_STRIPE, round(FENCE) - _STRIPE, 2 * _STRIPE):
        edges = [(across * feet, (FENCE**2 - feet**2) ** 0.5) for feet in (near, near + _STRIPE)]
        (first, first_length), (second, second_length) = edges
        yield _shape([first, first + way * first_length, second + way * second_length, second])


def _paint_dirt(painter: QPainter, park: Park, lighting: Lighting) -> list[QPolygonF]:
    """It lies a little below the grass, which leaves a dark lip. Gives the shapes that are bare."""
    if not park.groomed:
        trampled = map(_shape, _bare_ground(False, 1.7))
        _fill(painter, lighting.on(mix(park.grass, _STRAW, 0.45)), trampled)
    bare = [_shape(outline) for outline in _bare_ground(park.groomed, 0)]
    lip = [shape.translated(0, -2.2) for shape in bare]
    _fill(painter, lighting.on(mix(park.dirt, _UMBER, 0.42)), lip)
    _fill(painter, lighting.on(park.dirt), bare)
    trodden = [_strip(*ends, 1.7, 0.9) for ends in pairwise(_BASES)]
    trodden += [_patch(base, 7.5, 1.6) for base in _BASES[1:4]] + [_patch(1j, 11, 1.4, 1.9)]
    _fill(painter, lighting.on(mix(park.dirt, "#fff0cf", 0.22)), map(_shape, trodden))
    scuffs = [_shape(_patch(way * 15 + 0j, 2.8, 0.6, 2.2)) for way in (-1, 1)]
    _fill(painter, _faint(lighting.on(_UMBER), 0.16), scuffs)
    return bare


def _paint_mound(painter: QPainter, park: Park, lighting: Lighting) -> None:
    for drop, across, tint, share in ((7, 58, _UMBER, 0.2), (1, 50, "#fff0cf", 0.28)):
        paint_with(painter, lighting.on(mix(park.dirt, tint, share)))
        painter.drawEllipse(point(MOUND + drop * 1j), across, across * 0.3)
    paint_with(painter, lighting.on(_CHALK), lighting.on("#7a5a3a"), 1.2)
    painter.drawRoundedRect(QRectF(MOUND.real - 21, MOUND.imag - 3, 42, 6), 1.5, 1.5)


def _paint_chalk(painter: QPainter, lighting: Lighting) -> None:
    lines = [_strip(way * 15, way * FENCE, 0.42, 0.12) for way in (1j**0.5, 1j**1.5)]
    _fill(painter, _faint(lighting.on(_CHALK), 0.92), map(_shape, lines))
    paint_with(painter, None, _faint(lighting.on(_CHALK), 0.85), 3)
    for way in (-1, 1):
        corners = (6.6 - 5j, 24 - 5j, 24 + 6j, 6.6 + 6j)
        painter.drawPolygon(_shape(complex(way * c.real, c.imag) for c in corners))


def _scatter(
    painter: QPainter, area: QRectF, park: Park, lighting: Lighting, bare: Sequence[QPolygonF]
) -> None:
    """Pebbles on the dirt, and tufts and flowers on the grass."""
    luck = Random(8)
    dirt = [(shape.boundingRect(), shape) for shape in bare]
    greens = [mix(park.grass, _DEEP_GREEN, 0.36), mix(park.grass, _STRAW, 0.4)]
    for _ in range(170 if park.groomed else 520):
        place: Spot = complex(luck.uniform(-200, WIDTH + 200), luck.uniform(240, HEIGHT))
        kind, size = luck.random(), size_at(place) * luck.uniform(0.3, 0.58)
        feet, at = feet_of(place), point(place)
        if abs(feet) > FENCE - 12 or not area.contains(at):
            continue
        if any(box.contains(at) and shape.containsPoint(at, _INSIDE) for box, shape in dirt):
            paint_part(painter, "pebbles", lighting, place, size * 1.2, flipped=kind > 0.5)
        elif kind < 0.2 and abs(feet.real) > feet.imag + 8 and not park.groomed:
            petals = "#ffffff" if kind < 0.13 else "#ffe14d"
            paint_part(painter, "daisies", lighting, place, size * 1.3, petals)
        else:
            paint_part(painter, "tuft", lighting, place, size, greens[kind > 0.65], kind < 0.4)
