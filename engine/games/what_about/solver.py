"""What About Baseball, solved exactly, under any of its house rules."""

from collections.abc import Collection
from functools import partial
from itertools import product
from statistics import fmean
from threading import Lock
from typing import Final, NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from engine.ai.chances import chance_for, final_chance
from engine.ai.halves import LEADS, MAX_LEAD, Chances, SolvedHalves, lead_index
from engine.core.game import Evaluator, Progress, no_progress
from engine.core.innings import Situation
from engine.core.prompts import Choice
from engine.core.teams import AWAY, HOME, Side, for_side
from engine.games.what_about.by_turns import MOST_TURNS, SolutionByTurns
from engine.games.what_about.half_inning import MOST_RUNS, HalfInning
from engine.games.what_about.reasons import explain
from engine.games.what_about.rules import WHITE_ROLLS, WhatAboutRules
from engine.games.what_about.settling import HalfKey, half_of, live_leads, onward, settle
from engine.games.what_about.state import State

DoOversLeft = tuple[int, int]  # the do-overs left to each side

_NONE: Final[DoOversLeft] = (0, 0)
_SETTLED: Final = 1e-13
_SETTLED_WITH_DO_OVERS: Final = 1e-9
_DECIDED: Final = 1e-10  # at a lead that leaves less of a chance than this, do-overs are ignored


class HalfValues(NamedTuple):
    """A half-inning's values at [row, lead], for the leads from `first` that are still in doubt.

    Each row runs `MOST_RUNS` further, to what is certain, so that any play can be looked up.
    """

    first: int  # an index in `LEADS`
    values: NDArray[np.floating]

    @property
    def width(self) -> int:
        return int(self.values.shape[1]) - MOST_RUNS


