"""Which row of the side panel's charts a flick comes to."""

from typing import Final

from engine.games.shuffle.calls import FIELDED, fielded
from engine.games.shuffle.motion import motion_of
from engine.games.shuffle.state import State
from engine.games.shuffle.table import BANDS, Zone
from ui.art.pictograms import Pictogram

# The rows of the score sheet's charts, in words that can be read out to a four-year-old.
BATTING: Final = (
    ("Too short or wide", "Strike! Try again"),
    ("Stripe, a 1", "Caught! Out"),
    ("Stripe, 2 to 4", "Rolling! Can they get it?"),
    ("Stripe, a 5", "A hit! Run!"),
    ("Stripe, a 6", "A big hit! Run more!"),
    ("Too far", "Out"),
    ("On the coin", "Home run!"),
)
FIELDING: Final = (
    ("To the far end", "Out!"),
    ("Onto a stripe", "A hit! Run!"),
    ("Onto the coin", "Home run!"),
    ("Missed, or wide", "Still a hit"),
    ("Back, or off", "Oops! Run more!"),
)
BATTING_PICTURES: Final = (
    *(Pictogram.STRIKE, Pictogram.FLY, Pictogram.GROUNDER, Pictogram.LINER),
    *(Pictogram.ERROR, Pictogram.OUT, Pictogram.COIN),
)
FIELDING_PICTURES: Final = (
    *(Pictogram.OUT, Pictogram.SINGLE, Pictogram.COIN, Pictogram.SAFE, Pictogram.ERROR),
)

_ROW_OF_FACE: Final = {1: 1, 2: 2, 3: 2, 4: 2, 5: 3, 6: 4}
_ROW_OF_ZONE: Final = {Zone.INFIELD: 0, Zone.FOUL: 0, Zone.GUTTER: 5, Zone.OFF: 5, Zone.COIN: 6}


def batting_row(zone: Zone, face: int) -> int:
    return _ROW_OF_FACE[face] if zone in BANDS else _ROW_OF_ZONE[zone]


def fielding_row(before: State, answer: str) -> int | None:
    if motion := motion_of(answer):
        zone, error = fielded(before.dice, motion.rest)
    elif answer in FIELDED:
        zone, error = FIELDED[answer]
    else:
        return None
    if zone is Zone.COIN:
        return 2
    if error:
        return 4
    if zone is Zone.GUTTER:
        return 0
    return 1 if zone in BANDS else 3
