"""The play under way is weighed with the real cards; what follows is read from a run table."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import Final

import numpy as np
from msgspec.structs import replace

from engine.ai.chances import chance_for, final_chance, worse_than_none
from engine.ai.halves import MAX_LEAD
from engine.ai.trades import SLIGHT, Gamble, Spending
from engine.core.innings import OUTS_PER_HALF, Situation, settle
from engine.core.prompts import PASS, Choice, is_optional
from engine.core.teams import AWAY, HOME, Side, for_side
from engine.games.draft import calls, odds
from engine.games.draft.cards.formula import RUN_VALUES
from engine.games.draft.club import POSITIONS, Club
from engine.games.draft.expert.at_bats import (
    LineupTable,
    as_play,
    at_bat,
    line_chances,
    lineup_runs,
)
from engine.games.draft.expert.reasons import explain
from engine.games.draft.plays import endings
from engine.games.draft.rules import DraftRules
from engine.games.draft.state import Attempt, State

_BATTERS_AN_OUT: Final = 1.5
_STARTERS_SHARE: Final = 0.7  # of the batters in a game


class DraftEvaluator:
    """The table knows only a club's usual pitching. How much better or worse the arms that it has
    left are is worked out in runs, its `edge`, and added to the score."""

    exact = False

    def __init__(self, rules: DraftRules) -> None:
        self._rules = rules
        usual = [_usual_shares(club) for club in rules.clubs]
        self._saves = [
            [_runs_a_batter(shares) - _runs_a_batter(list(arm.shares)) for arm in club.pitchers]
            for club, shares in zip(rules.clubs, usual, strict=True)
        ]
        runs = [
            lineup_runs([line_chances(hitter.shares, shares) for hitter in club.lineup])
            for club, shares in zip(rules.clubs, reversed(usual), strict=True)
        ]
        table = LineupTable(rules.setup.options, runs)
        # One decision asks about the same few situations under every defence setting.
        self._at_rest = lru_cache(maxsize=1024)(partial(_read_table, table))

    def explain(self, state: State, answer: str) -> str:
        """With the trade, for a steal, or for a reliever who could be kept."""
        words = explain(self._rules, state, answer)
        if answer in calls.STEALS:
            return f"{words} {self._steal(state, answer).words}"
        if self._may_keep_reliever(state, answer):
            return f"{words} {self._relief(state, answer).words('this arm')}"
        return words

    def can_gain(self, state: State, answer: str) -> bool:
        """A walk has no lucky outcome: it is better, or it is not."""
        if self._may_keep_reliever(state, answer):
            return self._relief(state, answer).now > SLIGHT
        if answer in calls.SETTINGS:
            return calls.in_its_spot(answer, state.situation)
        return answer in calls.ATTEMPTS or not worse_than_none(self._rules, self, state, answer)

    def _may_keep_reliever(self, state: State, call: str) -> bool:
        return call.startswith("pitcher:") and is_optional(self._rules.prompt(state))

    def _steal(self, state: State, call: str) -> Gamble:
        now, edge = state.situation, self._edge(state, HOME) - self._edge(state, AWAY)
        stays = chance_for(now.batting, self._swing(state, now, edge))
        gains = {
            out: chance_for(now.batting, home_win) - stays
            for _, out, home_win in self._endings(state, calls.ATTEMPTS[call], edge)
        }
        return Gamble(gains.get(False, 0), gains.get(True, 0))

    def _relief(self, state: State, call: str) -> Spending:
        side, dugout = state.situation.fielding, state.defence
        others = tuple(arm for arm in dugout.bullpen if arm != calls.pitcher_in(call))
        lost = replace(
            state, dugouts=for_side(state.dugouts, side, replace(dugout, bullpen=others))
        )
        used, kept, without = (
            chance_for(side, self.home_win(self._rules.apply(at, answer)[0]))
            for at, answer in ((state, call), (state, PASS), (lost, PASS))
        )
        return Spending(used - without, kept - without)

    def home_win(self, state: State) -> float:
        now, phase = state.situation, state.phase
        if now.over:
            return final_chance(now.leader)
        if phase in ("bullpen", "closer"):
            prompt = self._rules.prompt(state)
            assert isinstance(prompt, Choice)
            wins = [self.home_win(self._rules.apply(state, call)[0]) for call in prompt.answers]
            return min(wins) if now.batting is HOME else max(wins)
        edge = self._edge(state, HOME) - self._edge(state, AWAY)
        if phase == "at-bat":
            return self._swing(state, now, edge)
        if phase in odds.DICE:
            return self._play(state, state.attempt, edge)
        # The defence is taken as it stands, and the offence makes the best of it.
        wins = [self._swing(state, now, edge)]
        offence = calls.offence_prompt(now.batting, calls.open_steal(now), calls.can_bunt(now))
        wins += [self._play(state, calls.ATTEMPTS[c], edge) for c in offence.answers if c != PASS]
        return max(wins) if now.batting is HOME else min(wins)

    def _play(self, state: State, attempt: Attempt, edge: float) -> float:
        return sum(chance * win for chance, _, win in self._endings(state, attempt, edge))

    def _endings(
        self, state: State, attempt: Attempt, edge: float
    ) -> Iterator[tuple[float, bool, float]]:
        """How likely each is, whether it puts anybody out, and the home side's chance after it."""
        before = state.situation
        for chance, outcome in endings(self._rules.scene(state), attempt, state.rolls):
            now, _ = settle(before, as_play(outcome))
            out = any(move.out for move in outcome.moves)
            if attempt in calls.STEALS and now.batting is before.batting and not now.over:
                yield chance, out, self._swing(state, now, edge)  # the batter is still up
            else:
                yield chance, out, self._at_rest(now, _next_up(state, now), edge)

    def _swing(self, state: State, before: Situation, edge: float) -> float:
        lineup, defence = self._rules.clubs[before.batting].lineup, state.defence
        batter, pitcher = self._rules.batter_card(state), self._rules.pitcher_card(state)
        first, second, third = (lineup[r.number - 1].speed if r else None for r in before.bases)
        # Speeds that cannot matter are left out, so that more at-bats are alike.
        speeds = (0 if first is None else batter.speed, first, second, third and 0)
        plays, chances = at_bat(
            before.outs, speeds, defence.infield, defence.outfield, defence.held
        )
        after = [settle(before, play)[0] for play in plays]
        wins = [self._at_rest(now, _next_up(state, now), edge) for now in after]
        return float(line_chances(batter.shares, pitcher.shares) @ chances @ wins)

    def _edge(self, state: State, side: Side) -> float:
        """The runs saved after this batter, if the best arms get all the work they can take."""
        now, dugout, club = state.situation, state.dugouts[side], self._rules.clubs[side]
        pitching = now.fielding is side
        outs = OUTS_PER_HALF * max(0, now.innings - now.inning)
        if pitching or side is AWAY:
            outs += OUTS_PER_HALF - now.outs if pitching else OUTS_PER_HALF
        to_face, saves = max(0.0, outs * _BATTERS_AN_OUT - pitching), self._saves[side]
        arms = [(saves[number - 1], club.limit(number)) for number in dugout.bullpen]
        last = min(arms)[0] if arms else saves[dugout.pitcher - 1]  # he stays in to the end
        left = max(0, self._rules.batters_left(state, side) - pitching)
        saved = 0.0
        for rate, batters in sorted([*arms, (saves[dugout.pitcher - 1], left)], reverse=True):
            saved += rate * min(batters, to_face)
            to_face -= min(batters, to_face)
        return saved + last * to_face


def _read_table(table: LineupTable, now: Situation, up: int, edge: float) -> float:
    if now.over:
        return final_chance(now.leader)
    lead = now.lead(now.batting) + (edge if now.batting is HOME else -edge)
    below, part = divmod(MAX_LEAD + max(1 - MAX_LEAD, min(MAX_LEAD - 1, lead)), 1)
    low, high = table.chances(now, up, slice(int(below), int(below) + 2)).tolist()
    chance: float = min(1.0, max(0.0, low + part * (high - low)))
    return chance if now.batting is HOME else 1 - chance


def _next_up(state: State, now: Situation) -> int:
    same_half = now.batting is state.situation.batting
    return state.offence.up % len(POSITIONS) + 1 if same_half else 0


def _usual_shares(club: Club) -> list[float]:
    bullpen = np.mean([arm.shares for arm in club.relievers], axis=0)
    starter = np.array(club.starters[club.starter - 1].shares)
    shares: list[float] = (_STARTERS_SHARE * starter + (1 - _STARTERS_SHARE) * bullpen).tolist()
    return shares


def _runs_a_batter(shares: list[float]) -> float:
    return sum(value * share for value, share in zip(RUN_VALUES, shares, strict=False)) / 200
