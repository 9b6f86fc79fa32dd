"""The rule that picks the default pool.

Each decade has an equal part of it, and so has each place in the lineup. Within a decade and
position, seasons are taken at even steps of Runs+, and so of price, from the very best down to
the lower quartile. Of the seasons nearest each step, the longest career is taken, for a name
that people know.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from heapq import nsmallest
from typing import Final

from engine.games.draft.cards.card import Card, Spot

DECADES: Final = tuple(range(1900, 2030, 10))
# Designated hitters, of whom there were none before 1973, are counted with the first basemen.
QUOTAS: Final[dict[Spot, int]] = {
    "C": 100,
    "1B": 120,
    "2B": 95,
    "3B": 95,
    "SS": 95,
    "OF": 295,
    "SP": 400,
    "RP": 230,
}
_NEAREST: Final = 8


def select(everyone: Sequence[Card]) -> list[Card]:
    careers = Counter(card.player for card in everyone)
    groups: dict[tuple[Spot, int], list[Card]] = defaultdict(list)
    for card in everyone:
        spot = "1B" if card.spots[0] == "DH" else card.spots[0]
        groups[spot, card.season // 10 * 10].append(card)
    return [
        card
        for spot, quota in QUOTAS.items()
        for n, decade in enumerate(DECADES)
        for card in _spread(groups[spot, decade], (quota + n) // len(DECADES), careers)
    ]


def _spread(group: list[Card], wanted: int, careers: Counter[str]) -> Iterator[Card]:
    group = sorted(group, key=lambda card: -card.runs_plus)
    best, worst = group[0].runs_plus, group[len(group) * 3 // 4].runs_plus
    for step in range(wanted):
        target = best - (best - worst) * step / (wanted - 1)
        near = nsmallest(_NEAREST if step else 1, group, key=lambda c: abs(c.runs_plus - target))
        chosen = max(near, key=lambda card: careers[card.player])
        group = [card for card in group if card.player != chosen.player]
        yield chosen
