"""The side panel's two charts, and which row a flick comes to."""

from typing import Final

from engine.games.shuffle.calls import FIELDED, LANDS, fielded
from engine.games.shuffle.motion import motion_of
from engine.games.shuffle.state import State
from engine.games.shuffle.table import BALL, BANDS, Zone, zone_of

BATTING: Final = (
    ("Infield, foul", "Strike"),
    ("Band, face 1", "Pop-up: out"),
    ("Band, 2 to 4", "Ground ball: field it"),
    ("Band, face 5", "Line drive: the hit"),
    ("Band, face 6", "The hit, and one more"),
    ("Gutter, off", "Out"),
    ("Coin", "Home run"),
)
FIELDING: Final = (
    ("Gutter", "Out"),
    ("A band", "That band's hit"),
    ("Coin", "Home run"),
    ("Miss, foul", "The hit stands"),
    ("Infield, off", "Error: one more base"),
)
_ROW_OF_FACE: Final = {1: 1, 2: 2, 3: 2, 4: 2, 5: 3, 6: 4}
_ROW_OF_ZONE: Final = {Zone.INFIELD: 0, Zone.FOUL: 0, Zone.GUTTER: 5, Zone.OFF: 5, Zone.COIN: 6}


def landing(answer: str) -> tuple[Zone | None, int]:
    """Where a batter's flick stopped, and its face if that is known. Nothing for other steps."""
    if (motion := motion_of(answer)) and motion.die == BALL:
        return zone_of(motion.rest[BALL]), motion.face
    return LANDS.get(answer, (None, 0))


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
    return 4 if error else 0 if zone is Zone.GUTTER else 1 if zone in BANDS else 3
