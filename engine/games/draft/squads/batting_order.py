"""A batting order that a manager might write: on-base and speed first, and power in the middle."""

from collections.abc import Sequence
from typing import Final

from engine.games.draft.cards.card import HitterCard, Position

Job = tuple[HitterCard, Position]

# In points of a card. Whoever reaches base more often than this is being pitched round.
_MOST_ON_BASE: Final = 48
_STEALS_WORTH: Final = 60  # for a steal each time on base
_SPEED_WORTH: Final = 3  # for each step
_FEW_TIMES_ON: Final = 40  # added to a man's own, so that one steal does not make a runner


def batting_order(jobs: Sequence[Job]) -> list[Job]:
    """The same nine jobs, in order. The pitcher's spot is last."""
    left = [job for job in jobs if job[1] != "P"]
    pitchers = [job for job in jobs if job[1] == "P"]
    left.sort(key=lambda job: _table_setting(job[0]))
    first = left.pop()
    left.sort(key=lambda job: job[0].runs_plus + 2 * _power(job[0]))
    third, fourth = sorted((left.pop(), left.pop()), key=lambda job: -_on_base(job[0]))
    fifth = left.pop()
    left.sort(key=lambda job: _table_setting(job[0]))
    second = left.pop()
    left.sort(key=lambda job: -job[0].runs_plus)
    return [first, second, third, fourth, fifth, *left, *pitchers]


def _on_base(card: HitterCard) -> int:
    return sum(card.shares[:5])


def _power(card: HitterCard) -> int:
    """The bases beyond first on his card."""
    home_runs, triples, doubles = card.shares[:3]
    return 3 * home_runs + 2 * triples + doubles


def _table_setting(card: HitterCard) -> float:
    real = card.real
    steals = (real.steals or 0) / (real.hits + real.walks + _FEW_TIMES_ON)
    speed = _STEALS_WORTH * steals + _SPEED_WORTH * card.speed
    return min(_on_base(card), _MOST_ON_BASE) + speed - _power(card) / 2
