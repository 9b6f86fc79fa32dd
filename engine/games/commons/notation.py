"""Commons Baseball on a score sheet."""

from collections.abc import Collection, Mapping, Sequence
from typing import ClassVar, Final

from engine.core.events import Flight, PlayKind, Step
from engine.core.notation import USUAL_PLAYS, MarginChart, Notation, Symbol
from engine.core.teams import Player, Side, numbered
from engine.games.commons.cards import Card
from engine.games.commons.rules import CommonsRules

_SUPER_GODS: Final = {
    "double-card": Symbol("DBL", "Double super god"),
    "two-outs-card": Symbol("2OUT", "2 Outs super god"),
}
_TURN: Final = MarginChart(
    "A turn",
    [
        ("Out?", "Out or 2 Outs card"),
        ("Challenge?", "Cancels an Out"),
        ("Pitch", "Above OUT is out, above HIT a single, below BB a walk"),
        ("Steal?", "Safe at STEAL or above"),
        ("Pinch-hit?", "For a traded batter"),
        ("Hit?", "Hit or Double card"),
        ("Challenge?", "Cancels a Hit"),
        ("Fences?", "2B or better is a home run; the rest are outs"),
        ("Swing", "The best of HR, 3B, 2B and 1B that is reached"),
        ("Or bunt", "Out; on 2 to 6 runners on first and second move"),
        ("Runners", "Move only if pushed, or by an Advance card"),
    ],
)


class CommonsNotation(Notation):
    """The gods cards where they fell, and each card's season and rank."""

    rules: CommonsRules
    plays = (
        *(*USUAL_PLAYS, PlayKind.WALK, PlayKind.INTENTIONAL_WALK, PlayKind.SACRIFICE_BUNT),
        *(PlayKind.STOLEN_BASE, PlayKind.CAUGHT_STEALING, PlayKind.EXTRA_BASE),
    )
    flights: tuple[Flight, ...] = ("bunt",)
    pinch_hits = has_deck = True
    abbreviations = (Symbol("r7", "a card of rank 7"),)
    extra_base = Symbol("ADV", "Advance card")
    calls: ClassVar = {
        "hit-card": Symbol("HIT", "Hit card"),
        "out-card": Symbol("OUT", "Out card"),
        "challenge": Symbol("CH", "Challenge card"),
        **_SUPER_GODS,
        "fences": Symbol("FEN", "swing for the fences"),
    }

    def open_calls(self) -> Collection[Symbol]:
        left_out = () if self.rules.setup.options.super_gods else _SUPER_GODS
        return [symbol for call, symbol in self.calls.items() if call not in left_out]

    def batters(self, side: Side) -> Sequence[Player]:
        return numbered(card.name for card in self.rules.decks[side].batters)

    def pitchers(self, side: Side) -> Sequence[Player]:
        return numbered(card.name for card in self.rules.decks[side].pitchers)

    def about_batter(self, side: Side, batter: Player) -> str:
        return _about(self.rules.decks[side].batters[batter.number - 1])

    def about_pitcher(self, side: Side, pitcher: Player) -> str:
        return _about(self.rules.decks[side].pitchers[pitcher.number - 1])

    def rolled(self, steps: Sequence[Step]) -> str:
        """A roll's faces run together, up to the one that settled it."""
        return "".join(f"{step.answer} " if step.events else step.answer for step in steps).strip()

    def tokens(self, side: Side) -> Mapping[str, int]:
        hand = self.rules.start().dugouts[side].hand
        held = {"Hit": hand.hit, "Out": hand.out, "Advance": hand.advance}
        held |= {"Challenge": hand.challenge, "Super god": int(hand.double)}
        return {card: count for card, count in held.items() if count}

    def charts(self, side: Side) -> Sequence[MarginChart]:
        return [_TURN]


def _about(card: Card) -> str:
    return f"{card.season or ''} r{card.rank}".strip()
