"""A manager's page: the standing orders by which the computer runs a club."""

from typing import Final, Literal

from msgspec import Struct

from engine.games.draft.calls import HOLD
from engine.games.draft.club import BULLPEN, STARTERS, Leash

Steals = Literal["off", "selective", "aggressive"]
# In the order in which they are tried, where two would do.
DEFENCE_CALLS: Final = (
    "infield:in",
    "infield:corners",
    "infield:double-play",
    "outfield:in",
    "outfield:deep",
    HOLD,
)
_ROTATION: Final = tuple(range(1, STARTERS + 1))


class ManagerPage(Struct, frozen=True, kw_only=True):
    """As it stands, it sets the defence and makes no other call."""

    rotation: tuple[int, ...] = _ROTATION
    leash: Leash = "normal"
    bullpen: tuple[int, ...] = ()  # relievers' numbers in order; none for the best available
    defence: tuple[str, ...] = DEFENCE_CALLS  # those that are situational; the rest are off
    steals: Steals = "off"
    bunts: bool = False
    walks: bool = False

    def __post_init__(self) -> None:
        if tuple(sorted(self.rotation)) != _ROTATION:
            raise ValueError("a rotation must name each of the five starters once")
        if self.bullpen and tuple(sorted(self.bullpen)) != BULLPEN:
            raise ValueError("a bullpen order must name each of the four relievers once")
        if unknown := set(self.defence) - set(DEFENCE_CALLS):
            raise ValueError(f"there is no defence call {min(unknown)!r}")


QUICK_GAME: Final = ManagerPage(steals="selective", bunts=True, walks=True)
REAL_SEASON: Final = ManagerPage(steals="selective", bunts=True)
