"""How a printed page names a card and a deck."""

from engine.errors import SandlotError
from engine.games.commons.cards import BatterCard, Card, PitcherCard
from engine.games.commons.deck import Deck


def card_year(card: Card) -> str:
    """The year on the card itself, which is the one after the season that it plays."""
    return "" if card.season is None else str(card.season + 1)


def deck_title(deck: Deck) -> str:
    return deck.name or "Commons deck"


def cards_to_print(deck: Deck) -> tuple[BatterCard | PitcherCard, ...]:
    """Batters and then pitchers. The deck need not be finished, or legal."""
    if not deck.cards:
        raise SandlotError("the deck has no cards to print")
    return (*deck.batters, *deck.pitchers)


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))
