"""The poses that a pawn can be painted in."""

from enum import Enum, auto


class Pose(Enum):
    """What a pawn is doing. The last six are the ball's."""

    STAND = auto()
    RUN = auto()
    WALK = auto()
    SLIDE = auto()
    CHEER = auto()
    SLUMP = auto()
    STUMBLE = auto()
    LIFT_CUP = auto()
    BAT = auto()
    SWING = auto()
    FOLLOW_THROUGH = auto()
    BUNT = auto()
    CROUCH = auto()
    HOLD = auto()
    WIND_UP = auto()
    THROW = auto()
    REACH = auto()
    SCOOP = auto()
    DIVE = auto()
    BALL = auto()
    PITCHED = auto()
    THROWN = auto()
    TOSSED = auto()  # back to the pitcher, which is no part of the play
    HANGING = auto()  # stopped in mid-air until the dice, or somebody, decides
    GONE = auto()
