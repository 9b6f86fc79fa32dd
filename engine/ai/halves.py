"""From the odds within one half-inning to the odds of a whole game, extra innings and all."""

from collections.abc import Callable
from typing import Final

import numpy as np
from numpy.typing import NDArray

from engine.ai.chances import final_chance, no_progress
from engine.core.game import Progress
from engine.core.innings import Situation
from engine.core.teams import AWAY, HOME, Side

Chances = NDArray[np.float64]

# A bigger lead counts as this one. Even the wildest dice close such a gap too seldom to matter.
MAX_LEAD: Final = 150
LEADS: Final = np.arange(-MAX_LEAD, MAX_LEAD + 1)

# From the batting side, its chance at the half's end for each of `LEADS`, and whether taking the
# lead ends the game, to its chance at each [position, lead]. Position 0 starts the half.
SolveHalf = Callable[[Side, Chances, bool], Chances]

_SETTLED: Final = 1e-11
_MOST_GUESSES: Final = 30


def after_runs(most: int) -> NDArray[np.intp]:
    """At [runs, lead], the index in `LEADS` of that lead once those runs are in."""
    return np.add.outer(np.arange(most + 1), np.arange(len(LEADS))).clip(max=len(LEADS) - 1)


def lead_index(now: Situation) -> int:
    return MAX_LEAD + max(-MAX_LEAD, min(MAX_LEAD, now.lead(now.batting)))


class SolvedHalves:
    """Every half-inning of a game, solved from the last to the first."""

    def __init__(self, innings: int, solve: SolveHalf, progress: Progress = no_progress) -> None:
        self._solve = solve
        self._innings = [self._last_inning()]
        while len(self._innings) < innings:
            progress((len(self._innings) + 3) / (innings + 3))
            self._innings.append(self._inning(_turned_round(self._innings[-1][AWAY]), last=False))
        progress(1.0)

    def during(self, now: Situation) -> Chances:
        """The batting side's chances in this half, at each [position, lead]."""
        return self._innings[max(0, now.innings - now.inning)][now.batting]

    def home_win(self, now: Situation, position: int) -> float:
        if now.over:
            return final_chance(now.leader)
        chance = min(1.0, max(0.0, float(self.during(now)[position, lead_index(now)])))
        return chance if now.batting is HOME else 1 - chance

    def _inning(self, at_end: Chances, last: bool) -> tuple[Chances, Chances]:
        bottom = self._solve(HOME, at_end, last)
        return self._solve(AWAY, _turned_round(bottom), False), bottom

    def _last_inning(self) -> tuple[Chances, Chances]:
        """A tie plays it again, so the worth of a tie is found by the secant method."""
        tie, earlier = 0.5, None
        for _ in range(_MOST_GUESSES):
            inning = self._inning(np.where(LEADS == 0, tie, LEADS > 0), last=True)
            miss = 1 - inning[AWAY][0, MAX_LEAD] - tie
            if abs(miss) < _SETTLED:
                break
            slope = (miss - earlier[1]) / (tie - earlier[0]) if earlier else -1
            tie, earlier = tie - miss / slope, (tie, miss)
        return inning


def _turned_round(half: Chances) -> Chances:
    """The chances at the start of a half, as the side in the field sees them."""
    chances: Chances = 1 - half[0, ::-1]
    return chances
