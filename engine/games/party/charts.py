"""What a pair of d8s means."""

from itertools import product
from typing import Final

from engine.core.events import PitchCall, PlayKind

# The batter's die comes first.
PAIRS: Final = {f"{a}-{b}": (a, b) for a, b in product(range(1, 9), repeat=2)}
PITCH_ROWS: Final = {
    "contact": ("+3 or more", "In play"),
    "ball": ("+1, +2", "Ball"),
    "foul": ("0, −1", "Foul"),
    "strike": ("−2 or less", "Strike"),
}
CONTEST_ROWS: Final = {
    "home-run": ("+7 or more", "Home run"),
    "triple": ("+6", "Triple"),
    "double": ("+4, +5", "Double"),
    "single": ("+1 to +3", "Single"),
    "out": ("0 or less", "Out"),
}


def pitch_call(margin: int) -> PitchCall:
    if margin >= 3:
        return "contact"
    if margin >= 1:
        return "ball"
    return "foul" if margin >= -1 else "strike"


def contest_result(margin: int) -> PlayKind:
    if margin <= 0:
        return PlayKind.OUT
    if margin <= 3:
        return PlayKind.SINGLE
    if margin <= 5:
        return PlayKind.DOUBLE
    return PlayKind.TRIPLE if margin == 6 else PlayKind.HOME_RUN


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else f"−{-number}" if number else "0"
