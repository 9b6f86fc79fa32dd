"""The five parks. Each is a file in assets/art/parks that says which parts stand where."""

from functools import cache
from typing import Final, NamedTuple

import msgspec

from ui.table.board.park.parts import FOLDER

# In the order of the pennant race's leagues.
PARKS: Final = ("backyard", "town", "county", "seaside", "big-league")


class Landmark(msgspec.Struct, frozen=True):
    """One part, in its place."""

    part: str
    x: float
    y: float
    size: float = 1
    paint: str = "#ffffff"
    flipped: bool = False


class FanRow(NamedTuple):
    """So many spectators, side by side."""

    left: float
    right: float
    y: float
    people: int

    @property
    def places(self) -> list[complex]:
        apart = (self.right - self.left) / (self.people - 1)
        return [complex(self.left + apart * seat, self.y) for seat in range(self.people)]


class Park(msgspec.Struct, frozen=True):
    """What makes one park differ from the rest. The ground is the same shape in all of them."""

    grass: str
    dirt: str
    groomed: bool  # it has a whole dirt infield, and not just worn paths
    fence_paint: str
    fence: tuple[str, ...]  # panels, repeated from left to right
    horizon: tuple[Landmark, ...]  # each is repeated across the picture
    skyline: tuple[Landmark, ...]
    lamps: tuple[Landmark, ...]
    stands: tuple[Landmark, ...]
    rails: tuple[FanRow, ...]  # that spectators stand behind, at the height of its top
    benches: tuple[FanRow, ...]  # that they sit on, at the height of their feet
    along_the_fence: tuple[float, ...]  # where spectators lean on it, the family first


def park_for(seed: int, tier: int = 0) -> Park:
    """A pennant league has its own. Any other game's goes by its seed, as its replay's will."""
    return park_named(PARKS[(tier - 1 if tier else seed) % len(PARKS)])


@cache
def park_named(name: str) -> Park:
    return msgspec.toml.decode((FOLDER / f"{name}.toml").read_bytes(), type=Park)
