"""What a club can still afford, given the cheapest way to fill its other spots."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from random import Random
from typing import Final

from engine.games.draft.cards.card import MILLION, SPOT_NAMES, Card, Spot, money
from engine.games.draft.cards.formula import average_player
from engine.games.draft.cards.pool import Pool
from engine.games.draft.club import CAP, SPOTS, payroll
from engine.games.draft.drafting.assignment import Market

# A star gives the most Runs+ for his price, so auto-pick opens with two, each for up to this part
# of the room. After that it spends up to one and a half even shares of it on a card.
_STARS: Final = 2
_FOR_A_STAR: Final = 0.3
_SPLURGE: Final = 1.5
_NEAR_BEST: Final = 12


class Budget:
    """One club's position at one moment. `taken` holds the keys of the cards that are gone."""

    def __init__(self, pool: Pool, cards: Sequence[Card], taken: Collection[str] = ()) -> None:
        self._pool, self._taken = pool, frozenset(taken)
        self._held = {card.player: card for card in cards if card.player}
        self.open = len(SPOTS) - len(cards)
        self.payroll = payroll(cards)
        self._cheapest = cache(Market(cards, self._offers()).cheapest)
        finish = self._cheapest()
        assert finish, "the cards held always have a spot each"
        self.finish = finish.cost

    @property
    def room(self) -> int:
        """What is left above the cheapest finish. Below 0, no card fits."""
        return CAP - self.payroll - self.finish

    def why_not(self, card: Card) -> str:
        """What blocks this pick, or nothing."""
        if card.key in self._taken:
            return f"{card.title} has already been drafted."
        if held := self._held.get(card.player):
            return f"The club has {held.title}, and may have only one season of any player."
        finish = self._finish_with(card)
        if finish is None:
            spots = " or ".join(SPOT_NAMES[spot] for spot in card.spots)
            return f"The club has no room for another {spots}."
        left = CAP - self.payroll
        if card.price + finish <= left:
            return ""
        if finish > CAP:
            return f"With {card.title}, nobody would be left to fill another spot."
        rest = f", the other spots at least {money(finish)}" if finish else ""
        return (
            f"Over the payroll by {money(card.price + finish - left)}: {card.title} costs "
            f"{money(card.price)}{rest}, and {money(left)} is left."
        )

    def allows(self, card: Card) -> bool:
        if card.player in self._held or card.key in self._taken:
            return False
        finish = self._finish_with(card)
        return finish is not None and self.payroll + card.price + finish <= CAP

    def affordable(self, cards: Iterable[Card] | None = None) -> list[Card]:
        """Those of these cards, or of the whole pool, that can be picked now."""
        return list(filter(self.allows, self._pool.cards if cards is None else cards))

    def best_value(self, rng: Random | None = None) -> Card:
        """The most Runs+ for this pick's share of the money, or with `rng` one of the next best.

        If nothing fits it is an average player, at the spot that is dearest to fill.
        """
        if self.room < 0:
            costs = {spot: f.cost for spot in SPOT_NAMES if (f := self._cheapest(spot))}
            return average_player(min(costs, key=costs.__getitem__))
        starry = len(SPOTS) - self.open < _STARS
        share = MILLION + self.room * (_FOR_A_STAR if starry else min(1.0, _SPLURGE / self.open))
        wanted = _NEAR_BEST if rng and self.open > 1 else 1
        best: list[Card] = []
        for card in self._pool.cards:
            if (card.price <= share or self.open == 1) and self.allows(card):
                best.append(card)
                if len(best) == wanted:
                    break
        best = best or [min(self.affordable(), key=lambda card: card.price)]
        return rng.choice(best) if rng else best[0]

    def _finish_with(self, card: Card) -> int | None:
        cheapest = None
        for spot in card.spots:
            finish = self._cheapest(spot)
            if finish and card.player in finish.players:  # it counted on a season of his
                finish = self._cheapest(spot, card.player)
            if finish and (cheapest is None or finish.cost < cheapest):
                cheapest = finish.cost
        return cheapest

    def _offers(self) -> dict[str, dict[Spot, int]]:
        """At each spot, the cheapest men. With as many as there are open spots, one is always
        free whoever else is signed, so no dearer man can be part of a cheapest finish."""
        offers: dict[str, dict[Spot, int]] = defaultdict(dict)
        for spot, cards in self._pool.cheapest_first.items():
            wanted = self.open
            for card in cards:
                if not wanted:
                    break
                gone = card.player in self._held or card.key in self._taken
                if not gone and spot not in offers[card.player]:
                    offers[card.player][spot] = card.price
                    wanted -= 1
        return offers
