"""What the rules need to know of a flick, whether it was made on the screen or on a real table."""

from math import dist
from typing import Final

from engine.games.shuffle.table import (
    BALL,
    BANDS,
    DIAGONAL,
    PLATE,
    POSITIONS,
    Dice,
    Lie,
    Zone,
    free_spot,
    zone_of,
)

# A real table's answers. The face matters only in the bands.
LANDS: Final = {
    **{f"lands:{zone}": (zone, 0) for zone in Zone if zone not in BANDS},
    **{f"lands:{zone}:{face}": (zone, face) for zone in BANDS for face in range(1, 7)},
}
MISSED: Final = "fielded:miss"
ERROR: Final = "fielded:error"
# Where the batter's die then lies, and whether the flick was an error.
FIELDED: Final[dict[str, tuple[Zone | None, bool]]] = {
    MISSED: (None, False),
    ERROR: (None, True),
    **{f"fielded:{zone}": (zone, zone in (Zone.INFIELD, Zone.OFF)) for zone in Zone},
}


def fielded(before: Dice, rest: Dice) -> tuple[Zone | None, bool]:
    """The same two facts, from where the dice that moved have stopped."""
    zones = {die: zone_of(pose) for die, pose in rest.items()}
    error = any(
        zone is Zone.OFF or (zone is Zone.INFIELD and zone_of(before[die]) is not Zone.INFIELD)
        for die, zone in zones.items()
    )
    return zones.get(BALL), error


def fielders_after(before: Dice, rest: Dice) -> tuple[Lie, ...]:
    """They stay where they stop, unless that is off the table or in the batter's way."""
    dice = before | {die: pose._replace(turn=pose.turn % 360) for die, pose in rest.items()}
    for die in sorted(rest.keys() - {BALL}):
        if zone_of(dice[die]) is Zone.OFF or dist(dice[die].point, PLATE.point) < DIAGONAL:
            del dice[die]
            dice[die] = free_spot(POSITIONS[die], dice.values())
    return tuple(dice[die] for die in POSITIONS)
