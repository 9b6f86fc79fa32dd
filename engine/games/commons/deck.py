"""A Commons deck, what makes it legal, and the set-up that two of them make."""

import unicodedata
from collections import defaultdict
from typing import Annotated, ClassVar, Final, NamedTuple

from msgspec import Meta, field
from msgspec.structs import replace

from engine.core.house_rules import HouseRule, switch
from engine.core.teams import Options, Setup, Team
from engine.core.words import counted
from engine.games.commons.cards import BatterCard, Card, PitcherCard

BATTERS: Final = 50
PITCHERS: Final = 10
RANK_CAP: Final = 420
GODS_CARDS: Final = {"hit": 3, "out": 3, "advance": 3, "challenge": 2}  # a full hand


class DeckLimits(NamedTuple):
    """How many cards a deck must have, and the most that their ranks may total."""

    batters: int
    pitchers: int
    cap: int | None


FULL_DECK: Final = DeckLimits(BATTERS, PITCHERS, RANK_CAP)
SMALL_DECK: Final = DeckLimits(20, 4, 168)


def _fewer(kind: str) -> HouseRule:
    card, full = f"{kind.title()} card", GODS_CARDS[kind]
    return HouseRule(
        f"{kind}_cards",
        f"{card}s",
        range(full, -1, -1),
        lambda cards: counted(cards, card).replace("no ", "No "),
        lambda cards: f"The hand starts with {counted(cards, card)}, not {full}.",
    )


class Deck(Team, frozen=True, kw_only=True):
    """A side's cards, in order. They may be too few or illegal until it is in a set-up."""

    house_rules: ClassVar = tuple(map(_fewer, GODS_CARDS))

    batters: tuple[BatterCard, ...]
    pitchers: tuple[PitcherCard, ...]
    hit_cards: Annotated[int, Meta(ge=0, le=GODS_CARDS["hit"])] = GODS_CARDS["hit"]
    out_cards: Annotated[int, Meta(ge=0, le=GODS_CARDS["out"])] = GODS_CARDS["out"]
    advance_cards: Annotated[int, Meta(ge=0, le=GODS_CARDS["advance"])] = GODS_CARDS["advance"]
    challenge_cards: Annotated[int, Meta(ge=0, le=GODS_CARDS["challenge"])] = GODS_CARDS[
        "challenge"
    ]

    @property
    def cards(self) -> tuple[Card, ...]:
        return (*self.batters, *self.pitchers)

    @property
    def rank_total(self) -> int:
        return sum(card.rank for card in self.cards)

    def duplicates(self) -> list[Card]:
        """Every card for a player who has an earlier one. Only library ids tell namesakes apart."""
        repeats = []
        by_name: defaultdict[str, list[str]] = defaultdict(list)
        ids = set()
        for card in self.cards:
            namesakes = by_name[_plain(card.name)]
            if card.player_id in ids or (namesakes and not (card.player_id and all(namesakes))):
                repeats.append(card)
            namesakes.append(card.player_id)
            if card.player_id:
                ids.add(card.player_id)
        return repeats

    def faults(self, limits: DeckLimits = FULL_DECK) -> list[str]:
        """Everything that keeps this deck from being played."""
        faults = [
            f"it needs {needed} {kind}, and has {len(cards)}"
            for kind, cards, needed in (
                ("batters", self.batters, limits.batters),
                ("pitchers", self.pitchers, limits.pitchers),
            )
            if len(cards) != needed
        ]
        if limits.cap and self.rank_total > limits.cap:
            faults.append(f"its ranks total {self.rank_total}, over the cap of {limits.cap}")
        repeated = dict.fromkeys(card.name for card in self.duplicates())
        return faults + [f"{name} has more than one card" for name in repeated]

    def cut_down(self, limits: DeckLimits) -> "Deck":
        """Its first cards, the last of them giving way to the cheapest spares to meet the cap."""
        groups: tuple[tuple[Card, ...], ...] = (self.batters, self.pitchers)
        kept = [list(cards[:size]) for cards, size in zip(groups, limits[:2], strict=True)]
        for cards, chosen in zip(groups, kept, strict=True):
            spares = sorted(cards[len(chosen) :], key=lambda card: card.rank)
            for place in reversed(range(len(chosen))):
                over = limits.cap and sum(card.rank for each in kept for card in each) > limits.cap
                if over and spares and spares[0].rank < chosen[place].rank:
                    chosen[place] = spares.pop(0)
        return replace(self, batters=tuple(kept[0]), pitchers=tuple(kept[1]))


def _plain(name: str) -> str:
    letters = unicodedata.normalize("NFKD", " ".join(name.casefold().split()))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


class CommonsOptions(Options, frozen=True, kw_only=True):
    """The options, with the house rules that hold for both decks."""

    house_rules: ClassVar = (
        *Options.house_rules,
        switch(
            "super_gods", "No super gods", "The Double and 2 Outs cards are left out.", off=True
        ),
        switch(
            "small_decks",
            "Small decks",
            f"A deck is {SMALL_DECK.batters} batters and {SMALL_DECK.pitchers} pitchers, "
            f"with a cap of {SMALL_DECK.cap}.",
        ),
        switch("cap", "No cap", "Ranks are not counted.", off=True),
    )

    super_gods: bool = True
    small_decks: bool = False
    cap: bool = True

    @property
    def limits(self) -> DeckLimits:
        limits = SMALL_DECK if self.small_decks else FULL_DECK
        return limits if self.cap else limits._replace(cap=None)


class CommonsSetup(Setup, frozen=True, kw_only=True):
    """Two legal decks, and the options that they play under."""

    options: CommonsOptions = field(default_factory=CommonsOptions)
    away: Deck
    home: Deck

    def __post_init__(self) -> None:
        for side, deck in (("away", self.away), ("home", self.home)):
            if faults := deck.faults(self.options.limits):
                raise ValueError(f"the {side} deck is illegal: {'; '.join(faults[:5])}")
