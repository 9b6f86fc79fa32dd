"""What players of Commons Baseball keep: their own decks, finished or not."""

from typing import Final

from msgspec import Struct

from engine.documents import DocumentKind
from engine.games.commons.collection.editable_deck import EditableDeck


class DeckSummary(Struct, frozen=True):
    """What a list of decks says of each."""

    cards: int
    rank_total: int
    legal: bool


def _summarise(editable: EditableDeck) -> DeckSummary:
    deck = editable.deck
    return DeckSummary(len(deck.cards), deck.rank_total, not editable.faults)


SAVED_DECKS: Final = DocumentKind("commons.deck", "deck", EditableDeck, DeckSummary, _summarise)
