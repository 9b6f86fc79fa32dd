"""The Expert level, for any game that has an evaluator and no flicks."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Generic

from engine.ai.chances import after_each, best_answer
from engine.core.game import Evaluator, Progress, Rules, S, no_progress
from engine.core.prompts import Choice, Flick


class Expert(Generic[S]):
    """Gives whichever answer leaves its side the best chance to win.

    `evaluator` is the game's own `Game.evaluator`. It is not called until the first choice, so
    making an Expert takes no time.
    """

    def __init__(self, rules: Rules[S], evaluator: Callable[[Any, Progress], Evaluator[S]]) -> None:
        self._rules = rules
        self._make_evaluator = evaluator

    @cached_property
    def _evaluator(self) -> Evaluator[S]:
        return self._make_evaluator(self._rules, no_progress)

    def choose(self, state: S, prompt: Choice | Flick) -> str:
        assert isinstance(prompt, Choice), "a flick cannot be weighed"
        return best_answer(prompt.side, after_each(self._rules, self._evaluator, state, prompt))
