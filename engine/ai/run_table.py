"""The chance to win at any score, bases and outs, from how often each side makes each play.

A game gains the coach and an Expert with a few lines:

    def evaluator(rules, progress):
        runs = [run_chances(ordinary_plays(shares_of(side))) for side in Side]
        return RunTableEvaluator(rules, RunTable(options, runs), is_between_batters, explain)
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Final, Generic

import numpy as np

from engine.ai.chances import final_chance
from engine.ai.halves import LEADS, Chances, SolvedHalves, after_runs, can_walk_off
from engine.core.bases import Bases, Moves, batter_out, everyone_moves, occupied, pushed
from engine.core.events import FREE_PASSES, HIT_BASES, Play, PlayKind
from engine.core.game import Rules, S
from engine.core.innings import OUTS_PER_HALF, Situation, settle
from engine.core.prompts import End, Flick, Roll
from engine.core.teams import HOME, Options, Player

MOST_RUNS: Final = 40  # a half-inning with more counts as this many
BATTER: Final = Player(0, "Batter")

# The plays that can come next with these outs and bases, each with its weight.
Plays = Callable[[int, Bases], Iterable[tuple[float, PlayKind, Moves]]]

# A spot is the outs and the bases as one number. The one after the last is the end of the half.
SPOTS: Final = 8 * OUTS_PER_HALF
_MOST_PLAYS: Final = 400


def spot_of(now: Situation) -> int:
    return 8 * now.outs + occupied(now.bases)


def ordinary_moves(kind: PlayKind, bases: Bases) -> Moves:
    """Hits and errors move everyone, walks push, and anything else is one out."""
    if kind in HIT_BASES or kind is PlayKind.ERROR:
        return everyone_moves(bases, HIT_BASES.get(kind, 1), BATTER)
    return pushed(bases, BATTER) if kind in FREE_PASSES else (batter_out(BATTER),)


def ordinary_plays(weights: Mapping[PlayKind, float]) -> Plays:
    """The same kinds of play, as often, whatever the outs and bases."""
    return lambda outs, bases: [
        (weight, kind, ordinary_moves(kind, bases)) for kind, weight in weights.items()
    ]


def onward_weights(plays: Plays) -> Chances:
    """At [runs on the play, spot before, spot after], the weight of the plays that go that way."""
    onward = np.zeros((5, SPOTS, SPOTS + 1))
    for outs, layout in product(range(OUTS_PER_HALF), range(8)):
        first, second, third = (Player(b, "Runner") if layout & b else None for b in (1, 2, 4))
        before = Situation(9, outs=outs, bases=(first, second, third))
        for weight, kind, moves in plays(outs, before.bases):
            now, _ = settle(before, Play(kind, BATTER, BATTER, moves, ""))
            to = SPOTS if now.batting is HOME else spot_of(now)
            onward[sum(now.runs), spot_of(before), to] += weight
    return onward


def run_chances(plays: Plays) -> Chances:
    """At [`spot_of` a situation, runs], the chance of that many more in the half-inning."""
    onward = onward_weights(plays)
    onward /= onward.sum(axis=(0, 2))[:, None]
    # Every batter is alike, which is as if the order had only one.
    chances: Chances = runs_by_batter(onward[None], _MOST_PLAYS)[0]
    return chances


def runs_by_batter(onward: Chances, most_batters: int) -> Chances:
    """At [place in the order from 0, spot, runs], the chance of that many more in the half.

    `onward` has each batter's chances, laid out as in `onward_weights`.
    """
    on_deck = np.roll(np.arange(len(onward)), -1)
    chances = np.zeros((len(onward), SPOTS + 1, MOST_RUNS + 1))
    chances[:, SPOTS, 0] = 1
    for _ in range(most_batters):
        later = onward @ chances[on_deck, None]
        chances[:, :SPOTS] = later[:, 0]
        for runs in range(1, later.shape[1]):
            chances[:, :SPOTS, runs:] += later[:, runs, :, :-runs]
    chances[..., -1] += (1 - chances.sum(axis=2)).clip(0)
    return chances[:, :SPOTS]


class RunTable:
    """The chance to win between batters.

    `runs` is (away, home), each as `run_chances` gives it, with any number of columns.
    """

    def __init__(self, options: Options, runs: Sequence[Chances]) -> None:
        self._runs = runs
        self._halves = SolvedHalves(options, self._half)

    def home_win(self, now: Situation) -> float:
        return self._halves.home_win(now, spot_of(now))

    def during(self, now: Situation) -> Chances:
        """The batting side's chances in this half, at each [spot, lead]."""
        return self._halves.during(now)

    def _half(self, half: Situation, at_end: Chances) -> Chances:
        runs = self._runs[half.batting]
        chances = runs @ at_end[after_runs(runs.shape[1] - 1)]
        return np.where(can_walk_off(half) & (LEADS > 0), 1.0, chances)


@dataclass(frozen=True)
class RunTableEvaluator(Generic[S]):
    """An evaluator that plays on by the real rules, and reads a `RunTable` where they come to rest.

    `at_rest` must come true within a few steps, as it does between batters. A flick cannot be
    looked past, so the table is read there too.
    """

    rules: Rules[S]
    table: RunTable
    at_rest: Callable[[S], bool]
    reasons: Callable[[S, str], str]

    @property
    def exact(self) -> bool:
        return False

    def explain(self, state: S, answer: str) -> str:
        return self.reasons(state, answer)

    def home_win(self, state: S) -> float:
        return self._ahead(state, {})

    def _ahead(self, state: S, known: dict[S, float]) -> float:
        """Many rolls lead to the same state, so those already `known` are kept."""
        prompt = self.rules.prompt(state)
        if isinstance(prompt, End):
            return final_chance(prompt.winner)
        if isinstance(prompt, Flick) or self.at_rest(state):
            return self.table.home_win(state.situation)
        wins = []
        for answer in prompt.answers:
            then = self.rules.apply(state, answer)[0]
            if then not in known:
                known[then] = self._ahead(then, known)
            wins.append(known[then])
        if isinstance(prompt, Roll):
            weighted = zip(wins, prompt.weights, strict=True)
            return sum(win * weight for win, weight in weighted) / sum(prompt.weights)
        return max(wins) if prompt.side is HOME else min(wins)
