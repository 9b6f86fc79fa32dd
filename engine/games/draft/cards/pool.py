"""The cards that can be drafted."""

import gzip
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from typing import Final, Literal, TypeVar

import msgspec

from assets import ASSETS
from engine.games.draft.cards.card import SPOT_NAMES, Card, Spot

T = TypeVar("T", bound=msgspec.Struct)
PoolName = Literal["default", "everyone"]
POOL_FILE: Final = ASSETS / "draft" / "pool.json.gz"


class Pool:
    def __init__(self, cards: Iterable[Card]) -> None:
        self.cards = tuple(sorted(cards, key=lambda card: -card.runs_plus))  # best first

    @cached_property
    def by_key(self) -> dict[str, Card]:
        return {card.key: card for card in self.cards}

    @cached_property
    def cheapest_first(self) -> dict[Spot, list[Card]]:
        found: dict[Spot, list[Card]] = {spot: [] for spot in SPOT_NAMES}
        for card in sorted(self.cards, key=lambda card: card.price):
            for spot in card.spots:
                found[spot].append(card)
        return found


@cache
def pool_named(name: PoolName = "default") -> Pool:
    """The default pool is shipped. Everyone is worked out from the library, in a few seconds."""
    if name == "default":
        return Pool(msgspec.json.decode(gzip.decompress(POOL_FILE.read_bytes()), type=list[Card]))
    # Imported here so that a game or a default draft never loads the library.
    from engine.games.draft.cards.making import everyone

    return Pool(_sharing_values(everyone()))


def _sharing_values(cards: Iterable[Card]) -> Iterator[Card]:
    """The same cards, with one copy of each figure between them, to save memory."""
    shared = lru_cache(maxsize=None, typed=True)(lambda value: value)

    def lean(struct: T, **changes: object) -> T:
        values = msgspec.structs.asdict(struct).items()
        figures = {name: shared(value) for name, value in values if name not in changes}
        return type(struct)(**figures, **changes)

    return (lean(card, real=lean(card.real)) for card in cards)
