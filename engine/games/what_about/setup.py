"""The choices made before a game of What About Baseball."""

from typing import Annotated, Final

from msgspec import Meta, Struct, field
from msgspec.structs import astuple

from engine.core.teams import Options, Setup

FACES: Final = 6
Count = Annotated[int, Meta(ge=0, le=FACES)]


class GreenDie(Struct, frozen=True, forbid_unknown_fields=True):
    """How many of the pitching die's faces show each call."""

    ball: Count = 0
    strike: Count = 0
    foul: Count = 0
    contact: Count = 0

    def __post_init__(self) -> None:
        _check_faces("green", self)
        if not self.contact:
            raise ValueError("the green die needs at least one contact face")


class BlackDie(Struct, frozen=True, forbid_unknown_fields=True):
    """How many of the running die's faces say safe, and how many out."""

    safe: Count = 0
    out: Count = 0

    def __post_init__(self) -> None:
        _check_faces("black", self)


def _check_faces(colour: str, die: Struct) -> None:
    if (faces := sum(astuple(die))) != FACES:
        raise ValueError(f"the {colour} die must have six faces, not {faces}")


class WhatAboutOptions(Options, frozen=True, kw_only=True):
    """The options, with the two dice whose faces differ from set to set."""

    send_runner: bool = False
    green_die: GreenDie = GreenDie(ball=2, strike=1, foul=1, contact=2)
    black_die: BlackDie = BlackDie(safe=3, out=3)


class WhatAboutSetup(Setup, frozen=True, kw_only=True):
    """A set-up for the basic or the advanced game."""

    options: WhatAboutOptions = field(default_factory=WhatAboutOptions)