class Solution:
    """The odds when both sides play perfectly, except any that sends by `tossing` a coin.

    A do-over leads to the same swing in a game with one do-over fewer. So the game is solved with
    none, and then again for each greater number in turn.

    Where team-mates' hands differ it is an estimate, in which every batter is their average but for
    the one whose roll is being done over.
    """

    def __init__(
        self,
        rules: WhatAboutRules,
        progress: Progress = no_progress,
        tossing: Collection[Side] = (),
    ) -> None:
        self._rules, self._tossing = rules, tossing
        self.exact = all(len(hands) == 1 for hands in rules.hands)
        self._graphs = [HalfInning(rules, side) for side in Side]
        self._solved: dict[tuple[DoOversLeft, HalfKey], HalfValues] = {}
        self._in_doubt: dict[HalfKey, tuple[int, int]] = {}  # from and to, in `LEADS`
        # By group, the batting side's chance at [swing, lead] if the roll stands.
        self._rerolled: dict[DoOversLeft, dict[HalfKey, list[Chances]]] = {}
        away, home = dealt = rules.start().do_overs
        for tokens in product(range(away + 1), range(home + 1)):
            SolvedHalves(rules.setup.options, partial(self._half, tokens, progress))
            self._rerolled.pop(for_side(tokens, AWAY, tokens[AWAY] - 1), None)
            if tokens != dealt:
                halves = [half for left, half in self._solved if left == tokens]
                self._rerolled[tokens] = {
                    half: self._second_swings(tokens, half) for half in halves
                }
        self._rerolled.clear()
        progress(1.0)

    def home_win(self, state: State) -> float:
        now, prompt = state.situation, self._rules.prompt(state)
        if now.over:
            return final_chance(now.leader)
        if isinstance(prompt, Choice) and prompt.suspends_play:
            wins = [self.home_win(self._rules.apply(state, call)[0]) for call in prompt.answers]
            return max(wins) if prompt.side is HOME else min(wins)
        if not self.exact and state.phase == "second-swing":
            return fmean(self.home_win(self._rules.apply(state, roll)[0]) for roll in WHITE_ROLLS)
        graph, lead = self._graphs[now.batting], lead_index(now)
        node = graph.node_of(state)
        solved = self._solved[state.do_overs, half_of(now)]
        if not 0 <= lead - solved.first < solved.width:
            solved = self._solved[_NONE, half_of(now)]
        values = solved.values[:, lead - solved.first :][:, : MOST_RUNS + 1]
        if node in graph.junctions:
            chance = values[graph.junctions[node], 0]
        else:
            chance = np.vdot(graph.reach[node], values.T)
        if state.phase == "second-swing":
            chance -= values[graph.swings[node], 0]
        return chance_for(now.batting, min(1.0, max(0.0, float(chance))))

    def explain(self, state: State, answer: str) -> str:
        return explain(self._rules, self.home_win, state, answer)

    def runs_per_half(self) -> float:
        """In the visitors' full half-inning, if they play for runs and not to win."""
        half = Situation(innings=9)
        values = self._ending_in(half, LEADS.astype(float), 0, len(LEADS))
        self._settle(half, values, {}, _SETTLED * MAX_LEAD)
        return float(values[0, MAX_LEAD])

    def _half(
        self, tokens: DoOversLeft, progress: Progress, now: Situation, at_end: Chances
    ) -> Chances:
        half, (away, home) = half_of(now), self._rules.start().do_overs
        progress(len(self._solved) / (2 * now.innings * (away + 1) * (home + 1)))
        if tokens == _NONE:
            values = self._ending_in(now, at_end, 0, len(LEADS))
            self._settle(now, values[:, : live_leads(now) + MOST_RUNS], {}, _SETTLED)
            self._solved[tokens, half] = HalfValues(0, values)
            rows = values[list(self._graphs[now.batting].junctions.values()), : live_leads(now)]
            open_leads = np.flatnonzero((rows.max(0) > _DECIDED) & (rows.min(0) < 1 - _DECIDED))
            self._in_doubt[half] = open_leads[0], open_leads[-1] + 1
            return values[:1, : len(LEADS)]

        first, end = self._in_doubt[half]
        fewer = {side: for_side(tokens, side, tokens[side] - 1) for side in Side if tokens[side]}
        values = self._ending_in(now, at_end, first, end)
        nearest = self._solved.get((tokens, half)) or self._solved[max(fewer.values()), half]
        values[:-1, :-MOST_RUNS] = _leads_of(nearest, first, end)[:-1, :-MOST_RUNS]
        rerolled = {side: self._rerolled[left][half] for side, left in fewer.items()}
        self._settle(now, values, rerolled, _SETTLED_WITH_DO_OVERS)
        # There may be hundreds of these, so they are kept to seven places.
        self._solved[tokens, half] = HalfValues(first, values.astype(np.float32))
        start = self._solved[_NONE, half].values[:1, : len(LEADS)].astype(float)
        start[0, first:end] = values[0, :-MOST_RUNS]
        return start

    def _ending_in(self, now: Situation, at_end: Chances, first: int, end: int) -> Chances:
        """A first guess at a half's values: that nothing more happens in it."""
        graph = self._graphs[now.batting]
        values = np.zeros((graph.rows, end - first + MOST_RUNS))
        leads = np.arange(first, end + MOST_RUNS)
        values[list(graph.junctions.values())] = at_end.take(leads, mode="clip")
        return values

    def _second_swings(self, tokens: DoOversLeft, half: HalfKey) -> list[Chances]:
        values = _leads_of(self._solved[tokens, half], *self._in_doubt[half]).astype(float)
        groups = self._graphs[half[1]].groups
        return [onward(group.rerolled, values[group.rolled.start :]) for group in groups]

    def _settle(
        self, now: Situation, values: Chances, rerolled: dict[Side, list[Chances]], within: float
    ) -> None:
        settle(self._graphs[now.batting], values, rerolled, within, now.batting in self._tossing)


def _leads_of(solved: HalfValues, first: int, end: int) -> NDArray[np.floating]:
    return solved.values[:, first - solved.first : end - solved.first + MOST_RUNS]


_latest: dict[object, Evaluator[State]] = {}
_solving: Final = Lock()


def _solver_for(rules: WhatAboutRules) -> type[Solution] | type[SolutionByTurns]:
    turns = max(map(len, rules.hands))
    within_reach = turns <= MOST_TURNS and not any(rules.start().do_overs)
    return SolutionByTurns if turns > 1 and within_reach else Solution


def solved(rules: WhatAboutRules, progress: Progress) -> Evaluator[State]:
    """Set-up's forecast, the coach, the Experts and the next game like it all share a solution."""
    handicaps = tuple((team.hands_in_turn, team.do_overs) for team in rules.teams)
    key = (
        rules.advanced,
        replace(rules.setup.options, strict_rotation=False, nicknames=False),
        handicaps,
    )
    with _solving:
        if key not in _latest:
            _latest.clear()
            _latest[key] = _solver_for(rules)(rules, progress)
        solution = _latest[key]
    progress(1.0)
    return solution
