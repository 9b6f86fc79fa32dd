"""How much hangs on the next roll."""

from enum import IntEnum


class Stakes(IntEnum):
    """What the table makes of a roll before it is thrown. They compare in this order."""

    CALM = 0
    TENSE = 1
    HUGE = 2
