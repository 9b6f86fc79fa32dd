"""Every percentage in the rulebook, and the rolls that test them. Low rolls succeed."""

from functools import cache
from typing import Final, NamedTuple

from engine.games.draft.cards.card import Band, bands
from engine.games.draft.state import Infield, Outfield


class Chance(NamedTuple):
    """One roll, and what each of its faces means."""

    topic: str
    bands: tuple[Band, ...]

    def band(self, face: int) -> Band:
        for band in self.bands:
            if face <= band.last:
                return band
        raise ValueError(f"there is no face {face}")


# What a low roll and a high roll mean.
_EITHER_OR: Final = {
    "steal": ("safe", "out"),
    "bunt": ("the bunt works", "the lead runner is out"),
    "hit-batter": ("hit by the pitch", "a walk"),
    "through": ("through for a single", "fielded"),
    "drops": ("it drops in", "caught"),
    "cut-off": ("held to a single", "extra bases"),
    "double-play": ("double play", "one out"),
    "third-to-home": ("the runner on third scores", "the runner does not"),
    "second-to-home": ("the runner on second scores", "the runner stops at third"),
    "second-to-third": ("the runner on second takes third", "the runner stays"),
    "first-to-home": ("the runner on first scores", "the runner stops at third"),
    "first-to-third": ("the runner on first takes third", "the runner stops at second"),
}


@cache
def either_or(topic: str, percent: int) -> Chance:
    return Chance(topic, bands(_EITHER_OR[topic], (percent, 100 - percent)))


@cache
def error(in_60: int) -> Chance:
    return Chance("error", bands(("error", "no error"), (in_60, 60 - in_60)))


HITTERS_FACES: Final = 3  # of a d6
AT_BAT: Final = Chance("at-bat", ())  # its meaning waits on the card
CARD: Final = Chance(
    "card", bands(("the hitter's card", "the pitcher's card"), (HITTERS_FACES,) * 2)
)
FLIGHT: Final = Chance("flight", bands(("grounder", "fly", "liner"), (46, 42, 12)))
# Each roll's topic, and the sides of its die.
DICE: Final = dict.fromkeys(("at-bat", "flight", *_EITHER_OR), 100) | {"card": 6, "error": 60}

SPEED_STEP: Final = 5
_GROUNDERS_THROUGH: Final[dict[Infield, int]] = {
    "normal": 0,
    "in": 6,
    "double-play": 4,
    "corners": 5,
}
FLIES_DROPPING: Final[dict[Outfield, int]] = {"normal": 0, "in": 8, "deep": 5}
CUT_OFF: Final = 45  # doubles and triples that a deep outfield holds to singles
TAGS_FOR_THIRD: Final = 25
# With under two outs, and with two.
_EXTRA_BASES: Final = {
    "second-to-home": (60, 80),
    "first-to-third": (30, 40),
    "first-to-home": (40, 60),
}


def grounders_through(infield: Infield, held: bool) -> int:
    """Each setting leaves its own gap, so their costs add up."""
    return _GROUNDERS_THROUGH[infield] + (5 if held else 0)


def extra_base(
    topic: str, outs: int, speed: int, on_third: bool, held: bool, outfield: Outfield
) -> int:
    """A runner's chance of one base more than the hit gives him."""
    percent = _EXTRA_BASES[topic][outs == 2] + SPEED_STEP * speed + (5 if outfield == "deep" else 0)
    if topic == "second-to-home" and outfield == "in" and on_third and outs < 2:
        return percent - 15
    return percent - 5 if topic == "first-to-third" and held else percent


def double_play(batter_speed: int, infield: Infield) -> int:
    return 40 - SPEED_STEP * batter_speed + (15 if infield == "double-play" else 0)


def scores_on_grounder(forced: bool, infield: Infield) -> int:
    if infield == "in":
        return 20
    return 100 if forced or infield == "double-play" else 50


def scores_on_fly(outfield: Outfield) -> int:
    return 35 if outfield == "in" else 62


def steal(card_chance: int, base: int, held: bool) -> int:
    """Only a runner on first can be held."""
    return max(0, card_chance - (12 if held and base == 2 else 0))


def bunt(infield: Infield) -> int:
    return 50 if infield == "corners" else 75
