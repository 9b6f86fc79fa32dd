"""What About Baseball, solved exactly."""

from collections.abc import Collection
from threading import Lock
from typing import Final

import numpy as np

from engine.ai.chances import chance_for, no_progress
from engine.ai.halves import LEADS, MAX_LEAD, Chances, SolvedHalves, after_runs, lead_index
from engine.core.game import Progress
from engine.core.teams import AWAY, Side
from engine.games.what_about.half_inning import MOST_RUNS, HalfInning, node_of
from engine.games.what_about.reasons import explain
from engine.games.what_about.rules import WhatAboutRules
from engine.games.what_about.setup import WhatAboutOptions
from engine.games.what_about.state import State

_SETTLED: Final = 1e-13
_AFTER_RUNS: Final = after_runs(MOST_RUNS)


class Solution:
    """The odds when both sides play perfectly, except any that decides by `tossing` a coin."""

    exact = True

    def __init__(
        self,
        rules: WhatAboutRules,
        progress: Progress = no_progress,
        tossing: Collection[Side] = (),
    ) -> None:
        self._options = rules.setup.options
        self._tossing = tossing
        self._graph = HalfInning(rules)
        self._halves = SolvedHalves(self._options.innings, self._half, progress)

    def home_win(self, state: State) -> float:
        now, node = state.situation, node_of(state)
        if now.over or node in self._graph.junctions:
            return self._halves.home_win(now, self._graph.junctions.get(node, 0))
        later = self._halves.during(now)[:, _AFTER_RUNS[:, lead_index(now)]]
        return chance_for(now.batting, min(1.0, float(np.vdot(self._graph.reach[node], later.T))))

    def explain(self, state: State, answer: str) -> str:
        return explain(state.situation, answer, self._options.black_die)

    def runs_per_half(self) -> float:
        """In a full half-inning, for a side that plays for runs and not to win."""
        return float(self._half(AWAY, LEADS.astype(float), walk_off=False)[0, MAX_LEAD])

    def _half(self, side: Side, at_end: Chances, walk_off: bool) -> Chances:
        """Each round looks one junction further ahead, until that changes nothing."""
        graph, rolled = self._graph, len(self._graph.onward)
        decide = np.mean if side in self._tossing else np.max
        chances = np.tile(at_end, (len(graph.junctions), 1))
        while True:
            later = chances[:, _AFTER_RUNS].transpose(1, 0, 2).reshape(-1, len(LEADS))
            before, chances = chances, chances.copy()
            chances[:rolled] = graph.onward @ later
            if graph.choices.size:
                chances[rolled:-1] = decide(chances[graph.choices], axis=1)
            if walk_off:
                chances[:, LEADS > 0] = 1
            if np.abs(chances - before).max() < _SETTLED * at_end.max(initial=1):
                return chances


_latest: dict[tuple[bool, WhatAboutOptions], Solution] = {}
_solving: Final = Lock()


def solved(rules: WhatAboutRules, progress: Progress) -> Solution:
    """The coach, the Experts and the next game with these options all share one solution."""
    key = rules.advanced, rules.setup.options
    with _solving:
        if key not in _latest:
            _latest.clear()
            _latest[key] = Solution(rules, progress)
        solution = _latest[key]
    progress(1.0)
    return solution
