"""The five parks. Each is a file in assets/art/parks that says which parts stand where."""

import tomllib
from functools import cache
from typing import Final, NamedTuple

from ui.table.board.park.parts import FOLDER

# In the order of the pennant race's leagues.
PARKS: Final = ("backyard", "town", "county", "seaside", "big-league")


class Prop(NamedTuple):
    """One part, in its place."""

    part: str
    x: float
    y: float
    size: float = 1
    paint: str = "#ffffff"
    flipped: bool = False


class Row(NamedTuple):
    """So many spectators, side by side behind a rail."""

    left: float
    right: float
    y: float
    people: int


class Park(NamedTuple):
    """What makes one park differ from the rest. The ground is the same shape in all of them."""

    grass: str
    dirt: str
    groomed: bool  # it has a whole dirt infield, and not just worn paths
    fence_paint: str
    fence: tuple[str, ...]  # panels, repeated from left to right
    horizon: tuple[Prop, ...]  # each is repeated across the picture
    skyline: tuple[Prop, ...]
    lamps: tuple[Prop, ...]
    stands: tuple[Prop, ...]
    rows: tuple[Row, ...]
    along_the_fence: tuple[float, ...]  # where spectators lean on it


def park_for(seed: int, tier: int = 0) -> Park:
    """A pennant league has its own. Any other game's goes by its seed, as its replay's will."""
    return park_named(PARKS[(tier - 1 if tier else seed) % len(PARKS)])


@cache
def park_named(name: str) -> Park:
    plan = tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))
    for layer in ("horizon", "skyline", "lamps", "stands"):
        plan[layer] = tuple(Prop(**prop) for prop in plan[layer])
    plan["rows"] = tuple(Row(*row) for row in plan["rows"])
    return Park(**{key: tuple(v) if isinstance(v, list) else v for key, v in plan.items()})
