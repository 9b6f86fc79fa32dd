"""A Commons deck, what makes it legal, and the set-up that two of them make."""

import unicodedata
from collections import defaultdict
from typing import Final

from engine.core.teams import Setup, Team
from engine.games.commons.cards import BatterCard, Card, PitcherCard

BATTERS: Final = 50
PITCHERS: Final = 10
RANK_CAP: Final = 420


class Deck(Team, frozen=True, kw_only=True):
    """A side's cards, in order. They may be too few or illegal until it is in a set-up."""

    batters: tuple[BatterCard, ...]
    pitchers: tuple[PitcherCard, ...]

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

    def faults(self) -> list[str]:
        """Everything that keeps this deck from being played."""
        faults = [
            f"it needs {needed} {kind}, and has {len(cards)}"
            for kind, cards, needed in (
                ("batters", self.batters, BATTERS),
                ("pitchers", self.pitchers, PITCHERS),
            )
            if len(cards) != needed
        ]
        if self.rank_total > RANK_CAP:
            faults.append(f"its ranks total {self.rank_total}, over the cap of {RANK_CAP}")
        repeated = dict.fromkeys(card.name for card in self.duplicates())
        return faults + [f"{name} has more than one card" for name in repeated]


def _plain(name: str) -> str:
    letters = unicodedata.normalize("NFKD", " ".join(name.casefold().split()))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


class CommonsSetup(Setup, frozen=True, kw_only=True):
    """Two legal decks, and the options that they play under."""

    away: Deck
    home: Deck

    def __post_init__(self) -> None:
        for side, deck in (("away", self.away), ("home", self.home)):
            if faults := deck.faults():
                raise ValueError(f"the {side} deck is illegal: {'; '.join(faults[:5])}")
