"""What players of Commons Baseball keep: their own decks, finished or not."""

from typing import Final

from msgspec import Struct

from engine.documents import DocumentKind
from engine.games.commons.collection.binder import Binder


class DeckSummary(Struct, frozen=True):
    """What a list of decks says of each."""

    cards: int
    rank_total: int
    legal: bool


def _summarise(binder: Binder) -> DeckSummary:
    deck = binder.deck
    return DeckSummary(len(deck.cards), deck.rank_total, not deck.faults())


SAVED_DECKS: Final = DocumentKind("commons.deck", "deck", Binder, DeckSummary, _summarise)
