"""What Party Ball calls things, and what it teaches."""

from typing import Final

from engine.core.house_rules import switch
from engine.core.nicknames import COMPUTER_NAMES

PLACES: Final = (
    "Pitcher", "Catcher", "First base", "Second base", "Third base", "Shortstop",
    "Left field", "Centre field", "Right field",
)  # fmt: skip

LESSONS: Final = {
    "position": "The fielders take turns to choose positions: click one on the field, or press its "
    "number. Take the ones that suit your modifiers. Team-mates, who add nothing, fill the rest.",
    "approach": "The batter chooses a swing. Contact hits to the infield and Power to the "
    "outfield. If you bat again this half-inning, you take the other one.",
    "pitch": "Batter and pitcher each roll an eight-sided die: click them, or press Space. The "
    "batter must be 3 ahead to put the ball in play.",
    "direction": "In play! One small die says which fielder the ball goes to.",
    "contest": "Now it is the batter against the fielder who is lit up, each with a modifier. "
    "Beat the fielder for a hit; the further ahead, the longer it is.",
    "roster": "Between innings, people may join or leave.",
}
CHOOSING: Final = switch("asks", "We choose", "People choose their own positions and swings.")


def usual_name(seat: int, by_computer: bool) -> str:
    """For a seat whose player has been given none."""
    if by_computer and seat < len(COMPUTER_NAMES):
        return COMPUTER_NAMES[seat]
    return f"Player {seat + 1}"
