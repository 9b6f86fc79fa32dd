"""One half-inning as a graph, found by asking the rules what each answer leads to."""

from collections import defaultdict
from typing import Final

import numpy as np

from engine.ai.halves import Chances
from engine.core.bases import occupied
from engine.core.innings import Situation
from engine.core.prompts import Choice, Roll
from engine.core.teams import HOME
from engine.games.what_about.rules import WhatAboutRules
from engine.games.what_about.state import State

# All that the odds depend on within a half: outs, bases, phase, balls and strikes.
Node = tuple[int, int, str, int, int]

HALF_OVER: Final[Node] = (3, 0, "", 0, 0)
MOST_RUNS: Final = 4  # from one junction to the next: the batter and three runners


def node_of(state: State) -> Node:
    now = state.situation
    return now.outs, occupied(now.bases), state.phase, state.balls, state.strikes


class HalfInning:
    """The graph, boiled down to its junctions: fresh counts, choices and the answers to them.

    Between junctions only dice act, so the way from any node to the next junction is the same in
    every inning and at every score. It is worked out once, as `reach`.
    """

    def __init__(self, rules: WhatAboutRules) -> None:
        self._rolls: dict[Node, dict[tuple[Node, int], float]] = {}
        self._choices: dict[Node, list[Node]] = {}
        self._explore(rules)
        answers = {node for nodes in self._choices.values() for node in nodes}
        rolled = [node for node in self._rolls if node[2:] == ("pitch", 0, 0) or node in answers]
        # The half's start comes first, and its end last.
        self.junctions = {n: i for i, n in enumerate([*rolled, *self._choices, HALF_OVER])}
        self.reach: dict[Node, Chances] = {}  # at [runs, junction], the chance to get there next
        for node in self._rolls:
            self._reach_from(node)
        self.onward = np.stack([self.reach[node].ravel() for node in rolled])
        self.choices = np.array(
            [[self.junctions[node] for node in nodes] for nodes in self._choices.values()], int
        )

    def _explore(self, rules: WhatAboutRules) -> None:
        """The top of the first of nine stands for every half, as nothing can cut it short."""
        start = State(Situation(innings=9))
        waiting, seen = [start], {node_of(start), HALF_OVER}
        while waiting:
            state = waiting.pop()
            prompt = rules.prompt(state)
            assert isinstance(prompt, Roll | Choice)
            edges = []
            for answer in prompt.answers:
                then = rules.apply(state, answer)[0]
                node = HALF_OVER if then.situation.batting is HOME else node_of(then)
                edges.append((node, then.situation.runs[0] - state.situation.runs[0]))
                if node not in seen:
                    seen.add(node)
                    waiting.append(then)
            if isinstance(prompt, Choice):
                self._choices[node_of(state)] = [node for node, _ in edges]
                continue
            chances = self._rolls[node_of(state)] = defaultdict(float)
            faces = sum(prompt.weights)
            for edge, weight in zip(edges, prompt.weights, strict=True):
                chances[edge] += weight / faces

    def _reach_from(self, node: Node) -> Chances:
        if node not in self.reach:
            reach = np.zeros((MOST_RUNS + 1, len(self.junctions)))
            for (then, runs), chance in self._rolls[node].items():
                if then in self.junctions:
                    reach[runs, self.junctions[then]] += chance
                elif then != node:
                    reach[runs:] += chance * self._reach_from(then)[: len(reach) - runs]
            # A foul with two strikes changes nothing, so its share goes to the other faces.
            self.reach[node] = reach / reach.sum()
        return self.reach[node]
