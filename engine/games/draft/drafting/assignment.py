"""Who plays where: rosters as an assignment problem, with spots for rows and men for columns."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

import numpy as np
from lap import lapjv  # type: ignore[import-untyped]
from numpy.typing import NDArray

from engine.games.draft.cards.card import Card, HitterCard, Spot
from engine.games.draft.cards.formula import PRICE_STEP
from engine.games.draft.club import CAP, SPOTS

Costs = NDArray[np.float64]

# Costs are in price steps, and must stay under the solver's own infinity of a million.
_UNFILLED: Final = 2 * CAP // PRICE_STEP  # a spot that nobody on offer can play
_SIGNING: Final = 10 * _UNFILLED  # added to all but the men already held, so that they all play


class Finish(NamedTuple):
    """The cheapest way to fill a roster's open spots."""

    cost: int  # over the cap if some spot cannot be filled at all
    players: frozenset[str]


class Market:
    """The men a club holds, and the price at each spot of every man it might sign."""

    def __init__(self, held: Sequence[Card], offers: Mapping[str, Mapping[Spot, int]]) -> None:
        self._held, self._players = len(held), list(offers)
        # The spare columns stand for nobody, so that every spot has something to take.
        shape = len(SPOTS), len(held) + len(offers) + len(SPOTS)
        self._costs: Costs = np.full(shape, float(_SIGNING + _UNFILLED))
        for column, card in enumerate(held):
            self._costs[[spot in card.spots for spot in SPOTS], column] = 0
        for column, prices in enumerate(offers.values(), len(held)):
            for spot, price in prices.items():
                self._costs[_ROWS[spot], column] = _SIGNING + price / PRICE_STEP

    def cheapest(self, taken_spot: Spot | None = None, without: str = "") -> Finish | None:
        """The cheapest way to fill up. There is none if it would push out a man already held."""
        costs = self._costs.copy()
        if taken_spot:
            costs = np.delete(costs, SPOTS.index(taken_spot), axis=0)
        if without:
            costs[:, self._held + self._players.index(without)] = _SIGNING + _UNFILLED
        columns = assign(costs)
        paid = [float(costs[row, column]) for row, column in enumerate(columns)]
        if paid.count(0) < self._held:
            return None
        signed = [column - self._held for column in columns]
        return Finish(
            round(sum(cost - _SIGNING for cost in paid if cost) * PRICE_STEP),
            frozenset(self._players[n] for n in signed if 0 <= n < len(self._players)),
        )


def place(cards: Sequence[Card]) -> list[Spot] | None:
    """A spot for each card, where he played most if that can be. None if they do not all fit."""
    if not 0 < len(cards) <= len(SPOTS):
        return None if cards else []
    costs = np.array([[_discomfort(card, spot) for spot in SPOTS] for card in cards], float)
    spots = [SPOTS[column] for column in assign(costs)]
    return spots if all(s in card.spots for s, card in zip(spots, cards, strict=True)) else None


def _discomfort(card: Card, spot: Spot) -> int:
    if spot not in card.spots:
        return _UNFILLED
    # Other things being equal, the slowest man is the designated hitter.
    slowness = card.speed + 2 if spot == "DH" and isinstance(card, HitterCard) else 0
    return slowness if spot == card.spots[0] else 10 + slowness


def assign(costs: Costs) -> list[int]:
    """A different column for each row, at the least cost in all."""
    columns: list[int] = lapjv(costs, extend_cost=True, return_cost=False)[0].tolist()
    return columns


_ROWS: Final = {
    spot: slice(SPOTS.index(spot), SPOTS.index(spot) + SPOTS.count(spot)) for spot in SPOTS
}
