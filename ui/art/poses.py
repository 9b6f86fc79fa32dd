"""What a ballplayer can be doing, and the face that goes with it."""

from enum import Enum, auto


class Mood(Enum):
    """An expression. Its value names a drawing in assets/art/people/moods."""

    CALM = "calm"
    KEEN = "keen"
    EFFORT = "effort"
    JOY = "joy"
    DISMAY = "dismay"
    SHOCK = "shock"
    AWAY = "away"  # the back of the catcher's head


class Gear(Enum):
    """What a ballplayer has on for the field."""

    NONE = auto()
    GLOVE = auto()
    CATCHER = auto()


class Pose(Enum):
    """What a ballplayer is doing. The last seven are the ball's."""

    STAND = auto()
    READY = auto()  # a fielder, bent for the pitch
    LEAD_OFF = auto()  # a runner, poised to go
    SIT = auto()
    SIT_SAD = auto()
    ANXIOUS = auto()
    CLAP = auto()
    WAVE = auto()
    RUN = auto()
    JOG = auto()
    WALK = auto()
    TRUDGE = auto()
    TROT = auto()  # running with a fist in the air
    SLIDE = auto()
    CHEER = auto()
    DANCE = auto()
    FLEX = auto()
    CARTWHEEL = auto()
    SLUMP = auto()
    STUMBLE = auto()
    SHAKE_HANDS = auto()
    LIFT_CUP = auto()
    BAT = auto()
    WAGGLE = auto()  # of the bat, while waiting
    DUCK = auto()  # away from a pitch
    SWING = auto()
    FOLLOW_THROUGH = auto()
    MISS = auto()  # a swing that spins the batter round
    BUNT = auto()
    CROUCH = auto()
    CROUCH_HIGH = auto()
    CROUCH_LOW = auto()
    HOLD = auto()
    WIND_UP = auto()
    COCK = auto()  # the arm is drawn back to throw
    THROW = auto()
    CATCH = auto()
    REACH = auto()
    LEAP = auto()
    SCOOP = auto()
    DIVE = auto()
    WATCH = auto()  # the umpire, hands on knees
    CALL_STRIKE = auto()
    CALL_OUT = auto()
    CALL_SAFE = auto()
    BALL = auto()
    HELD = auto()
    PITCHED = auto()
    THROWN = auto()
    TOSSED = auto()  # back to the pitcher, which is no part of the play
    HANGING = auto()  # stopped in mid-air until the dice, or somebody, decides
    GONE = auto()


# By the name that a look has for it.
CELEBRATING = {
    "jump": Pose.CHEER,
    "dance": Pose.DANCE,
    "flex": Pose.FLEX,
    "cartwheel": Pose.CARTWHEEL,
}
