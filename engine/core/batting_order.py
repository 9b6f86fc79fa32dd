"""The batting order of a game in which the people at the table are the batters."""

from collections.abc import Sequence
from itertools import cycle, islice
from math import ceil
from typing import Final

from engine.core.teams import Player

SLOTS: Final = 9
_FEWEST_SLOTS: Final = 6  # with fewer, a runner could still be on base when his slot came round


def batting_order(people: Sequence[str], strict_rotation: bool) -> tuple[Player, ...]:
    """In strict rotation everybody has the same number of slots."""
    names = people or [f"Batter {slot}" for slot in range(1, SLOTS + 1)]
    slots = SLOTS
    if strict_rotation:
        slots = len(names) * max(SLOTS // len(names), ceil(_FEWEST_SLOTS / len(names)))
    return tuple(Player(*slot) for slot in enumerate(islice(cycle(names), slots), 1))
