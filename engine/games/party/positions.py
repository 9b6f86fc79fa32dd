"""The nine positions, and how a side shares them out."""

from typing import Final, Literal, get_args

from engine.core.prompts import HOUSE

Position = Literal[
    "pitcher", "catcher", "first", "second", "third", "shortstop", "left", "centre", "right"
]
# In the scorer's order, so that a position's number is its index plus one.
POSITIONS: Final[tuple[Position, ...]] = get_args(Position)
PITCHER: Final = 0
INFIELD: Final = (1, 0, 2, 3, 5, 4)  # in the order of the d6's faces
OUTFIELD: Final = (6, 7, 8)  # and of the d3's

Posts = tuple[int, ...]  # the seat at each position, or `HOUSE` where an NPC stands
ALL_NPCS: Final[Posts] = (HOUSE,) * len(POSITIONS)
POSITION_STEPS: Final = tuple(f"position:{position}" for position in POSITIONS)


def share(people: int) -> int:
    """How many positions each person takes on a side of this size."""
    return max(1, 6 - people)


def with_post(posts: Posts, position: int, seat: int) -> Posts:
    return (*posts[:position], seat, *posts[position + 1 :])


def picks_left(posts: Posts, seats: tuple[int, ...]) -> list[int]:
    """Who has still to choose, in turn: one position each, round and round."""
    return [
        seat for turn in range(share(len(seats))) for seat in seats if posts.count(seat) <= turn
    ]
