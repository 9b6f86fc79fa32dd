"""How a printed page names a card and a deck."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.errors import SandlotError
from engine.games.commons.cards import BatterCard, PitcherCard
from engine.games.commons.collection.editable_deck import EditableDeck, Entry, printed_year


class Pile(NamedTuple):
    """Any cards, to be printed in just this order."""

    name: str
    entries: Sequence[Entry]


class PrintedCard(NamedTuple):
    """A card, with what a page says of it besides."""

    card: BatterCard | PitcherCard
    year: str  # as printed on the card itself, or empty
    hand_assumed: bool


def deck_title(deck: EditableDeck | Pile) -> str:
    return deck.name or "Commons deck"


def cards_to_print(deck: EditableDeck | Pile) -> list[PrintedCard]:
    """Batters and then pitchers. The deck need not be finished, or legal."""
    if not deck.entries:
        raise SandlotError("the deck has no cards to print")
    return [PrintedCard(e.card, str(printed_year(e) or ""), e.hand_assumed) for e in deck.entries]


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))
