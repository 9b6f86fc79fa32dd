"""What a pair of d8s means."""

from itertools import product
from typing import Final

from engine.core.events import PitchCall, PlayKind

# The batter's die comes first.
PAIRS: Final = {f"{a}-{b}": (a, b) for a, b in product(range(1, 9), repeat=2)}
PITCH_ROWS: Final = {
    "contact": ("3+ ahead", "In play"),
    "ball": ("1 or 2 ahead", "Ball"),
    "foul": ("Tied, 1 behind", "Foul"),
    "strike": ("2+ behind", "Strike"),
}
CONTEST_ROWS: Final = {
    "home-run": ("7+ ahead", "Home run"),
    "triple": ("6 ahead", "Triple"),
    "double": ("4 or 5 ahead", "Double"),
    "single": ("1 to 3 ahead", "Single"),
    "out": ("Tied, behind", "Out"),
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


def margin_words(margin: int) -> str:
    """How the batter's roll stands against the other."""
    return f"{abs(margin)} {'ahead' if margin > 0 else 'behind'}" if margin else "tied"


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else f"−{-number}" if number else "0"
