"""Finding grass on which dice can come to rest without hiding anybody."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import ceil, floor
from random import Random
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF

from ui.table.plan.camera import Filming, Shot, seen_at
from ui.table.plan.ground import BALLPLAYER, BATTERS_SPOT, HEIGHT, MOUND, WIDTH, Spot, size_at
from ui.table.plan.plan import Plan
from ui.table.plan.tracks import Track

_GRID: Final = 28
_HIGHEST: Final = 352  # that the middle of a die may lie, and still be on the grass
_GLANCES: Final = (-0.9, -0.7, -0.5, -0.3, -0.15, 0.4, 0.9)  # seconds from the deciding moment
_OVERLAY, _DECIDING, _IN_PLAY, _PASSING = 30.0, 2.0, 1.2, 0.25  # the cost of hiding each
_HALF_WIDTH, _BAT, _SIGN = 27, 18, 36
_TAG_HEIGHT, _TAG_LETTER = 28, 10
# The cost of being a whole park away from the mound, and the most that chance adds to a place's.
_FAR, _WHIM = 0.4, 0.12


class Obstacle(NamedTuple):
    """A part of the scene that should stay in view."""

    left: float
    top: float
    right: float
    bottom: float


# A pitch is thrown while its die is, which would hide it on the way here.
_PAST_THE_MOUND, _A_PITCH = Obstacle(-WIDTH, 0, MOUND.real, HEIGHT), 0.25

Obstacles = dict[Obstacle, float]  # each with the cost of hiding it


def overlays_as_obstacles(boxes: Iterable[QRectF]) -> Obstacles:
    return {Obstacle(box.left(), box.top(), box.right(), box.bottom()): _OVERLAY for box in boxes}


def cast_as_obstacles(plan: Plan, time: float, shot: Shot) -> Obstacles:
    return {part: _DECIDING for pawn in plan.pawns for part in _figure(pawn, time, shot)}


def play_as_obstacles(plan: Plan, filming: Filming, start: float, end: float) -> Obstacles:
    """All that is seen between these times, and above all at the moment that decides the play."""
    found = cast_as_obstacles(plan, plan.moment, filming.at(plan.moment))

    def add(obstacle: Obstacle, cost: float) -> None:
        found[obstacle] = found.get(obstacle, 0) + cost

    if plan.moment < start + _A_PITCH:
        add(_PAST_THE_MOUND, _PASSING)
    for time in {start, *(min(max(plan.moment + offset, start), end) for offset in _GLANCES)}:
        shot = filming.at(time)
        for pawn in plan.pawns:
            in_the_play = pawn.outfit.named and time < plan.moment
            for part in _figure(pawn, time, shot):
                add(part, _DECIDING if time == start else _IN_PLAY if in_the_play else _PASSING)
        add(_around(shot.shows(seen_at(plan.ball.at(time))), _SIGN), _IN_PLAY)
    for effect in plan.effects:
        if effect.height and effect.start < end:
            spot = effect.follows.at(effect.start).spot if effect.follows else effect.spot
            place = spot - 1j * effect.height * size_at(spot)
            add(_around(filming.at(effect.start).shows(place), _SIGN), _DECIDING)
    return found


def clearest(seen: QRectF, box: QRectF, obstacles: Obstacles, luck: Random) -> QPointF:
    """Where to put something that covers `box` about its place. The infield is preferred."""
    costs = defaultdict[tuple[int, int], float](float)
    for (left, top, right, bottom), cost in obstacles.items():
        rows = list(_overlaps(top, bottom, box.top(), box.bottom()))
        for column, across in _overlaps(left, right, box.left(), box.right()):
            for row, down in rows:
                costs[column, row] += cost * across * down

    def cost_of(cell: tuple[int, int]) -> float:
        far = abs(complex(*cell) * _GRID - MOUND) / seen.width()
        return costs[cell] + _FAR * far + _WHIM * luck.random()

    columns = _cells(seen.left() - box.left(), seen.right() - box.right())
    rows_seen = _cells(_HIGHEST, seen.bottom() - box.bottom())
    return QPointF(*min(((c, r) for c in columns for r in rows_seen), key=cost_of)) * _GRID


def is_clear(box: QRectF, obstacles: Obstacles) -> bool:
    """But for its very edges."""
    core = box.adjusted(10, 10, -10, -10)
    return not any(core.intersects(QRectF(QPointF(*o[:2]), QPointF(*o[2:]))) for o in obstacles)


def _cells(low: float, high: float) -> range:
    return range(ceil(low / _GRID), floor(high / _GRID) + 1)


def _overlaps(low: float, high: float, before: float, after: float) -> Iterator[tuple[int, float]]:
    """Each cell at which the two spans meet, and the share of the shorter that is covered."""
    lesser = min(high - low, after - before) or 1
    for cell in _cells(low - after, high - before):
        yield cell, (min(high, cell * _GRID + after) - max(low, cell * _GRID + before)) / lesser


def _figure(pawn: Track, time: float, shot: Shot) -> Iterator[Obstacle]:
    """The body, and any name tag: under the feet, or beside the pitcher's."""
    spot, outfit = pawn.at(time).spot, pawn.outfit_at(time)
    feet, size = shot.shows(spot), size_at(spot) * shot.zoom
    x, y, half = feet.real, feet.imag, _HALF_WIDTH * size
    bat = _BAT * size if spot == BATTERS_SPOT else 0
    yield Obstacle(x - half - bat, y - BALLPLAYER * size, x + half, y)
    if outfit.named:
        width, height = _TAG_LETTER * len(outfit.tag) * shot.zoom, _TAG_HEIGHT * shot.zoom
        left, top = (x + half, y - height / 2) if spot == MOUND else (x - width / 2, y)
        yield Obstacle(left, top, left + width, top + height)


def _around(place: Spot, reach: float) -> Obstacle:
    return Obstacle(place.real - reach, place.imag - reach, place.real + reach, place.imag + reach)
