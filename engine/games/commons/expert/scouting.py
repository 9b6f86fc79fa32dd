"""What one deck's batters are worth against the other's pitchers, in runs above ordinary."""

from functools import lru_cache
from itertools import product
from typing import Final

import numpy as np
from numpy.typing import NDArray

from engine.ai.halves import Chances
from engine.core.innings import OUTS_PER_HALF
from engine.games.commons.cards import BatterCard, PitcherCard
from engine.games.commons.charts import Outcome, pitch_chart, steal_chart, swing_chart
from engine.games.commons.deck import BATTERS, Deck
from engine.games.commons.expert.reduced import (
    AFTER_HIT,
    LAYOUTS,
    ORDINARY_DELIVERY,
    ORDINARY_SWING,
    Delivery,
    Swing,
)
from engine.games.commons.state import Dugout

HALF_OVER: Final = 8 * OUTS_PER_HALF  # the last spot; the others are 8 × outs + bases
MOST_INNINGS: Final = 9
# What a run in each extra inning is worth beside a run in one that is sure to be played.
EXTRA_INNINGS: Final = (0.3, 0.15, 0.08, 0.04)

_BATTERS_AN_INNING: Final = 4.4
_LONGEST_HALF: Final = 40  # in batters; it keeps the runs finite against a pitcher who gets no outs


def swing_of(chances: dict[Outcome, float]) -> Swing:
    get = chances.get
    return Swing(get("single", 0), get("double", 0), get("triple", 0), get("home-run", 0))


def delivery_of(chances: dict[Outcome, float]) -> Delivery:
    return Delivery(chances.get("out", 0), chances.get("single", 0), chances.get("walk", 0))


class Scouting:
    """One deck's batters against the other's pitchers. Lists go by place in the deck, from 1."""

    def __init__(self, batting: Deck, fielding: Deck, innings: int) -> None:
        cards = batting.batters
        self.swings = [ORDINARY_SWING, *(swing_of(swing_chart(c).chances()) for c in cards)]
        self.steals = [0.0, *(steal_chart(card).chances().get("safe", 0) for card in cards)]
        self.deliveries = [[], *(_deliveries(pitcher, cards) for pitcher in fielding.pitchers)]

        # Each pitcher is measured against the deck's typical batter, and each batter against him.
        likely = slice(1, round(_BATTERS_AN_INNING * innings) + 2)
        typical = self.swings[0] = Swing(*np.mean(self.swings[likely], axis=0))
        usual = [Delivery(*np.mean(d[likely], axis=0)) for d in self.deliveries[1:]]
        ordinary = _expected_runs(results_of(ORDINARY_SWING, ORDINARY_DELIVERY))
        self.allowed: list[list[float]] = [  # at [pitcher][spot], in the rest of the half
            (_expected_runs(results_of(typical, delivery)) - ordinary).tolist()
            for delivery in (ORDINARY_DELIVERY, *usual)
        ]
        self.worst_pitcher = max(
            range(1, len(self.allowed)), key=lambda place: self.allowed[place][0]
        )

        staff = Delivery(*np.mean(usual, axis=0))
        results = results_of(typical, staff)
        gains = _RUNS + _expected_runs(results)[_NEXT]
        by_spot = (np.array([results_of(swing, staff) for swing in self.swings]) - results) @ gains
        self._worth: Chances = by_spot @ _visits(results)  # of one turn at bat
        self._power = np.array([swing.fences for swing in self.swings])
        # At [batter][spot], how much more he is worth there than in a turn taken at random.
        self.timeliness: list[list[float]] = np.pad(
            by_spot[:, :-1] - self._worth[:, None], ((0, 0), (0, 1))
        ).tolist()
        self._turns = _chances_to_bat(results[0])
        self.lineup = lru_cache(maxsize=512)(self._lineup)
        self._plan = lru_cache(maxsize=None)(self._best_plan)

    def _lineup(self, batters: tuple[int, ...]) -> list[float]:
        """The worth of these batters, in this order, for each number of outs left."""
        runs: list[float] = (self._turns[:, : len(batters)] @ self._worth.take(batters)).tolist()
        return runs

    def loss_without(self, batters: tuple[int, ...], outs_left: int) -> Chances:
        """What the lineup loses without each of these batters, as those behind him move up."""
        steps = self._worth.take(batters) - self._worth.take((*batters[1:], 0))
        return np.cumsum((steps * self._turns[outs_left, : len(batters)])[::-1])[::-1]

    def pinch_hitters(self, bench: tuple[int, ...], outs_left: int) -> set[int]:
        """The pick for a Hit card, a small moment, a big moment and a swing for the fences."""
        loss, worth = self.loss_without(bench, outs_left), self._worth.take(bench)
        merits = (0, worth, 4 * worth, 4 * self._power.take(bench))
        return {bench[int(np.argmax(merit - loss))] for merit in merits}

    def bullpen(self, dugout: Dugout, halves: int) -> float:
        """The runs allowed in that many further halves and any extras, with the best skipping."""
        if dugout.stuck:
            return self.allowed[dugout.pitcher][0] * (halves + sum(EXTRA_INNINGS))
        return self._plan(dugout.pitcher + 1, halves + len(EXTRA_INNINGS))[0]

    def pitcher_to_use(self, first: int, halves: int) -> int:
        """The best, from `first` on, for the first of that many halves; past the last for none."""
        return self._plan(first, halves + len(EXTRA_INNINGS))[1]

    def _best_plan(self, first: int, halves: int) -> tuple[float, int]:
        weights = ((1.0,) * MOST_INNINGS + EXTRA_INNINGS)[-halves:] if halves else ()
        if first >= len(self.allowed) or not weights:
            return self.allowed[self.worst_pitcher][0] * sum(weights), first
        used = weights[0] * self.allowed[first][0] + self._plan(first + 1, halves - 1)[0]
        return min((used, first), self._plan(first + 1, halves))


