"""Small things that every user of an evaluator needs."""

from typing import Final

from engine.core.game import Evaluator, Rules, S
from engine.core.prompts import Choice
from engine.core.teams import HOME, Side

NEGLIGIBLE: Final = 1e-9  # chances closer than this differ only by rounding


def chance_for(side: Side, home_win: float) -> float:
    return home_win if side is HOME else 1 - home_win


def final_chance(winner: Side | None) -> float:
    """The home side's chance in a game that is over. A tie is half a win."""
    return 0.5 if winner is None else float(winner is HOME)


def after_each(
    rules: Rules[S], evaluator: Evaluator[S], state: S, prompt: Choice
) -> dict[str, float]:
    """The home side's chance after each answer.

    An evaluator that searches may offer its own `after_each(state, prompt)`, so that all the
    answers are judged at one depth.
    """
    if own := getattr(evaluator, "after_each", None):
        return dict(own(state, prompt))
    return {answer: evaluator.home_win(rules.apply(state, answer)[0]) for answer in prompt.answers}


def best_answer(side: Side, home_wins: dict[str, float]) -> str:
    """Among equals the first, since games list doing nothing first."""
    best = max(chance_for(side, home_win) for home_win in home_wins.values())
    return next(a for a, win in home_wins.items() if chance_for(side, win) >= best - NEGLIGIBLE)


def no_progress(share: float) -> None:
    """For a caller with nobody to tell."""
