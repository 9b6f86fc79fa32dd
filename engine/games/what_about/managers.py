"""Rookie and Regular. The game's decisions are to send the runner, and to call a do-over."""

from random import Random

from engine.core.bases import runners
from engine.core.innings import OUTS_PER_HALF
from engine.core.prompts import PASS, Choice, Flick
from engine.games.what_about.rules import DO_OVER, WhatAboutRules
from engine.games.what_about.state import State


class Rookie:
    """Spends each do-over at its first chance, and tosses a coin to send the runner.

    It never runs into a sure out, or risks the last out of a lost game.
    """

    def __init__(self, rules: WhatAboutRules, rng: Random) -> None:
        self._can_be_safe = rules.setup.options.black_die.safe > 0
        self._rng = rng

    def choose(self, state: State, prompt: Choice | Flick) -> str:
        if prompt.topic == DO_OVER:
            return DO_OVER
        now = state.situation
        last_out = now.last_inning and now.outs == OUTS_PER_HALF - 1 and now.lead(now.batting) < 0
        return "send" if self._can_be_safe and not last_out and self._rng.random() < 0.5 else "hold"


class Regular:
    """Sends only a runner on third, with two outs.

    It calls a do-over with two or more on, and at every chance from the last inning on.
    """

    def choose(self, state: State, prompt: Choice | Flick) -> str:
        now = state.situation
        if prompt.topic == DO_OVER:
            return DO_OVER if now.last_inning or len(runners(now.bases)) >= 2 else PASS
        return "send" if now.bases[2] and now.outs == OUTS_PER_HALF - 1 else "hold"
