"""Rookie and Regular. The game's one decision is whether to send the runner."""

from random import Random

from engine.core.innings import OUTS_PER_HALF
from engine.core.prompts import Choice, Flick
from engine.games.what_about.rules import WhatAboutRules
from engine.games.what_about.state import State


class Rookie:
    """Tosses a coin, but never runs into a sure out, or risks the last out of a lost game."""

    def __init__(self, rules: WhatAboutRules, rng: Random) -> None:
        self._can_be_safe = rules.setup.options.black_die.safe > 0
        self._rng = rng

    def choose(self, state: State, prompt: Choice | Flick) -> str:
        now = state.situation
        last_out = now.last_inning and now.outs == OUTS_PER_HALF - 1 and now.lead(now.batting) < 0
        return "send" if self._can_be_safe and not last_out and self._rng.random() < 0.5 else "hold"


class Regular:
    """Sends only a runner on third, with two outs."""

    def choose(self, state: State, prompt: Choice | Flick) -> str:
        now = state.situation
        return "send" if now.bases[2] and now.outs == OUTS_PER_HALF - 1 else "hold"
