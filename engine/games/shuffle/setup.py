"""The choices made before a game of Baseball Shuffle."""

from typing import ClassVar, Final

from msgspec import field

from engine.core.house_rules import switch
from engine.core.teams import Setup, Team

ASSIST: Final = switch(
    "assist",
    "Assist for small children",
    "It steers a batter's flick between the fielders into the outfield, shows where it should "
    "stop, and lines a fielder up. Every flick still wobbles.",
)


class ShuffleTeam(Team, frozen=True, kw_only=True):
    """A side, which may have its aims steadied."""

    house_rules: ClassVar = (ASSIST,)

    assist: bool = False


class ShuffleSetup(Setup, frozen=True, kw_only=True):
    """A set-up for Baseball Shuffle."""

    away: ShuffleTeam = field(default_factory=ShuffleTeam)
    home: ShuffleTeam = field(default_factory=ShuffleTeam)
