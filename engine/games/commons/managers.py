"""Rookie and Regular."""

from random import Random
from typing import Final

from engine.core.bases import occupied
from engine.core.innings import OUTS_PER_HALF
from engine.core.prompts import PASS, Choice, Flick
from engine.core.teams import HOME
from engine.games.commons.calls import place_in
from engine.games.commons.charts import fences_chart
from engine.games.commons.rules import CommonsRules
from engine.games.commons.state import State

# How often Rookie makes a call when it can.
_WHIMS: Final = {
    "skip": 0.1,
    "out-card": 0.12,
    "walk": 0.01,
    "steal": 0.25,
    "pinch": 0.3,
    "hit-card": 0.12,
    "approach": 0.1,
    "advance": 0.5,
}


class Rookie:
    """Calls on a whim, until the last inning of a game that it is not winning."""

    def __init__(self, rules: CommonsRules, rng: Random) -> None:
        self._rules = rules
        self._rng = rng

    def choose(self, state: State, prompt: Choice | Flick) -> str:
        now = state.situation
        if now.last_inning and (now.lead(prompt.side) <= 0 or now.batting is HOME):
            return Regular(self._rules).choose(state, prompt)
        if prompt.topic not in _WHIMS:
            return self._rng.choice(prompt.answers)
        if self._rng.random() >= _WHIMS[prompt.topic] or self._reckless(state):
            return PASS
        return self._rng.choice(prompt.answers[1:])

    def _reckless(self, state: State) -> bool:
        now = state.situation
        if state.phase == "skip":  # it keeps a pitcher for every inning
            return self._rules.limits.pitchers - state.defence.pitcher <= now.innings - now.inning
        if state.phase == "steal":
            return not self._rules.stealer_card(state).steal
        if state.phase == "approach":
            return "home-run" not in fences_chart(self._rules.batter_card(state)).chances()
        return state.phase == "walk" and all(now.bases)


class Regular:
    """The rulebook's fixed yardstick."""

    def __init__(self, rules: CommonsRules) -> None:
        self._decks = rules.decks

    def choose(self, state: State, prompt: Choice | Flick) -> str:
        now, answers = state.situation, prompt.answers
        match prompt.topic:
            case "walk" | "approach":  # the commonest, so first
                return PASS
            case "out-card" | "hit-card":
                on_base, to_go = occupied(now.bases).bit_count(), now.innings - now.inning
                if to_go <= 2:
                    if "double-card" in answers and on_base >= 2:
                        return "double-card"
                    if "two-outs-card" in answers and on_base and now.outs < OUTS_PER_HALF - 1:
                        return "two-outs-card"
                wanted = on_base >= 2 or to_go <= 1
                return prompt.topic if wanted and prompt.topic in answers else PASS
            case "challenge-out" | "challenge-hit":
                return "challenge"
            case "advance":
                return "advance:3" if "advance:3" in answers else PASS
            case "pick-pitcher":
                pitchers = self._decks[now.fielding].pitchers
                return min(answers, key=lambda call: pitchers[place_in(call) - 1].rank)
            case "remove":
                batters = self._decks[now.batting].batters
                return max(answers, key=lambda call: batters[place_in(call) - 1].rank)
            case _:
                return PASS
