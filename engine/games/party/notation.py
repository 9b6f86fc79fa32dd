"""Party Ball on a score sheet."""

from collections.abc import Sequence

from engine.core.events import PlayKind, Step
from engine.core.notation import USUAL_PLAYS, MarginChart, Notation
from engine.core.teams import Player, Side
from engine.games.party.charts import CONTEST_ROWS, PITCH_ROWS
from engine.games.party.positions import INFIELD, OUTFIELD, POSITIONS
from engine.games.party.rules import PartyRules


class PartyNotation(Notation):
    """Counts, the fielder, and the pair of d8s that settled each turn."""

    rules: PartyRules
    plays = (*USUAL_PLAYS, PlayKind.WALK, PlayKind.STRIKEOUT)
    flights = ("grounder", "fly")
    pitches = ("ball", "strike", "foul", "contact")
    names_fielders = True

    def batters(self, side: Side) -> Sequence[Player]:
        state = self.rules.start()
        return [state.player(seat) for seat in state.sides[side]]

    def rolled(self, steps: Sequence[Step]) -> str:
        return super().rolled(steps).replace("-", " v ")

    def charts(self, side: Side) -> Sequence[MarginChart]:
        def places(positions: Sequence[int]) -> str:
            return ", ".join(f"{face} {POSITIONS[at]}" for face, at in enumerate(positions, 1))

        directions = [("Contact, d6", places(INFIELD)), ("Power, d3", places(OUTFIELD))]
        return [
            MarginChart("The pitch: the batter's margin", list(PITCH_ROWS.values())),
            MarginChart("Who fields it", directions),
            MarginChart("In play: the batter's margin", list(CONTEST_ROWS.values())),
        ]
