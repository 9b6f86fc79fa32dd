"""The Expert level, for any game that has an evaluator."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Generic

from engine.ai.chances import after_each, best_answer
from engine.core.game import Evaluator, Manager, Progress, Rules, S, no_progress
from engine.core.prompts import Choice, Flick


class Expert(Generic[S]):
    """Gives whichever answer leaves its side the best chance to win.

    `evaluator` is the game's own `Game.evaluator`. It is not called until the first choice, so
    making an Expert takes no time. `understudy` answers what cannot be weighed: flicks, and
    everything in a set-up with no sides to win.
    """

    def __init__(
        self,
        rules: Rules[S],
        evaluator: Callable[[Any, Progress], Evaluator[S] | None],
        understudy: Manager[S] | None = None,
    ) -> None:
        self._rules = rules
        self._make_evaluator = evaluator
        self._understudy = understudy

    @cached_property
    def _evaluator(self) -> Evaluator[S] | None:
        return self._make_evaluator(self._rules, no_progress)

    def choose(self, state: S, prompt: Choice | Flick) -> str:
        if isinstance(prompt, Choice) and self._evaluator:
            return best_answer(prompt.side, after_each(self._rules, self._evaluator, state, prompt))
        assert self._understudy, "a game with flicks, or without sides, must supply an understudy"
        return self._understudy.choose(state, prompt)
