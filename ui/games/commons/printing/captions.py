"""How a printed page names a card and a deck."""

from typing import NamedTuple

from engine.errors import SandlotError
from engine.games.commons.cards import BatterCard, PitcherCard
from engine.games.commons.collection.binder import Binder, new_entry, printed_year
from engine.games.commons.deck import Deck

Cards = Binder | Deck  # only a binder knows which cards are reprints


class Dated(NamedTuple):
    card: BatterCard | PitcherCard
    year: str  # as printed on the card itself, or empty
    hand_assumed: bool = False


def deck_title(deck: Cards) -> str:
    return deck.name or "Commons deck"


def cards_to_print(deck: Cards) -> list[Dated]:
    """Batters and then pitchers. The deck need not be finished, or legal."""
    if isinstance(deck, Deck):
        cards: list[BatterCard | PitcherCard] = [*deck.batters, *deck.pitchers]
        deck = Binder().holding(new_entry(card, None) for card in cards)
    if not deck.entries:
        raise SandlotError("the deck has no cards to print")
    return [Dated(e.card, str(printed_year(e) or ""), e.hand_assumed) for e in deck.entries]


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))
