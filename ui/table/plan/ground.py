"""Where things are in the park, which is seen in perspective from low behind home plate."""

from cmath import phase, rect
from math import radians
from typing import Final, NamedTuple

Spot = complex  # a place on the ground, in the scene's own x and y

# What every window shows at rest. A wider one sees more at the sides, and a taller one more sky.
WIDTH, HEIGHT = 1200, 720
HOME: Final[Spot] = 600 + 650j
BALLPLAYER: Final = 100.0  # from shoes to cap, before `size_at` is applied
FENCE: Final = 230.0  # in feet; a toy outfield leaves the infield room
BASE_PATH: Final = 90.0

_ACROSS, _DEEP = 6.45, 3.8  # scene units to a foot, at home plate
_HALVED_AT: Final = 207.0  # how many feet away things look half as far apart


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
    """How large a ballplayer or a height looks. Far ones are larger than life, to be seen."""
    away = HOME - place
    # The benches are far off to the side, and must not look nearer than the bases.
    aside = min(max(abs(away.real) - 300, 0), max(165 - away.imag, 0) * 1.6, 130)
    return 1.8 / (1 + (max(away.imag, 0) + 0.48 * aside) / 225)


def between(source: Spot, target: Spot, share: float) -> Spot:
    return source + (target - source) * share


# Home, round to home.
BASES: Final = (HOME, spot(45, BASE_PATH), spot(0, BASE_PATH * 2**0.5), spot(-45, BASE_PATH), HOME)
BATTERS_SPOT: Final = HOME - 96
MOUND: Final = spot(0, 49)
UMPIRES_SPOT: Final = HOME + 206 + 112j  # behind the catcher, and seen from the chest up
MITT: Final = HOME + 16j
BACKSTOP: Final = HOME - 236 + 56j
CUT_OFF: Final = spot(-13, 158)
# By the numbers that scorers give the positions.
POSITIONS: Final = {
    1: MOUND,
    2: HOME + 80 + 60j,
    3: spot(32, 105),
    4: spot(15, 130),
    5: spot(-32, 105),
    6: spot(-15, 130),
    7: spot(-27, 184),
    8: spot(6, 188),
    9: spot(27, 184),
}
PITCHER, CATCHER, SHORTSTOP = 1, 2, 6
INFIELDERS, OUTFIELDERS = (3, 4, 5, 6), (7, 8, 9)
# By base: where a fielder stands to take a throw, beside the runner's path.
COVERS: Final = {1: BASES[1] + 50 - 8j, 2: BASES[2] - 42 - 8j, 3: BASES[3] - 50 - 8j, 4: HOME + 84}


class Footprint(NamedTuple):
    """A patch of ground that a piece of scenery stands on."""

    left: float
    top: float
    right: float
    bottom: float

    def holds(self, place: Spot) -> bool:
        return self.left < place.real < self.right and self.top < place.imag < self.bottom


# By side: the visitors are by third base. Seats are just in front of their bench, and are
# reached from the front. Ballplayers come and go at the door, which is out of the picture.
BENCHES: Final = (Footprint(2, 550, 190, 570), Footprint(1010, 550, 1198, 570))
DOORS: Final = (-130 + 620j, 1330 + 620j)
SEATS: Final = tuple(
    tuple(HOME.real + outwards * (442 + 62 * seat) + 576j for seat in range(3))
    for outwards in (-1, 1)
)
SEAT_HEIGHT: Final = 20.0


def is_open_ground(place: Spot) -> bool:
    """Whether a ballplayer may be here: inside the fence, and not in a bench."""
    return abs(feet_of(place)) < FENCE and not any(bench.holds(place) for bench in BENCHES)
