"""Draft League on a score sheet."""

from collections.abc import Sequence
from itertools import pairwise

from engine.core.events import PlayKind, Step
from engine.core.notation import USUAL_PLAYS, MarginChart, Notation
from engine.core.teams import Player, Side, numbered
from engine.games.draft import odds
from engine.games.draft.rules import DraftRules


class DraftNotation(Notation):
    """Positions and seasons, and whose card each roll was read on."""

    rules: DraftRules
    plays = (
        *(*USUAL_PLAYS, PlayKind.WALK, PlayKind.INTENTIONAL_WALK, PlayKind.HIT_BY_PITCH),
        *(PlayKind.ERROR, PlayKind.FIELDERS_CHOICE, PlayKind.STRIKEOUT, PlayKind.DOUBLE_PLAY),
        *(PlayKind.SACRIFICE_FLY, PlayKind.SACRIFICE_BUNT),
        *(PlayKind.STOLEN_BASE, PlayKind.CAUGHT_STEALING),
    )
    flights = ("grounder", "fly", "liner")

    def pitchers(self, side: Side) -> Sequence[Player]:
        club = self.rules.clubs[side]
        staff = numbered(card.name for card in club.pitchers)
        return [staff[club.starter - 1], *staff[len(club.starters) :]]

    def positions(self, side: Side) -> Sequence[str]:
        return self.rules.clubs[side].positions

    def about_batter(self, side: Side, batter: Player) -> str:
        club, place = self.rules.clubs[side], batter.number - 1
        return f"{club.positions[place]} {club.lineup[place].season or ''}".strip()

    def about_pitcher(self, side: Side, pitcher: Player) -> str:
        return str(self.rules.clubs[side].pitchers[pitcher.number - 1].season or "")

    def rolled(self, steps: Sequence[Step]) -> str:
        """The d100, and H or P for the card that the d6 picked. A bunt has no card."""
        for roll, card in pairwise(steps):
            if card.die == "d6":
                return f"{roll.answer} {'HP'[int(card.answer) > odds.HITTERS_FACES]}"
        return super().rolled(steps)

    def charts(self, side: Side) -> Sequence[MarginChart]:
        def extra(topic: str) -> str:
            early, late = (
                odds.extra_base(topic, outs, 0, False, False, "normal") for outs in (0, 2)
            )
            return f"1–{early}; two out, 1–{late}"

        def faces(chance: odds.Chance) -> list[tuple[str, str]]:
            return [(band.faces, band.outcome.capitalize()) for band in chance.bands]

        runners = [
            ("2nd to home", extra("second-to-home")),
            ("1st to 3rd", extra("first-to-third")),
            ("1st to home", extra("first-to-home")),
            ("Grounder", f"Double play on 1–{odds.double_play(0, 'normal')}"),
            ("3rd, grounder", f"Scores on 1–{odds.scores_on_grounder(False, 'normal')}"),
            ("3rd, fly", f"Scores on 1–{odds.scores_on_fly('normal')}"),
            ("2nd, fly", f"Takes third on 1–{odds.TAGS_FOR_THIRD}"),
            ("Bunt", f"Works on 1–{odds.bunt('normal')}"),
            ("Speed", f"{odds.SPEED_STEP} a step, on hits and double plays"),
        ]
        fielding = self.rules.clubs[side.other]
        errors = f"First, on the pitcher's card: {fielding.starters[0].errors} in 60"
        in_play = [*faces(odds.FLIGHT), ("Error", errors)]
        return [
            MarginChart("At bat: d100, then d6", faces(odds.CARD)),
            MarginChart("Out in play: d100", in_play),
            MarginChart("Runners: d100", runners),
        ]
