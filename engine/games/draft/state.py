"""Where a game of Draft League stands."""

from functools import cache
from typing import Literal

from msgspec import Struct

from engine.core.innings import Situation
from engine.games.draft.club import BULLPEN

Infield = Literal["normal", "in", "double-play", "corners"]
Outfield = Literal["normal", "in", "deep"]
Attempt = Literal["swing", "bunt", "steal:2", "steal:3"]


class Dugout(Struct, frozen=True, gc=False):
    """One side's pitcher, bullpen, place in the order and defence settings."""

    pitcher: int
    up: int = 1  # the place in the order of the batter who is up, or due next
    faced: int = 0  # by this pitcher
    allowed: int = 0  # runs that have scored with him on the mound
    bullpen: tuple[int, ...] = BULLPEN  # relievers not yet used
    closer_waived: bool = False
    infield: Infield = "normal"
    outfield: Outfield = "normal"
    held: bool = False  # whether a runner on first is held

    @property
    def settings(self) -> tuple[str, str, str]:
        """The three calls that are in force."""
        return _settings(self.infield, self.outfield, self.held)


@cache
def _settings(infield: Infield, outfield: Outfield, held: bool) -> tuple[str, str, str]:
    return f"infield:{infield}", f"outfield:{outfield}", f"runner:{'hold' if held else 'free'}"


class State(Struct, frozen=True, gc=False):
    """The score, both dugouts, and the rolls of the play that is under way."""

    situation: Situation
    dugouts: tuple[Dugout, Dugout]
    # The open prompt's topic: "bullpen", "closer", "defence", "offence", or a roll's.
    phase: str = "defence"
    attempt: Attempt = "swing"
    rolls: tuple[int, ...] = ()  # made so far on this play

    @property
    def offence(self) -> Dugout:
        return self.dugouts[self.situation.batting]

    @property
    def defence(self) -> Dugout:
        return self.dugouts[1 - self.situation.batting]
