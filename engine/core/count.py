"""Balls and strikes."""

from typing import Final

from engine.core.events import PitchCall

BALLS_FOR_WALK: Final = 4
STRIKES_FOR_OUT: Final = 3


def count_after(balls: int, strikes: int, call: PitchCall) -> tuple[int, int]:
    """A foul is a strike, but never the third."""
    if call == "ball":
        return balls + 1, strikes
    if call == "strike" or (call == "foul" and strikes < STRIKES_FOR_OUT - 1):
        return balls, strikes + 1
    return balls, strikes
