"""A rough chance to win from the score, the inning and the bases. It needs no solving."""

from functools import cache
from typing import Final

from engine.core.bases import occupied
from engine.core.innings import Situation
from engine.core.teams import HOME

# By outs, and then by `occupied` bases: the chance of another run in the half-inning.
_SCORES: Final = (
    (0.27, 0.42, 0.61, 0.62, 0.84, 0.86, 0.86, 0.87),
    (0.16, 0.27, 0.40, 0.41, 0.66, 0.64, 0.68, 0.66),
    (0.07, 0.13, 0.22, 0.23, 0.26, 0.27, 0.27, 0.32),
)
_ONE_MORE: Final = (0.42, 0.5, 0.58, 0.64)  # by runners: the chance that a run has another after it
_MOST_RUNS: Final = 8
_MOST_HALVES: Final = 17  # the start of a longer game is taken for that of nine innings


def usual_home_win(now: Situation) -> float:
    """Between batters, for two ordinary teams."""
    lead = now.lead(HOME)
    if now.over:
        return _later(0, lead)
    halves = min(2 * max(now.innings - now.inning, 0), _MOST_HALVES - 1) + (now.batting is not HOME)
    return _during(halves, lead, now.outs, occupied(now.bases))


@cache
def _during(halves_after: int, lead: int, outs: int, bases: int) -> float:
    """The home side bats in the last half, and so in every other one before it."""
    step = -1 if halves_after % 2 else 1
    chance, reached, goes_on = 0.0, 1.0, _SCORES[outs][bases]
    for runs in range(_MOST_RUNS):
        chance += reached * (1 - goes_on) * _later(halves_after, lead + step * runs)
        reached *= goes_on
        goes_on = _ONE_MORE[max(bases.bit_count() - runs, 0)]
    return chance + reached * _later(halves_after, lead + step * _MOST_RUNS)


def _later(halves: int, lead: int) -> float:
    """With so many whole half-innings to come. Extra innings are a toss-up."""
    if not halves or abs(lead) > 2 * _MOST_RUNS:
        return 0.5 if lead == 0 else float(lead > 0)
    return _during(halves - 1, lead, 0, 0)
