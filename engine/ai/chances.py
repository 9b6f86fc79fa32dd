"""Small things that every user of an evaluator needs."""

from collections.abc import Sequence
from typing import Any, Final, NamedTuple

from msgspec.structs import replace

from engine.core.game import Evaluator, Game, Progress, Rules, S
from engine.core.names import isolated
from engine.core.prompts import PASS, Choice, is_optional
from engine.core.teams import AWAY, HOME, Setup, Side

NEGLIGIBLE: Final = 1e-9  # chances closer than this differ only by rounding
_ESTIMATE_ERROR, _ROUGH_ERROR = 0.005, 0.02
_EVEN, _CERTAIN = 0.53, 0.995
_SHARES: Final = ((5, 9), (3, 5), (7, 10), *((n - 1, n) for n in (3, 4, 5, 6, 8, 10, 20, 40, 100)))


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


def can_gain(evaluator: Evaluator[S], state: S, answer: str) -> bool:
    """Whether a call could do any good. Only an evaluator with its own `can_gain` says no."""
    own = getattr(evaluator, "can_gain", None)
    return own is None or bool(own(state, answer))


def worse_than_none(rules: Rules[S], evaluator: Evaluator[S], state: S, answer: str) -> bool:
    """Whether a call may be declined, and is clearly worse than declining it."""
    prompt = rules.prompt(state)
    if not (isinstance(prompt, Choice) and is_optional(prompt)):
        return False
    after = after_each(rules, evaluator, state, replace(prompt, answers=(PASS, answer)))
    loss = chance_for(prompt.side, after[PASS]) - chance_for(prompt.side, after[answer])
    return loss >= uncertainty(evaluator)


def best_answer(side: Side, home_wins: dict[str, float]) -> str:
    """Among equals the first, since games list doing nothing first."""
    best = max(chance_for(side, home_win) for home_win in home_wins.values())
    return next(a for a, win in home_wins.items() if chance_for(side, win) >= best - NEGLIGIBLE)


def accuracy(evaluator: Evaluator[Any]) -> str:
    """In a word, how far its chances can be trusted."""
    if evaluator.exact:
        return "exact"
    return "rough" if getattr(evaluator, "rough", False) else "estimated"


def uncertainty(evaluator: Evaluator[Any]) -> float:
    """The least gap between two calls that it can tell."""
    if evaluator.exact:
        return NEGLIGIBLE
    return _ROUGH_ERROR if getattr(evaluator, "rough", False) else _ESTIMATE_ERROR


class Forecast(NamedTuple):
    """The home side's chance at the first pitch."""

    home_win: float
    exact: bool


def forecast(game: Game[Any], setup: Setup, progress: Progress) -> Forecast | None:
    """None if the game cannot tell. It may take seconds."""
    rules = game.rules(setup)
    evaluator = game.evaluator(rules, progress) if game.evaluator else None
    return Forecast(evaluator.home_win(rules.start()), evaluator.exact) if evaluator else None


def forecast_words(found: Forecast, team_names: Sequence[str]) -> str:
    """As "Owls will win about 2 games in 3"."""
    words = _likely_winner(found.home_win, team_names)
    return words if found.exact else f"{words} (An estimate.)"


def _likely_winner(home_win: float, team_names: Sequence[str]) -> str:
    chance, name = max((home_win, team_names[HOME]), (1 - home_win, team_names[AWAY]))
    if chance < _EVEN:
        return "An even game: each side will win about half."
    if chance > _CERTAIN:
        return f"{isolated(name)} will win nearly every game."
    wins, games = min(_SHARES, key=lambda share: abs(share[0] / share[1] - chance))
    return f"{isolated(name)} will win about {wins} games in {games}."
