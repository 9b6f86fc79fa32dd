"""The exact odds of a turn at bat, and what they are worth in runs."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.ai.run_table import SPOTS, onward_weights, ordinary_plays, spot_of
from engine.core.count import BALLS_FOR_WALK, STRIKES_FOR_OUT
from engine.core.events import HITS, PlayKind
from engine.core.innings import Situation
from engine.core.prompts import HOUSE
from engine.games.party.charts import PAIRS, contest_result, pitch_call
from engine.games.party.positions import INFIELD, OUTFIELD, PITCHER, Posts
from engine.games.party.setup import NPC, Character
from engine.games.party.state import Approach

Vector = NDArray[np.float64]
Count = tuple[int, int]  # balls and strikes

RESULTS: Final = (PlayKind.OUT, PlayKind.WALK, *HITS)  # the order of a vector of chances


class Defence(NamedTuple):
    """All that matters of a side in the field."""

    pitching: int
    infield: tuple[int, ...]
    outfield: tuple[int, ...]
    fresh_count: Count  # that each batter starts with

    @classmethod
    def of(cls, people: Sequence[Character], posts: Posts, fresh_count: Count) -> "Defence":
        """`people` are by seat."""
        fielders = [NPC if seat == HOUSE else people[seat] for seat in posts]
        return cls(
            fielders[PITCHER].pitching,
            tuple(sorted(fielders[at].infield for at in INFIELD)),
            tuple(sorted(fielders[at].outfield for at in OUTFIELD)),
            fresh_count,
        )


def chances(
    batter: Character, approach: Approach, defence: Defence, count: Count | None = None
) -> Vector:
    """The chance of each of `RESULTS`, from a count of balls and strikes."""
    count = count or defence.fresh_count
    if approach == "power":
        return _turn(batter.power, defence.pitching, defence.outfield, *count)
    return _turn(batter.contact, defence.pitching, defence.infield, *count)


@lru_cache(4096)
def in_play(modifier: int, gloves: tuple[int, ...]) -> Vector:
    """The same for a ball hit to any one of the fielders with these modifiers."""
    results = Counter(
        contest_result(own + modifier - other - glove)
        for glove in gloves
        for own, other in PAIRS.values()
    )
    return np.array([results[kind] / results.total() for kind in RESULTS])


def worth(now: Situation, batters: Sequence[Character], defence: Defence) -> Vector:
    """The runs to come in this half after each of `RESULTS`, with this side's average batter."""
    moves, runs = _base_paths()
    spot = spot_of(now)
    total: Vector = runs[:, spot] + moves[:, spot] @ _expectancy(average(batters, defence))
    return total


def runs_a_half(batters: Sequence[Character], defence: Defence) -> float:
    """What this side's average batter would score in a half-inning."""
    return float(_expectancy(average(batters, defence))[0])


def average(batters: Sequence[Character], defence: Defence) -> Vector:
    """Each batter takes the approach that makes fewer outs."""
    best = (
        min(chances(b, "contact", defence), chances(b, "power", defence), key=lambda odds: odds[0])
        for b in batters
    )
    return sum(best, np.zeros(len(RESULTS))) / len(batters)


def _expectancy(odds: Vector) -> Vector:
    moves, runs = _base_paths()
    onward = (odds @ moves.reshape(len(RESULTS), -1)).reshape(SPOTS, SPOTS)
    return np.asarray(np.linalg.solve(np.eye(SPOTS) - onward, odds @ runs))


@lru_cache(16384)
def _turn(
    modifier: int, pitching: int, gloves: tuple[int, ...], balls: int, strikes: int
) -> Vector:
    if balls == BALLS_FOR_WALK or strikes == STRIKES_FOR_OUT:
        result = PlayKind.WALK if balls == BALLS_FOR_WALK else PlayKind.OUT
        return np.array([float(kind is result) for kind in RESULTS])
    calls = Counter(pitch_call(own - other - pitching) for own, other in PAIRS.values())
    # A foul with two strikes changes nothing, so it drops out of the odds.
    strike = calls["strike"] + (calls["foul"] if strikes < STRIKES_FOR_OUT - 1 else 0)
    total: Vector = (
        calls["contact"] * in_play(modifier, gloves)
        + calls["ball"] * _turn(modifier, pitching, gloves, balls + 1, strikes)
        + strike * _turn(modifier, pitching, gloves, balls, strikes + 1)
    )
    return total / (calls["contact"] + calls["ball"] + strike)


@cache
def _base_paths() -> tuple[Vector, Vector]:
    """For each result and spot: the spot that it leads to, and the runs that it brings in."""
    onward = np.array([onward_weights(ordinary_plays({kind: 1})) for kind in RESULTS])
    moves = onward[..., :SPOTS].sum(axis=1)  # no run is to come after the half ends
    return moves, np.arange(onward.shape[1]) @ onward.sum(axis=3)
