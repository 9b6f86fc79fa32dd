"""The motion of a die, planned backwards from the face that it must come to rest on."""

from collections.abc import Callable
from itertools import pairwise
from math import hypot, pi, sin
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QQuaternion, QVector3D

from ui.table.board.dice.solids import EYE, UP, Solid
from ui.table.board.script import ease_both

Path = Callable[[float], QPointF]  # where on the table, at each share of the way

_MOMENTS: Final = 32
_LANDS: Final = 0.84  # on its face, at this share of the time. After that it only rocks
_ROCK: Final = 9  # degrees
# When it strikes the table, as the sound of dice does, and how high it hops after each.
_HOPS: Final = ((0.0, 58), (0.31, 24), (0.55, 9), (0.73, 0))
_LET_GO: Final = 0.45  # by when it has forgotten how it was held


class Attitude(NamedTuple):
    """Where a die is, and how it is turned."""

    place: QPointF
    turn: QQuaternion
    lift: float = 0  # off the table
    size: float = 1

    def towards(self, other: "Attitude", share: float) -> "Attitude":
        if share >= 1:
            return other
        return Attitude(
            self.place + (other.place - self.place) * share,
            QQuaternion.slerp(self.turn, other.turn, share),
            self.lift + (other.lift - self.lift) * share,
            self.size + (other.size - self.size) * share,
        )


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


def rebounding(start: QPointF, travel: QPointF, walls: QRectF) -> Path:
    """A straight throw that comes back off the walls."""

    def between(at: float, low: float, span: float) -> float:
        return low + span - abs((at - low) % (2 * span) - span)

    def path(share: float) -> QPointF:
        x, y = (start + travel * share).toTuple()
        return QPointF(
            between(x, walls.left(), walls.width()), between(y, walls.top(), walls.height())
        )

    return path


class Tumble:
    """One die's throw. However it starts and whatever its path, it ends exactly at `rest`."""

    def __init__(
        self, start: Attitude, path: Path, rest: Attitude, roll: float, spin: float
    ) -> None:
        """It rolls through `roll` degrees along its path, and spins through `spin` like a top."""
        times = [moment / _MOMENTS for moment in range(_MOMENTS + 1)]
        gone = [1 - max(1 - t / _LANDS, 0) ** 1.7 for t in times]
        places = [path(share) for share in gone]
        turns, way = [rest.turn], path(1) - path(0.99)
        for (there, then), (here, now) in pairwise(zip(places[::-1], gone[::-1], strict=True)):
            undone = rolled(there - here, -roll * (then - now))
            turns.append(undone * QQuaternion.fromAxisAndAngle(UP, spin * (now - then)) * turns[-1])
        turns.reverse()
        held = start.turn * turns[0].conjugated()
        self._attitudes = []
        for t, place, turn, share in zip(times, places, turns, gone, strict=True):
            free = ease_both(min(t / _LET_GO, 1))
            rock = max(t - _LANDS, 0) / (1 - _LANDS)
            turn = rolled(way, _ROCK * sin(pi * rock) * (1 - rock / 2)) * turn
            self._attitudes.append(
                Attitude(
                    place + (start.place - places[0]) * (1 - free),
                    QQuaternion.slerp(held, QQuaternion(), free) * turn,
                    _hop(t) + start.lift * (1 - free),
                    start.size + (rest.size - start.size) * share,
                )
            )
        self._attitudes[-1] = rest

    def at(self, t: float) -> Attitude:
        moment = min(int(t * _MOMENTS), _MOMENTS - 1)
        return self._attitudes[moment].towards(self._attitudes[moment + 1], t * _MOMENTS - moment)


def length(way: QPointF) -> float:
    return hypot(way.x(), way.y())


def _hop(t: float) -> float:
    for (start, height), (end, _) in pairwise(_HOPS):
        if t < end:
            return 4 * height * (t - start) * (end - t) / (end - start) ** 2
    return 0
