"""Where things are in the park, which is seen in perspective from behind home plate."""

from cmath import phase, rect
from math import radians
from typing import Final

Spot = complex  # a place on the ground, in the scene's own x and y

WIDTH, HEIGHT = 1200, 600
HOME: Final[Spot] = 600 + 544j
FENCE: Final = 230.0  # in feet; a toy outfield leaves the infield room
BASE_PATH: Final = 90.0

_ACROSS, _DEEP = 6.6, 4.865  # scene units to a foot, at home plate
_HALVED_AT: Final = 157.0  # how many feet away things look half as far apart


def project(feet: complex) -> Spot:
    """From feet right of home plate, and feet towards centre field."""
    shrink = 1 + feet.imag / _HALVED_AT
    return HOME + complex(_ACROSS * feet.real, -_DEEP * feet.imag) / shrink


def feet_of(place: Spot) -> complex:
    """The reverse of `project`."""
    up = (HOME - place).imag / _DEEP
    return complex((place - HOME).real / _ACROSS, up) / (1 - up / _HALVED_AT)


def spot(bearing: float, feet: float) -> Spot:
    """From degrees right of centre field, and distance from home plate."""
    return project(rect(feet, radians(90 - bearing)))


def bearing_of(place: Spot) -> float:
    return 90 - phase(feet_of(place)) / radians(1)


def size_at(place: Spot) -> float:
    """How large a pawn or a height looks. Far pawns are larger than life, so as to be seen."""
    return 1 - (HOME - place).imag * 0.00088


def between(source: Spot, target: Spot, share: float) -> Spot:
    return source + (target - source) * share


# Home, round to home.
BASES: Final = (HOME, spot(45, BASE_PATH), spot(0, BASE_PATH * 2**0.5), spot(-45, BASE_PATH), HOME)
BATTERS_SPOT: Final = HOME - 52
MOUND: Final = spot(0, 54)
MITT: Final = HOME + 12j
BACKSTOP: Final = HOME + 150 + 42j
CUT_OFF: Final = spot(-13, 158)
# By the numbers that scorers give the positions.
POSITIONS: Final = {
    1: MOUND,
    2: HOME + 40 + 42j,
    3: spot(32, 112),
    4: spot(16, 128),
    5: spot(-32, 112),
    6: spot(-16, 128),
    7: spot(-29, 188),
    8: spot(0, 188),
    9: spot(29, 188),
}
PITCHER, CATCHER, SHORTSTOP = 1, 2, 6
INFIELDERS, OUTFIELDERS = (3, 4, 5, 6), (7, 8, 9)
# By base: where a fielder stands to take a throw, beside the runner's path.
COVERS: Final = {1: BASES[1] + 10 - 5j, 2: BASES[2] - 30 - 4j, 3: BASES[3] - 30 + 8j, 4: HOME + 34}

# By side. The visitors have the third-base dugout.
DOORS: Final = (312 + 464j, 888 + 464j)
SEATS: Final = tuple(
    tuple(door + outwards * (50 + 44 * seat) for seat in range(4))
    for door, outwards in zip(DOORS, (-1, 1), strict=True)
)
