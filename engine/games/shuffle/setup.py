"""The choices made before a game of Baseball Shuffle."""

from msgspec import field

from engine.core.teams import Setup, Team


class ShuffleTeam(Team, frozen=True, kw_only=True):
    """A side, which may have its aims steadied."""

    assist: bool = False  # its aims are steadied, for small children


class ShuffleSetup(Setup, frozen=True, kw_only=True):
    """A set-up for Baseball Shuffle."""

    away: ShuffleTeam = field(default_factory=ShuffleTeam)
    home: ShuffleTeam = field(default_factory=ShuffleTeam)
