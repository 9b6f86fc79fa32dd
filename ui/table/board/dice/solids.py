"""The three shapes of die. x runs to the right, y towards the player, and z up from the table."""

from math import cos, pi, sin, sqrt
from typing import Final, Literal, NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QMatrix4x4, QPolygonF, QQuaternion, QVector3D

Shape = Literal["cube", "d8", "d10"]

UP: Final = QVector3D(0, 0, 1)
CAMERA: Final = QQuaternion.fromAxisAndAngle(1, 0, 0, 30)  # it is a little in front of a die
EYE: Final = CAMERA.conjugated().rotatedVector(UP)


class Facet(NamedTuple):
    """One flat side of a solid."""

    corners: tuple[int, ...]  # which of the solid's
    normal: QVector3D
    upright: QQuaternion  # turns the solid so that this is on top, the right way up to be read
    placing: QMatrix4x4  # from the plane of its lettering to the solid


class Solid(NamedTuple):
    """A sharp core, padded all round so that its edges are round."""

    corners: tuple[QVector3D, ...]
    facets: tuple[Facet, ...]  # the first is opposite the last, and so on, as on real dice
    outline: QPolygonF  # of any facet, about its lettering
    padding: float

    def top(self, turn: QQuaternion) -> int:
        heights = [turn.rotatedVector(facet.normal).z() for facet in self.facets]
        return heights.index(max(heights))

    def clearance(self, turn: QQuaternion) -> float:
        """How high its centre is when it touches the table."""
        return self.padding - min(turn.rotatedVector(corner).z() for corner in self.corners)


def _solid(sides: list[list[QVector3D]], padding: float, pointed: bool = True) -> Solid:
    """From half of its sides. Lettering points at a side's first corner, or else its first edge."""
    sides = sides + [[-corner for corner in side] for side in reversed(sides)]
    corners = {_key(corner): corner for side in sides for corner in side}
    facets = []
    for side in sides:
        middle = sum(side, QVector3D()) / len(side)
        normal = QVector3D.normal(*side[:3])
        normal *= 1 if QVector3D.dotProduct(normal, middle) > 0 else -1
        down = (middle - (side[0] if pointed else (side[0] + side[1]) / 2)).normalized()
        lie = QQuaternion.fromAxes(QVector3D.crossProduct(down, normal), down, normal)
        placing = QMatrix4x4()
        placing.translate(middle + normal * padding)
        placing.rotate(lie)
        numbers = tuple(list(corners).index(_key(corner)) for corner in side)
        facets.append(Facet(numbers, normal, lie.conjugated(), placing))
    flat = map(facets[0].placing.inverted()[0].map, sides[0])
    outline = QPolygonF([QPointF(corner.x(), corner.y()) for corner in flat])
    return Solid(tuple(corners.values()), tuple(facets), outline, padding)


def _key(corner: QVector3D) -> tuple[int, ...]:
    return round(corner.x()), round(corner.y()), round(corner.z())


def _cube(half: float = 31) -> Solid:
    square = [(half, -half, -half), (half, half, -half), (half, half, half), (half, -half, half)]
    sides = [[QVector3D(*at[turn:], *at[:turn]) for at in square] for turn in range(3)]
    return _solid(sides, 7, pointed=False)


def _octahedron(reach: float = 54) -> Solid:
    ring = [QVector3D(cos(n * pi / 2), sin(n * pi / 2), 0) * reach for n in range(5)]
    return _solid([[UP * reach, ring[n], ring[n + 1]] for n in range(4)], 3)


def _trapezohedron(reach: float = 47) -> Solid:
    zigzag = 1 - 2 / sqrt(5)  # of the height: only this leaves each kite flat
    ring = [
        QVector3D(cos(n * pi / 5), sin(n * pi / 5), zigzag * (-1) ** n) * reach for n in range(11)
    ]
    return _solid([[UP * reach, *ring[n : n + 3]] for n in (0, 4, 8, 2, 6)], 3)


SOLIDS: Final[dict[Shape, Solid]] = {"cube": _cube(), "d8": _octahedron(), "d10": _trapezohedron()}
