"""Baseball Shuffle on a score sheet."""

from collections.abc import Sequence
from typing import Final

from engine.core.events import PlayKind, Step
from engine.core.notation import USUAL_PLAYS, MarginChart, Notation
from engine.core.teams import Side
from engine.games.shuffle.calls import LANDS
from engine.games.shuffle.motion import motion_of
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


class ShuffleNotation(Notation):
    """Strikes, the fielder who was flicked, and the face that the batter's die showed."""

    plays = (*USUAL_PLAYS, PlayKind.STRIKEOUT, PlayKind.ERROR)
    flights = ("grounder", "fly")
    pitches = ("strike", "foul", "contact")
    names_fielders = True

    def rolled(self, steps: Sequence[Step]) -> str:
        """A face counts only in the outfield."""
        landings = (landing(step.answer) for step in steps)
        return " ".join(f"face {face}" for zone, face in landings if zone in BANDS)

    def charts(self, side: Side) -> Sequence[MarginChart]:
        return [
            MarginChart("The batter's die stops", BATTING),
            MarginChart("After a fielder's flick", FIELDING),
        ]


def landing(answer: str) -> tuple[Zone | None, int]:
    """Where a batter's flick stopped, and its face if that is known. Nothing for other steps."""
    if (motion := motion_of(answer)) and motion.die == BALL:
        return zone_of(motion.rest[BALL]), motion.face
    return LANDS.get(answer, (None, 0))
