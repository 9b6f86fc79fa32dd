"""The motion of a die, planned backwards from the face that it must come to rest on."""

from bisect import bisect_right
from collections.abc import Collection
from math import atan2, cos, degrees, hypot, pi, sin
from random import Random
from typing import Final, NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF
from PySide6.QtGui import QPainterPath, QQuaternion, QVector3D

from ui.table.board.dice.solids import EYE, UP, Solid
from ui.table.board.script import Bounce

_LONGEST_TRAVEL, _HOP, _ROCK, _FALL = 0.66, 0.25, 0.5, 0.13  # seconds
_TRAVELLING_HOPS: Final = ((0.4, 96), (0.76, 42), (1.0, 15))  # by when each ends, and its height
_HOP_HEIGHT, _WANDER = 24, 7
_ROLLING, _SPINNING = 470, 230  # degrees a second
_LEAN: Final = 27  # degrees either way, at the start of a teeter
_NEARER: Final = 0.22  # how much larger it is as it leaves the hand
_slowing: Final = QEasingCurve(QEasingCurve.Type.OutQuad).valueForProgress
_falling: Final = QEasingCurve(QEasingCurve.Type.InQuad).valueForProgress


class Attitude(NamedTuple):
    """Where a die is, and how it is turned."""

    place: QPointF
    turn: QQuaternion
    lift: float = 0  # off the table
    size: float = 1


class Teeter(NamedTuple):
    """When a die stops rolling to rock on an edge, and the facets that it had best rock towards."""

    start: float
    rivals: Collection[int]


def lying(solid: Solid, facet: int, yaw: float) -> QQuaternion:
    """Flat on the table with this facet on top, and so many degrees from straight."""
    return QQuaternion.fromAxisAndAngle(UP, yaw) * solid.facets[facet].upright


def on_its_corner(solid: Solid, yaw: float) -> QQuaternion:
    """It points at the eye, with no face before the others, so nobody takes it for a result."""
    corner = QQuaternion.rotationTo(solid.corners[0].normalized(), EYE)
    return QQuaternion.fromAxisAndAngle(EYE, yaw) * corner


def rolled(way: QPointF, degrees: float) -> QQuaternion:
    """The turn of anything that rolls this way across the table."""
    return QQuaternion.fromAxisAndAngle(QVector3D(-way.y(), way.x(), 0), degrees).normalized()


def length(way: QPointF) -> float:
    return hypot(way.x(), way.y())


class Tumble:
    """One die's throw. It bounces along a path, rolls on the spot, and tips over to `rest`."""

    def __init__(
        self,
        solid: Solid,
        path: QPainterPath,
        rest: Attitude,
        seconds: float,
        luck: Random,
        teeter: Teeter | None = None,
    ) -> None:
        self.rest, self.seconds, self._path = rest, seconds, path
        self._teeters = teeter is not None
        self._rolls_until = teeter.start if teeter else seconds
        hops = max(int((self._rolls_until - _LONGEST_TRAVEL) / _HOP + 0.5), 0)
        self._travel = min(self._rolls_until, _LONGEST_TRAVEL) if hops else self._rolls_until
        self._hops = [(end * self._travel, height) for end, height in _TRAVELLING_HOPS]
        each = (self._rolls_until - self._travel) / max(hops, 1)
        self._hops += [(self._travel + each * hop, _HOP_HEIGHT) for hop in range(1, hops + 1)]

        normal = _last_but_one(solid, rest.turn, teeter.rivals if teeter else (), luck)
        self._way = QPointF(normal.x(), normal.y()) / hypot(normal.x(), normal.y())
        self._balance = degrees(atan2(hypot(normal.x(), normal.y()), normal.z())) / 2
        travel = rest.place - path.pointAtPercent(0.5)
        askew = degrees(atan2(travel.y(), travel.x()) - atan2(normal.y(), normal.x()))
        self._askew = (askew + 180) % 360 - 180
        self._flung, self._spin = luck.uniform(160, 340), luck.choice((-1, 1)) * _SPINNING
        # Odd or even by chance, so that its last lean says nothing of its fall.
        self._rocks = int((seconds - self._rolls_until) / _ROCK) + luck.randint(1, 2)

    @property
    def bounces(self) -> list[Bounce]:
        """The last is its landing."""
        highest = _TRAVELLING_HOPS[0][1]
        knocks = [(time, (height / highest) ** 0.6) for time, height in self._hops]
        if self._teeters:
            knocks.append((self.seconds, 1.0))
        return [Bounce(time, self.at(time).place, hardness) for time, hardness in knocks]

    def at(self, time: float) -> Attitude:
        if time >= self.seconds:
            return self.rest
        gone, left = _slowing(time / self._travel), max(self._rolls_until - time, 0)
        tip = _ROLLING * left + self._flung * (1 - gone) + self._lean(time)
        spin = self._spin * left * min(left / _HOP, 1)
        turn = (
            QQuaternion.fromAxisAndAngle(UP, self._askew * (1 - gone))
            * rolled(self._way, -tip)
            * QQuaternion.fromAxisAndAngle(UP, spin)
            * self.rest.turn
        )
        wander = QPointF(cos(7 * left), sin(7 * left) / 2) * (_WANDER * min(left / _HOP, 1))
        aside = wander - self._way * (self._lean(time) * 0.2)
        place = self._path.pointAtPercent(gone) + aside * gone
        return Attitude(place, turn, self._lift(time), self.rest.size * (1 + _NEARER * (1 - gone)))

    def _lean(self, time: float) -> float:
        """Degrees from flat, in a teeter: it rocks less and less on an edge, and then falls."""
        if not self._teeters:
            return 0
        rocked = max(time - self._rolls_until, 0) / (self.seconds - self._rolls_until - _FALL)
        if rocked < 1:
            reach = _LEAN * self._balance / 45 * (1 - 0.6 * rocked)
            return self._balance - reach * sin(pi * self._rocks * rocked)
        return self._balance * (1 - _falling(1 - (self.seconds - time) / _FALL))

    def _lift(self, time: float) -> float:
        hop = bisect_right(self._hops, time, key=lambda each: each[0])
        if hop == len(self._hops):
            return 0
        start, (end, height) = self._hops[hop - 1][0] if hop else 0, self._hops[hop]
        return 4 * height * (time - start) * (end - time) / (end - start) ** 2


def _last_but_one(
    solid: Solid, turn: QQuaternion, preferred: Collection[int], luck: Random
) -> QVector3D:
    """The normal, at rest, of the side that is on top before the last. One to the side is best."""
    top = set(solid.facets[solid.top(turn)].corners)
    neighbours = {
        number: turn.rotatedVector(facet.normal)
        for number, facet in enumerate(solid.facets)
        if len(top & set(facet.corners)) == 2
    }
    best = max(neighbours, key=lambda n: (n in preferred, abs(neighbours[n].x()) + luck.random()))
    return neighbours[best]
