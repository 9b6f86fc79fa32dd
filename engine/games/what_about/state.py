"""Where a game of What About Baseball stands."""

from typing import Literal

from msgspec import Struct

from engine.core.innings import Situation

# "do-over" and "send" are the choices, and the last four each wait on the black die.
Phase = Literal[
    "pitch",
    "swing",
    "do-over",
    "second-swing",
    "brown",
    "send",
    "sent",
    "steal",
    "sac-fly",
    "wild-pitch",
]


class State(Struct, frozen=True, gc=False):
    """The situation, the count, and which die or decision comes next."""

    situation: Situation
    slots: tuple[int, int] = (0, 0)  # who is up for each side, from 0
    phase: Phase = "pitch"
    balls: int = 0
    strikes: int = 0
    do_overs: tuple[int, int] = (0, 0)  # left to each side
    roll: str = ""  # of the white dice, while it may be done over
