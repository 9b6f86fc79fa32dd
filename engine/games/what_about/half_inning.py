"""One side's half-inning as a graph, found by asking the rules what each answer leads to."""

from collections import Counter
from itertools import product
from typing import Final, NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from engine.ai.halves import Chances
from engine.core.bases import occupied
from engine.core.innings import OUTS_PER_HALF, Situation
from engine.core.prompts import PASS, Choice, Roll
from engine.core.teams import Side, for_side
from engine.games.what_about.rules import WhatAboutRules
from engine.games.what_about.state import State

# All that the odds depend on within a half: outs, bases, phase, balls, strikes and whose turn.
Node = tuple[int, int, str, int, int, int]
Edge = tuple[Node, int]  # where an answer leads, and the runs that score on the way
Indices = NDArray[np.intp]

MOST_RUNS: Final = 4  # from one junction to the next: the batter and three runners


def _half_over(turn: int) -> Node:
    return OUTS_PER_HALF, 0, "", 0, 0, turn


def _with_slot(state: State, side: Side, slot: int) -> State:
    return replace(state, slots=for_side(state.slots, side, slot))


class Offers(NamedTuple):
    """The results that one side may do over, each at [swing, result]."""

    junctions: Indices  # where it leads if it stands
    runs: Indices
    chances: Chances


class RowGroup(NamedTuple):
    """The rows that have one number of outs. They lead only to each other and to later rows."""

    rolled: slice
    choices: slice
    swings: slice
    onward: Chances  # at [runs, rolled, row from this group's first], as in `HalfInning.reach`
    rerolled: Chances  # the same for each swing, without its own do-overs
    answers: Indices  # at [choice, answer], the junction that it leads to
    offers: dict[Side, Offers]


