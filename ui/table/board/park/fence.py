"""The fence round the outfield, and its foul poles."""

from bisect import bisect
from functools import cache
from itertools import cycle, pairwise
from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF, QTransform

from ui.table.board.park.daylight import Lighting
from ui.table.board.park.layout import Park
from ui.table.board.park.parts import paint_part, point
from ui.table.plan.ground import FENCE, Spot, between, size_at, spot

_PANEL_WIDTH, _PANEL_HEIGHT = 100, 72
_LARGER: Final = 1.16  # than a ballplayer beside it would be drawn
_WIDEST_BEARING: Final = 90


@cache
def fence_posts() -> tuple[Spot, ...]:
    """Where each panel meets the next, from left to right."""
    right = [spot(0, FENCE)]
    for third in range(_WIDEST_BEARING * 3):
        place = spot(third / 3, FENCE)
        if abs(place - right[-1]) >= _PANEL_WIDTH * _LARGER * size_at(place):
            right.append(place)
    left = [complex(2 * right[0].real - post.real, post.imag) for post in right[:0:-1]]
    return (*left, *right)


def fence_top(x: float) -> Spot:
    """The top of the rail, so far across the park."""
    posts = fence_posts()
    panel = bisect(posts, x, key=lambda post: post.real)
    left, right = posts[panel - 1 : panel + 1]
    return between(_top(left), _top(right), (x - left.real) / (right - left).real)


def inside_the_fence(area: QRectF) -> QPainterPath:
    """The field and the fence, as far down as this area goes."""
    tops, foot = [_top(post) for post in fence_posts()], area.bottom() * 1j + 1j
    path = QPainterPath()
    path.addPolygon(QPolygonF([*map(point, (tops[0].real + foot, *tops, tops[-1].real + foot))]))
    return path


def paint_fence(painter: QPainter, area: QRectF, park: Park, lighting: Lighting) -> None:
    for panel, (left, right) in zip(cycle(park.fence), pairwise(fence_posts())):
        if right.real < area.left() or left.real > area.right():
            continue
        corners = (left, right, _top(right), _top(left))
        painter.save()
        painter.setTransform(_panel_on(corners), combine=True)
        paint_part(painter, f"fence-{panel}", lighting, paint=park.fence_paint)
        painter.restore()
    for bearing in (-45, 45):
        foot = spot(bearing, FENCE) + 2j
        paint_part(
            painter, "foul-pole", lighting, foot, _LARGER * size_at(foot), flipped=bearing > 0
        )


def _top(foot: Spot) -> Spot:
    return foot - 1j * _PANEL_HEIGHT * _LARGER * size_at(foot)


def _panel_on(corners: tuple[Spot, Spot, Spot, Spot]) -> QTransform:
    """It lines the rail up with its neighbours'. The small step at its foot is lost in weeds."""
    left, right, top_right, top_left = corners
    along = (top_right - top_left) / _PANEL_WIDTH
    tall = max((left - top_left).imag, (right - top_right).imag)
    return QTransform(
        along.real, along.imag, 0, tall / _PANEL_HEIGHT, top_left.real, top_left.imag + tall
    )
