"""A computer manager's habits, which come before whatever its level would choose."""

from collections.abc import Callable
from typing import Any, Final, NamedTuple

from engine.core.game import Manager
from engine.core.innings import Situation
from engine.core.prompts import Choice, Flick

CAUTIOUS: Final = "cautious"
RECKLESS: Final = "reckless"
HOARDER: Final = "hoarder"


class Style(NamedTuple):
    """One way of managing, in one game."""

    meaning: str  # what a player will see it do
    habit: Callable[[Any, Any, Choice], str | None]  # from the rules, the state and the prompt


class Styled:
    """Follows its habit where it has one, and leaves the rest to a manager of some level."""

    def __init__(self, style: Style, rules: Any, manager: Manager[Any]) -> None:
        self._style, self._rules, self._manager = style, rules, manager

    def choose(self, state: Any, prompt: Choice | Flick) -> str:
        habit = isinstance(prompt, Choice) and self._style.habit(self._rules, state, prompt)
        return habit or self._manager.choose(state, prompt)


def is_late(now: Situation) -> bool:
    """The last third of the game, when a hoarder spends at last."""
    return 3 * now.inning > 2 * now.innings