class HalfInning:
    """The graph, boiled down to a few rows, from whose values those of all other nodes follow.

    Most rows are junctions: fresh counts, choices to send and the answers to them. Between
    junctions only dice act, so the way from any node to the next is the same in every inning and at
    every score. It is worked out once, as `reach`.

    Do-overs add no junction. Each swing has a row for what the chance to do it over is worth, and
    that is collected on the way through.

    Where team-mates' hands differ, a graph `by_turns` knows who is up. One that is not makes every
    batter their average.
    """

    def __init__(self, rules: WhatAboutRules, side: Side, by_turns: bool = False) -> None:
        self.side, self.turns = side, len(rules.hands[side]) if by_turns else 1
        self._rolls: dict[Node, Counter[Edge]] = {}
        self._choices: dict[Node, list[Node]] = {}
        self._offers: dict[Node, dict[Side, Counter[Edge]]] = {}
        self._explore(rules, side)
        answers = {node for nodes in self._choices.values() for node in nodes}
        rolled = [node for node in self._rolls if node[2:5] == ("pitch", 0, 0) or node in answers]
        # In the basic game the count makes no difference to a swing, so one row serves for twelve.
        first_alike: dict[object, Node] = {}
        alike = {n: first_alike.setdefault(tuple(self._rolls[n].items()), n) for n in self._offers}
        by_outs = [
            [
                [node for node in nodes if node[0] == outs]
                for nodes in (rolled, self._choices, first_alike.values())
            ]
            for outs in range(OUTS_PER_HALF)
        ]
        # The half's starts come first, and its ends last, each by whose turn it then is.
        order = [node for group in by_outs for nodes in group for node in nodes]
        order += map(_half_over, range(self.turns))
        self.rows = len(order)
        self._row = {node: row for row, node in enumerate(order)}
        self.junctions = {node: row for node, row in self._row.items() if node not in alike}
        self.swings = {node: self._row[first] for node, first in alike.items()}
        self.reach: dict[Node, Chances] = {}  # at [runs, row], the chance to get there next
        for node in self._rolls:
            self._reach_from(node)
        self.groups = [self._group(*group) for group in by_outs]

    def node_of(self, state: State) -> Node:
        now, phase = state.situation, "swing" if state.phase == "second-swing" else state.phase
        turn = state.slots[self.side] % self.turns
        if now.batting is not self.side:
            return _half_over(turn)
        return now.outs, occupied(now.bases), phase, state.balls, state.strikes, turn

    def _explore(self, rules: WhatAboutRules, side: Side) -> None:
        """The first of nine innings stands for them all, as nothing can cut it short."""
        start = replace(rules.start(), situation=Situation(innings=9, batting=side))
        waiting = [_with_slot(start, side, turn) for turn in range(self.turns)]
        for state in waiting:
            self._rolls[self.node_of(state)] = Counter()
        seen = {*self._rolls, *map(_half_over, range(self.turns))}
        averaged = len(rules.hands[side]) > self.turns
        while waiting:
            state = waiting.pop()
            here, prompt = self.node_of(state), rules.prompt(state)
            assert isinstance(prompt, Roll | Choice)
            batters = [state]
            if averaged and state.phase == "swing":
                batters = [_with_slot(state, side, slot) for slot in range(len(rules.hands[side]))]
            for at_bat, (number, answer) in product(batters, enumerate(prompt.answers)):
                then = rules.apply(at_bat, answer)[0]
                offer = rules.prompt(then)
                caller = None  # the side that may have this roll done over
                if isinstance(offer, Choice) and offer.suspends_play:
                    caller = offer.side
                    then = rules.apply(then, PASS)[0]
                node = self.node_of(then)
                if node not in seen:
                    seen.add(node)
                    waiting.append(then)
                if isinstance(prompt, Choice):
                    self._choices.setdefault(here, []).append(node)
                    continue
                edge = node, then.situation.runs[side] - state.situation.runs[side]
                self._rolls.setdefault(here, Counter())[edge] += prompt.weights[number]
                if caller is not None:
                    offers = self._offers.setdefault(here, {})
                    offers.setdefault(caller, Counter())[edge] += prompt.weights[number]

    def _reach_from(self, node: Node) -> Chances:
        if node not in self.reach:
            # A foul with two strikes changes nothing, so its share goes to the other faces.
            edges = Counter(
                {e: faces for e, faces in self._rolls[node].items() if e[0] != node or e[1]}
            )
            reach = np.zeros((MOST_RUNS + 1, self.rows))
            for (then, runs), faces in edges.items():
                if then in self.junctions:
                    reach[runs, self.junctions[then]] += faces
                else:
                    reach[runs:] += faces * self._reach_from(then)[: len(reach) - runs]
            reach /= edges.total()
            if node in self.swings:
                reach[0, self.swings[node]] += 1
            self.reach[node] = reach
        return self.reach[node]

    def _group(self, rolled: list[Node], choices: list[Node], swings: list[Node]) -> RowGroup:
        first = self._row[rolled[0]]
        edges = np.cumsum([first, len(rolled), len(choices), len(swings)]).tolist()
        reach = np.stack([self.reach[node] for node in rolled + swings], axis=1)
        for number, node in enumerate(swings, len(rolled)):
            reach[0, number, self._row[node]] -= 1
        return RowGroup(
            slice(*edges[0:2]),
            slice(*edges[1:3]),
            slice(*edges[2:4]),
            reach[:, : len(rolled), first:].copy(),
            reach[:, len(rolled) :, first:].copy(),
            np.array([[self._row[then] for then in self._choices[node]] for node in choices]),
            {
                side: self._offered(swings, side)
                for side in (self._offers[swings[0]] if swings else ())
            },
        )

    def _offered(self, swings: list[Node], side: Side) -> Offers:
        results = [self._offers[node][side] for node in swings]
        return Offers(
            np.array([[self._row[then] for then, _ in edges] for edges in results]),
            np.array([[runs for _, runs in edges] for edges in results]),
            np.array([list(edges.values()) for edges in results]) / self._rolls[swings[0]].total(),
        )
