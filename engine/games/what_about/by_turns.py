"""What About Baseball, solved exactly where the odds depend on which person is up."""

from typing import Final

import numpy as np
from msgspec.structs import replace

from engine.ai.chances import chance_for, final_chance
from engine.ai.halves import LEADS, MAX_LEAD, Chances, lead_index, results_or
from engine.core.game import Progress, no_progress
from engine.core.innings import Situation
from engine.core.teams import HOME, Side
from engine.games.what_about.half_inning import MOST_RUNS, HalfInning
from engine.games.what_about.reasons import explain
from engine.games.what_about.rules import WhatAboutRules
from engine.games.what_about.settling import HalfKey, half_of, live_leads, settle
from engine.games.what_about.state import State

MOST_TURNS: Final = 3  # the work grows as the cube of this
_SETTLED: Final = 1e-11


class SolutionByTurns:
    """The odds when both sides play perfectly, in a game with no do-overs.

    Each half is solved once for each person who may lead off for the side in the field.
    """

    exact = True

    def __init__(self, rules: WhatAboutRules, progress: Progress = no_progress) -> None:
        self._rules, self._progress = rules, progress
        self._graphs = [HalfInning(rules, side, by_turns=True) for side in Side]
        self._solved: dict[HalfKey, Chances] = {}  # at [the fielders' turn, row, lead]
        opening = rules.start().situation
        later = self._last_inning(replace(opening, inning=opening.innings))
        for inning in range(opening.innings - 1, 0, -1):
            later = self._inning(replace(opening, inning=inning), later)
        progress(1.0)

    def home_win(self, state: State) -> float:
        now = state.situation
        if now.over:
            return final_chance(now.leader)
        graph, lead = self._graphs[now.batting], lead_index(now)
        node, turn = graph.node_of(state), state.slots[now.fielding]
        solved = self._solved[half_of(now)]
        values = solved[turn % len(solved), :, lead : lead + MOST_RUNS + 1]
        if node in graph.junctions:
            chance = values[graph.junctions[node], 0]
        else:
            chance = np.vdot(graph.reach[node], values.T)
        return chance_for(now.batting, min(1.0, max(0.0, float(chance))))

    def explain(self, state: State, answer: str) -> str:
        return explain(self._rules, self.home_win, state, answer)

    def _last_inning(self, top: Situation) -> Chances:
        """A tie plays it again, from new turns. Broyden's method finds what each is worth."""
        shape = self._graphs[HOME].turns, self._graphs[top.batting].turns
        ties, inverse = np.full(shape[0] * shape[1], 0.5), np.eye(shape[0] * shape[1])
        earlier = None
        while True:
            start = self._inning(top, ties.reshape(*shape, 1))
            miss = start[:, :, MAX_LEAD].ravel() - ties
            if top.ties or np.abs(miss).max() < 10 * _SETTLED:
                return start
            if earlier:
                moved, gained = ties - earlier[0], earlier[1] - miss
                inverse += np.outer(moved - inverse @ gained, gained) / (gained @ gained)
            ties, earlier = ties + inverse @ miss, (ties, miss)

    def _inning(self, top: Situation, if_played_on: Chances) -> Chances:
        """The home side's chance at its start, at [home's turn, the visitors' turn, home's lead].

        `if_played_on` is the same for the inning after.
        """
        bottom = replace(top, batting=HOME)
        return self._half(top, self._half(bottom, results_or(bottom, if_played_on)))

    def _half(self, now: Situation, at_end: Chances) -> Chances:
        """From the batters' chance at its end, the fielders' at its start.

        Each is at [their own turn, the other side's, their lead].
        """
        self._progress(len(self._solved) / (2 * now.innings))
        graph = self._graphs[now.batting]
        ends = at_end.take(np.arange(len(LEADS) + MOST_RUNS), axis=2, mode="clip").swapaxes(0, 1)
        values = np.zeros((len(ends), graph.rows, ends.shape[2]))
        values[:, list(graph.junctions.values())] = ends[:, :1]  # a first guess
        values[:, -graph.turns :] = ends
        for each in values:
            settle(graph, each[:, : live_leads(now) + MOST_RUNS], {}, _SETTLED / 100)
        self._solved[half_of(now)] = values
        start: Chances = 1 - values[:, : graph.turns, len(LEADS) - 1 :: -1]
        return start
