"""Calls, as the coach names them."""

from typing import Final

from engine.ai.coach import prompts_ahead
from engine.core.game import S
from engine.core.prompts import PASS, Choice, takes
from ui.table.presenter import Presenter

POINT: Final = "A point is 1 chance in 100."


def call_name(presenter: Presenter[S], state: S, answer: str) -> str:
    """For an answer that is open at this state, if need be by declining other calls."""
    if answer != PASS:
        for at, prompt in prompts_ahead(presenter.rules, state):
            if isinstance(prompt, Choice) and takes(prompt, answer):
                call = presenter.call(at, prompt, answer)
                return f"{call.menu}: {call.label}" if call.menu else call.label
    return "No call"
