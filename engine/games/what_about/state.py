"""Where a game of What About Baseball stands."""

from typing import Literal

from msgspec import Struct

from engine.core.innings import Situation

# "send" is the choice, and the last four each wait on the black die.
Phase = Literal["pitch", "swing", "brown", "send", "sent", "steal", "sac-fly", "wild-pitch"]


class State(Struct, frozen=True, gc=False):
    """The situation, the count, and which die or decision comes next."""

    situation: Situation
    slots: tuple[int, int] = (0, 0)  # who is up for each side, from 0
    phase: Phase = "pitch"
    balls: int = 0
    strikes: int = 0
