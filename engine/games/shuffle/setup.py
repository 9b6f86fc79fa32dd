"""The choices made before a game of Baseball Shuffle."""

from msgspec import field

from engine.core.teams import Setup, Team


class ShuffleTeam(Team, frozen=True, kw_only=True):
    assist: bool = False  # its aims are steadied, for small children


class ShuffleSetup(Setup, frozen=True, kw_only=True):
    away: ShuffleTeam = field(default_factory=ShuffleTeam)
    home: ShuffleTeam = field(default_factory=ShuffleTeam)
