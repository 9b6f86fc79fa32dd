"""From the odds within one half-inning to the odds of a whole game, extra innings and all."""

from collections.abc import Callable
from typing import Final

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from engine.ai.chances import chance_for, final_chance
from engine.core.innings import Situation, ends_game
from engine.core.teams import AWAY, HOME, Options

Chances = NDArray[np.float64]

# A bigger lead counts as this one. Even the wildest dice close such a gap too seldom to matter.
MAX_LEAD: Final = 150
LEADS: Final = np.arange(-MAX_LEAD, MAX_LEAD + 1)

# From a half-inning as it starts, and the batting side's chance at its end for each of `LEADS`, to
# that side's chance at each [position, lead]. Position 0 starts the half.
SolveHalf = Callable[[Situation, Chances], Chances]

_SETTLED: Final = 1e-10
_MOST_GUESSES: Final = 30
_RESULTS: Final = (np.sign(LEADS) + 1) / 2  # of a game that ends at each lead; a tie is half a win


def after_runs(most: int) -> NDArray[np.intp]:
    """At [runs, lead], the index in `LEADS` of that lead once those runs are in."""
    return np.add.outer(np.arange(most + 1), np.arange(len(LEADS))).clip(max=len(LEADS) - 1)


def lead_index(now: Situation) -> int:
    return MAX_LEAD + max(-MAX_LEAD, min(MAX_LEAD, now.lead(now.batting)))


def can_walk_off(now: Situation) -> bool:
    return now.last_inning and now.batting is HOME


def results_or(bottom: Situation, if_played_on: Chances) -> Chances:
    """The home side's chance after an inning, by lead: the result wherever that ends the game."""
    over = [ends_game(bottom, lead) for lead in range(-MAX_LEAD, MAX_LEAD + 1)]
    return np.where(over, _RESULTS, if_played_on)


class SolvedHalves:
    """Every half-inning of a game, solved from the last to the first."""

    def __init__(self, options: Options, solve: SolveHalf) -> None:
        self._solve = solve
        self._opening = Situation.opening(options)
        self._innings = [self._last_inning()]
        for inning in range(options.innings - 1, 0, -1):
            self._innings.append(self._inning(inning, _turned_round(self._innings[-1][AWAY])))

    def during(self, now: Situation) -> Chances:
        """The batting side's chances in this half, at each [position, lead]."""
        return self._innings[max(0, now.innings - now.inning)][now.batting]

    def home_win(self, now: Situation, position: int) -> float:
        if now.over:
            return final_chance(now.leader)
        chance = min(1.0, max(0.0, float(self.during(now)[position, lead_index(now)])))
        return chance_for(now.batting, chance)

    def _inning(self, inning: int, if_played_on: Chances) -> tuple[Chances, Chances]:
        top = replace(self._opening, inning=inning)
        bottom = replace(top, batting=HOME)
        home = self._solve(bottom, results_or(bottom, if_played_on))
        return self._solve(top, _turned_round(home)), home

    def _last_inning(self) -> tuple[Chances, Chances]:
        """Unless ties stand, a tie plays it again, so its worth is found by the secant method."""
        tie, earlier = 0.5, None
        for _ in range(_MOST_GUESSES):
            inning = self._inning(self._opening.innings, np.full(len(LEADS), tie))
            miss = 1 - inning[AWAY][0, MAX_LEAD] - tie
            if self._opening.ties or abs(miss) < _SETTLED:
                break
            slope = (miss - earlier[1]) / (tie - earlier[0]) if earlier else -1
            tie, earlier = tie - miss / slope, (tie, miss)
        return inning


def _turned_round(half: Chances) -> Chances:
    """The chances at the start of a half, as the side in the field sees them."""
    chances: Chances = 1 - half[0, ::-1]
    return chances
