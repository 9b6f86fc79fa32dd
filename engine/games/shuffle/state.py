"""Where a game of Baseball Shuffle stands."""

from typing import Final

from msgspec import Struct

from engine.core.innings import Situation
from engine.games.shuffle.table import BALL, PLATE, POSITIONS, Dice, Lie

IN_POSITION: Final = tuple(POSITIONS.values())


class State(Struct, frozen=True, gc=False):
    """The situation, the count, and where the dice lie."""

    situation: Situation
    slots: tuple[int, int] = (0, 0)  # who is up for each side, from 0
    fielders: tuple[Lie, ...] = IN_POSITION
    strikes: int = 0
    grounder: Lie | None = None  # the batter's die, while the fielding side may flick at it

    @property
    def dice(self) -> Dice:
        """All that can collide. Runners and outs are only markers."""
        return {BALL: self.grounder or PLATE, **dict(zip(POSITIONS, self.fielders, strict=True))}
