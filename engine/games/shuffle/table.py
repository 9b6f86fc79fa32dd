"""The table, in millimetres from home plate: x towards right field, and y towards centre.

Bearings and turns are in degrees, clockwise from centre field.
"""

from collections.abc import Iterable
from enum import StrEnum
from itertools import count
from math import atan2, cos, degrees, dist, hypot, radians, sin, sqrt
from typing import Final, NamedTuple

Point = tuple[float, float]


class Lie(NamedTuple):
    """Where a die's centre is, and how far the die has turned."""

    x: float
    y: float
    turn: float = 0.0

    @property
    def point(self) -> Point:
        return self.x, self.y


Dice = dict[int, Lie]  # `BALL`, and each fielder by the scorer's number


class Zone(StrEnum):
    """A part of the table in which a die can stop."""

    INFIELD = "infield"
    SINGLE = "single"
    DOUBLE = "double"
    TRIPLE = "triple"
    GUTTER = "gutter"
    COIN = "coin"
    FOUL = "foul"
    OFF = "off"


def polar(bearing: float, distance: float, start: Point = (0.0, 0.0)) -> Point:
    angle = radians(bearing)
    return start[0] + distance * sin(angle), start[1] + distance * cos(angle)


def bearing_to(end: Point, start: Point = (0.0, 0.0)) -> float:
    return degrees(atan2(end[0] - start[0], end[1] - start[1]))


def rounded(x: float, y: float, turn: float = 0.0) -> Lie:
    """As a record keeps it. Adding zero turns -0.0 into 0.0."""
    return Lie(round(x, 1) + 0.0, round(y, 1) + 0.0, float(round(turn)))


DIE: Final = 28.0  # the length of a side
DIAGONAL: Final = DIE * sqrt(2)  # dice whose centres are this far apart cannot touch
BALL: Final = 0  # the batter's die
PLATE: Final = Lie(0.0, 0.0)
FOUL_LINE: Final = 45.0

# Fair ground is a quarter circle about home plate. Each zone's inner and outer radius:
RINGS: Final = {
    Zone.INFIELD: (0.0, 450.0),
    Zone.SINGLE: (450.0, 490.0),
    Zone.DOUBLE: (490.0, 521.0),
    Zone.TRIPLE: (521.0, 547.0),
    Zone.GUTTER: (547.0, 680.0),
}
BANDS: Final = {Zone.SINGLE: 1, Zone.DOUBLE: 2, Zone.TRIPLE: 3}  # and the bases that each is worth
FENCE, EDGE = RINGS[Zone.GUTTER]  # the far edge is open, and dice fall off it

COIN_RADIUS: Final = 11.0
# Away from the widest gaps, or a flick that is merely too long would often be a home run.
COINS: Final = tuple(polar(bearing, 645) for bearing in (-33.5, 0, 33.5))

# A rail runs outside each foul line and behind the plate. These are the corners of its inner face.
_FOUL_GROUND: Final = 50.0
_BACKSTOP: Final = -45.0
_CORNER: Final = (_FOUL_GROUND * sqrt(2) + _BACKSTOP, _BACKSTOP)
_END: Final = polar(FOUL_LINE, sqrt(EDGE**2 - _FOUL_GROUND**2), polar(135, _FOUL_GROUND))
RAIL: Final = ((-_END[0], _END[1]), (-_CORNER[0], _BACKSTOP), _CORNER, _END)

BASES: Final = (polar(45, 250), polar(0, 250 * sqrt(2)), polar(-45, 250))
OUT_SPOTS: Final = tuple(polar(bearing, 650) for bearing in (-20.5, -17, -13.5))  # in the gutter

POSITION_NAMES: Final = {
    1: "pitcher",
    3: "first baseman",
    4: "second baseman",
    5: "third baseman",
    6: "shortstop",
    7: "left fielder",
    8: "centre fielder",
    9: "right fielder",
}
_STATIONS: Final = {
    1: (0, 200),
    3: (42, 345),
    4: (25, 375),
    5: (-42, 345),
    6: (-25, 375),
    7: (-25, 495),
    8: (0, 505),
    9: (25, 495),
}
POSITIONS: Final[Dice] = {n: rounded(*polar(*at), at[0]) for n, at in _STATIONS.items()}


def zone_of(pose: Lie) -> Zone:
    """A die's centre decides, except that any part of it counts on a coin."""
    x, y, _ = pose
    radius = hypot(x, y)
    if radius > EDGE:
        return Zone.OFF
    if abs(x) > y:
        return Zone.FOUL
    if radius > FENCE - DIAGONAL and any(_touches(pose, coin) for coin in COINS):
        return Zone.COIN
    return next(zone for zone, (_, outer) in RINGS.items() if radius <= outer)


def _touches(pose: Lie, coin: Point) -> bool:
    if (apart := dist(pose.point, coin)) > COIN_RADIUS + DIAGONAL / 2:
        return False
    across, along = polar(bearing_to(coin, pose.point) - pose.turn, apart)
    return hypot(max(abs(across) - DIE / 2, 0), max(abs(along) - DIE / 2, 0)) <= COIN_RADIUS


def rail_gap(x: float, y: float) -> float:
    """How far inside the nearest rail a point is."""
    return min(y - _BACKSTOP, (y - abs(x)) / sqrt(2) + _FOUL_GROUND)


def middle(zone: Zone) -> float:
    return sum(RINGS[zone]) / 2


def free_spot(wanted: Lie, others: Iterable[Lie]) -> Lie:
    """The spot itself or, if a die is there, the nearest one round the same arc."""
    taken = [other.point for other in others]
    bearing, radius = bearing_to(wanted.point), hypot(*wanted.point)
    inwards = -1 if bearing > 0 else 1
    pose, steps = wanted, count(1)
    while any(dist(pose.point, point) < DIAGONAL for point in taken):
        pose = rounded(*polar(bearing + inwards * next(steps), radius), wanted.turn)
    return pose
