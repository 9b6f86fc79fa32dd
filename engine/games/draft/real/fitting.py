"""Shares for a league's cards that, taken together, give that league's own rates."""

from collections.abc import Sequence
from typing import Final

import numpy as np
from numpy.typing import NDArray

from engine.games.draft.cards.formula import Shares

Rates = Sequence[float | None]  # in a card's order, without outs in play; None is unknown

TRUSTED_AFTER: Final = 20  # turns, at which a man's own rate counts as much as the league's
_LEAST_OUTS: Final = 5  # a freak card is shrunk to leave so many outs in play
_ROUNDS: Final = 30
_DAMPING: Final = 0.5  # rounding moves many cards at once, so a whole correction overshoots


def fitted_shares(
    rates: Sequence[Rates],
    chances: Sequence[int],
    weights: Sequence[float],
    league: Sequence[float],
) -> list[Shares]:
    """A card for each man's `rates`, over so many `chances`. `weights` are their playing time.

    No share is below 0 and each is a whole number, and both would bend the totals. So the base
    is moved until the cards as they are printed come out right.
    """
    wanted, turns = 100 * np.array(league), np.array(chances)[:, None]
    own = np.nan_to_num(100 * np.array(rates, dtype=float) - wanted)
    # The gap is doubled, since a card decides half the at-bats.
    gaps = 2 * own * turns / (turns + TRUSTED_AFTER)
    base, tries = wanted.copy(), []
    for _ in range(_ROUNDS):
        cards = _whole(np.maximum(base + gaps, 0))
        miss = wanted - np.average(cards[:, :-1], axis=0, weights=weights)
        tries.append((np.abs(miss / wanted).max(), cards))
        base += _DAMPING * miss
    return [tuple(card) for card in min(tries, key=lambda each: each[0])[1].tolist()]


def _whole(shares: NDArray[np.float64]) -> NDArray[np.int64]:
    """Each row with its outs in play, rounded to 100 by largest remainder."""
    shares = shares * np.minimum(1, (100 - _LEAST_OUTS) / shares.sum(axis=1, keepdims=True).clip(1))
    exact = np.column_stack([shares, 100 - shares.sum(axis=1)])
    whole = exact.astype(np.int64)
    rank = np.argsort(np.argsort(whole - exact, axis=1, kind="stable"), axis=1)
    rounded: NDArray[np.int64] = whole + (rank < 100 - whole.sum(axis=1, keepdims=True))
    return rounded
