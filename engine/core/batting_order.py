"""The batting order of a game in which the people at the table are the batters."""

from itertools import cycle, islice
from math import ceil
from typing import Final

from engine.core.nicknames import nicknames
from engine.core.teams import Player, Setup, Side, numbered

SLOTS: Final = 9
_FEWEST_SLOTS: Final = 6  # with fewer, a runner could still be on base when his slot came round


def batting_order(setup: Setup, side: Side) -> tuple[Player, ...]:
    """In strict rotation everybody has the same number of slots."""
    people = (setup.away, setup.home)[side].players or nicknames(setup, side)
    names = people or [f"Batter {slot}" for slot in range(1, SLOTS + 1)]
    slots = SLOTS
    if setup.options.strict_rotation:
        slots = len(names) * max(SLOTS // len(names), ceil(_FEWEST_SLOTS / len(names)))
    return numbered(islice(cycle(names), slots))
