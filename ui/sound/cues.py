"""Every sound, and all that the mixer can be asked for. A sound's files are named after it."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple


class Noise(StrEnum):
    """Of the dice, the play and the park."""

    DIE = auto()
    RATTLE = auto()
    KNOCK = auto()
    SOFT_BAT = auto()
    BAT = auto()
    HARD_BAT = auto()
    SWISH = auto()
    GLOVE = auto()
    BOUNCE = auto()
    SLIDE = auto()
    BONK = auto()
    RUN = auto()
    FIREWORK = auto()
    BARK = auto()
    CROW = auto()
    PARK = auto()


class Spectators(StrEnum):
    """What the crowd does."""

    MURMUR = auto()
    CLAPPING = auto()
    APPLAUSE = auto()
    CHEER = auto()
    ROAR = auto()
    GASP = auto()
    GROAN = auto()


class Umpire(StrEnum):
    """A call. Each cuts short the one before."""

    PLAY_BALL = auto()
    BALL_ONE = auto()
    BALL_TWO = auto()
    BALL_THREE = auto()
    BALL_FOUR = auto()
    STRIKE_ONE = auto()
    STRIKE_TWO = auto()
    STRIKE_THREE = auto()
    FOUL_BALL = auto()
    OUT = auto()
    SAFE = auto()

    @classmethod
    def ball(cls, balls: int) -> "Umpire":
        return (cls.BALL_ONE, cls.BALL_TWO, cls.BALL_THREE, cls.BALL_FOUR)[min(balls, 4) - 1]

    @classmethod
    def strike(cls, strikes: int) -> "Umpire":
        return (cls.STRIKE_ONE, cls.STRIKE_TWO, cls.STRIKE_THREE)[min(strikes, 3) - 1]


class Music(StrEnum):
    """A tune on the organ, or the drum."""

    WALK_UP = auto()
    BETWEEN_INNINGS = auto()
    STRETCH = auto()
    HOME_RUN = auto()
    WINNING = auto()
    LOSING = auto()
    DRUM_ROLL = auto()


Sound = Noise | Spectators | Umpire | Music
SOUNDS: tuple[Sound, ...] = (*Noise, *Spectators, *Umpire, *Music)
WALK_UPS = 16  # how many variants of that there are


class Cue(NamedTuple):
    """One sound, to be played once."""

    sound: Sound
    strength: float = 1  # as a share of its recorded level
    pan: float = 0  # from -1 on the left to 1 on the right
    delay: float = 0  # in seconds
    variant: int | None = None  # or else any but the last that was played


class Air(Enum):
    """What is heard under everything else, until nobody has pressed for a while."""

    NONE = auto()
    CALM = auto()
    TENSE = auto()
    HUSHED = auto()
    DRUM_ROLL = auto()


class Levels(NamedTuple):
    """How loud everything is, and which parts are heard at all."""

    gain: float = 1
    music: bool = True
    crowd: bool = True
    umpire: bool = True

    def allows(self, sound: Sound) -> bool:
        switches = {Music: self.music, Spectators: self.crowd, Umpire: self.umpire}
        return self.gain > 0 and switches.get(type(sound), True)


Order = Cue | Air | Levels
