"""The cards that can be drafted."""

import lzma
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import Final, Literal, get_args
from weakref import WeakValueDictionary

import msgspec

from assets import ASSETS
from engine.games.draft.cards.card import SPOT_NAMES, Card, Spot

PoolName = Literal["default", "everyone"]
POOL_FILES: Final = {name: ASSETS / "draft" / f"{name}.jsonl.xz" for name in get_args(PoolName)}
# Words, fractions and numbers over 256, of which Python would otherwise keep a copy for each card.
_WORTH_SHARING: Final = frozenset(
    {"player", "name", "season", "team", "shares", "runs_plus", "price", "positions", "steal_rate"}
    | {"plate_appearances", "at_bats", "average", "on_base", "slugging"}
    | {"batters_faced", "outs", "era"}
)


class Pool:
    """The cards that a draft chooses from."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self.cards = tuple(sorted(cards, key=lambda card: -card.runs_plus))  # best first

    @cached_property
    def cheapest_first(self) -> dict[Spot, list[Card]]:
        found: dict[Spot, list[Card]] = {spot: [] for spot in SPOT_NAMES}
        for card in sorted(self.cards, key=lambda card: card.price):
            for spot in card.spots:
                found[spot].append(card)
        return found


_open_pools: WeakValueDictionary[PoolName, Pool] = WeakValueDictionary()


def pool_named(name: PoolName = "default") -> Pool:
    """Everyone fills 20 MB, so that pool stays open only for as long as somebody holds it."""
    if name == "default":
        return _default_pool()
    return _open_pools.get(name) or _open_pools.setdefault(name, Pool(_sharing_values(_read(name))))


@cache
def _default_pool() -> Pool:
    return Pool(_read("default"))


def _read(name: PoolName) -> Iterator[Card]:
    """Both are shipped, since working cards out takes seconds and the whole library's memory."""
    with lzma.open(POOL_FILES[name]) as lines:
        yield from map(msgspec.json.Decoder(Card).decode, lines)


def _sharing_values(cards: Iterable[Card]) -> Iterator[Card]:
    """The same cards, with one copy of each figure between them, to save memory."""
    known: defaultdict[str, dict[object, object]] = defaultdict(dict)
    for card in cards:
        for struct in (card, card.real):
            for name in _WORTH_SHARING.intersection(struct.__struct_fields__):
                value = getattr(struct, name)
                msgspec.structs.force_setattr(struct, name, known[name].setdefault(value, value))
        yield card