def _deliveries(pitcher: PitcherCard, batters: tuple[BatterCard, ...]) -> list[Delivery]:
    by_hand = [delivery_of(pitch_chart(pitcher, left).chances()) for left in (False, True)]
    return [ORDINARY_DELIVERY, *(by_hand[pitcher.faces_left(batter)] for batter in batters)]


def results_of(swing: Swing, pitch: Delivery) -> Chances:
    """With no calls made: an out, a single or walk, a double, a triple and a home run."""
    delivered = 1 - sum(pitch)
    results: Chances = delivered * np.array([1 - sum(swing), *swing])
    results[:2] += pitch.out, pitch.single + pitch.walk
    return results


def _moves() -> tuple[Chances, NDArray[np.intp]]:
    """At [result, spot]: the runs that score, and the spot that comes next."""
    runs, onward = np.zeros((5, HALF_OVER + 1)), np.full((5, HALF_OVER + 1), HALF_OVER)
    for outs, bases in product(range(OUTS_PER_HALF), LAYOUTS):
        spot = 8 * outs + bases
        onward[0, spot] = min(spot + 8, HALF_OVER)
        for hit, landing in enumerate(AFTER_HIT[bases], 1):
            runs[hit, spot], onward[hit, spot] = landing.runs, 8 * outs + landing.bases
    return runs, onward


_RUNS, _NEXT = _moves()


def _expected_runs(results: Chances) -> Chances:
    runs: Chances = np.zeros(HALF_OVER + 1)
    for _ in range(_LONGEST_HALF):
        runs = results @ (_RUNS + runs[_NEXT])
    return runs


def _visits(results: Chances) -> Chances:
    """The share of all turns that begin at each spot."""
    here, visits = np.eye(HALF_OVER + 1)[0], np.zeros(HALF_OVER + 1)
    for _ in range(_LONGEST_HALF):
        visits[:-1] += here[:-1]
        here = np.bincount(_NEXT.ravel(), np.outer(results, here).ravel())
    shares: Chances = visits / visits.sum()
    return shares


def _chances_to_bat(out: float) -> Chances:
    """At [outs left, batters ahead of him], how likely a batter's turn is to come and to count."""
    made = np.zeros((BATTERS + 1, BATTERS))  # at [outs made, batters who have been up]
    row = np.ones(1)
    for ahead in range(BATTERS):
        made[: ahead + 1, ahead] = row
        row = np.convolve(row, [1 - out, out])
    extras = np.repeat(EXTRA_INNINGS, OUTS_PER_HALF)
    counts = [
        np.concatenate([np.ones(left), extras, np.zeros(BATTERS)])[: BATTERS + 1]
        for left in range(OUTS_PER_HALF * MOST_INNINGS + 1)
    ]
    chances: Chances = np.array(counts) @ made
    return chances
