"""A team game's chance to win: this turn at bat exactly, and then each side's average batter."""

from functools import lru_cache

import numpy as np

from engine.ai.run_table import BATTER, RunTable, ordinary_moves, ordinary_plays, run_chances
from engine.core.events import Play
from engine.core.game import Progress
from engine.core.innings import settle
from engine.core.prompts import PASS
from engine.core.teams import Options, Side
from engine.games.party.odds import RESULTS, Defence, Vector, average, chances, in_play
from engine.games.party.plans import best_posts
from engine.games.party.rules import APPROACHES, PartyRules
from engine.games.party.state import State


def evaluator(rules: PartyRules, progress: Progress) -> "PartyEvaluator | None":
    return None if rules.mixer else PartyEvaluator(rules)


class PartyEvaluator:
    """The odds of a team game between whoever is playing now."""

    exact = False

    def __init__(self, rules: PartyRules) -> None:
        self._rules = rules

    def home_win(self, state: State) -> float:
        now = state.situation
        if state.phase == "approach" and not now.over:
            wins = [self.home_win(self._rules.apply(state, way)[0]) for way in APPROACHES]
            return max(wins) if now.batting else min(wins)
        # People come and go, so the table is chosen by who is playing now.
        table = _table(self._rules.setup.options, *(tuple(_average(state, side)) for side in Side))
        if now.over or state.phase in ("roster", "position"):
            return table.home_win(now)
        plays = (
            Play(kind, BATTER, BATTER, ordinary_moves(kind, now.bases), "") for kind in RESULTS
        )
        return float(self._this_turn(state) @ [table.home_win(settle(now, p)[0]) for p in plays])

    def explain(self, state: State, answer: str) -> str:
        if state.phase == "roster":
            return "The same people play on." if answer == PASS else "The sides change."
        then = self._rules.apply(state, answer)[0]
        if state.phase == "position":
            safe = 1 - _average(then, state.situation.batting)[0]
            return f"With the best picks after it, {safe:.0%} of their batters get on base."
        out, _, _, *long_hits = self._this_turn(then)
        return (
            f"Against these fielders, {answer.title()} gets on base {1 - out:.0%} of the time, "
            f"and past first base {sum(long_hits):.0%}."
        )

    def _this_turn(self, state: State) -> Vector:
        if state.phase == "contest":
            batter, fielder = self._rules.rollers(state)
            return in_play(batter.modifier, (fielder.modifier,))
        member = state.members[state.batter]
        defence = Defence.of(state.people, state.defence, state.fresh_count)
        person, approach = member.person, member.approach or "contact"
        if state.phase == "pitch":
            return chances(person, approach, defence, (state.balls, state.strikes))
        if approach == "power":
            return in_play(person.power, defence.outfield)
        return in_play(person.contact, defence.infield)


def _average(state: State, side: Side) -> Vector:
    batters = [state.person(seat) for seat in state.sides[side]]
    defence = Defence.of(state.people, best_posts(state, side.other), state.fresh_count)
    pitching = [defence.pitching]
    if state.passes_pitching:
        pitching = [state.person(seat).pitching for seat in state.sides[side.other]]
    odds: Vector = np.mean([average(batters, defence._replace(pitching=p)) for p in pitching], 0)
    return odds


@lru_cache(32)
def _table(options: Options, *sides: tuple[float, ...]) -> RunTable:
    shares = (dict(zip(RESULTS, side, strict=True)) for side in sides)
    return RunTable(options, [run_chances(ordinary_plays(share)) for share in shares])
