"""The decks that come with Sandlot, stored whole so that a game can start without the library."""

from functools import cache
from typing import Final

import msgspec

from assets import ASSETS
from engine.games.commons.deck import Deck

DECKS_FILE: Final = ASSETS / "decks" / "commons.json"


class ReadyDeck(msgspec.Struct, frozen=True):
    """A deck that comes with Sandlot, and a line about it."""

    blurb: str
    deck: Deck


@cache
def _stored() -> list[ReadyDeck]:
    return msgspec.json.decode(DECKS_FILE.read_bytes(), type=list[ReadyDeck])


def ready_decks() -> tuple[Deck, ...]:
    return tuple(ready.deck for ready in _stored())


def ready_deck(name: str) -> Deck:
    return next(deck for deck in ready_decks() if deck.name == name)


def blurbs() -> dict[str, str]:
    """A line about each ready-made deck, by its name."""
    return {ready.deck.name: ready.blurb for ready in _stored()}
