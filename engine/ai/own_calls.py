"""The few calls of a game that the people who made them have most to learn from."""

from collections.abc import Iterable, Sequence
from typing import Final, Generic, NamedTuple, TypeVar

from engine.ai.coach import prompts_met
from engine.ai.review import GoodCall, Mistake, Review
from engine.core.game import S
from engine.core.prompts import HOUSE, Ask, seat_of
from engine.core.timeline import Timeline

MOST_GOOD, MOST_MISTAKES = 2, 3
_LEAST_COST: Final = 0.005

C = TypeVar("C", Mistake, GoodCall)


class OwnCall(NamedTuple, Generic[S]):
    """A person's call, and the position in which they made it."""

    call: Mistake | GoodCall
    state: S
    prompt: Ask


def own_calls(timeline: Timeline[S], review: Review) -> tuple[list[OwnCall[S]], list[OwnCall[S]]]:
    """The best and the worst. No mistake is one that was too close to call."""
    mistakes = (each for each in review.mistakes if each.cost >= max(_LEAST_COST, review.least_gap))
    return _first(timeline, review.good_calls, MOST_GOOD), _first(timeline, mistakes, MOST_MISTAKES)


def _first(timeline: Timeline[S], calls: Iterable[C], most: int) -> list[OwnCall[S]]:
    """A call that comes up batter after batter is told once for its half-inning."""
    states: Sequence[S] = timeline.states()
    found: dict[object, OwnCall[S]] = {}
    for call in calls:
        if len(found) == most:
            break
        step = timeline.steps[call.step]
        state, prompt, _ = list(prompts_met(timeline.rules, states[call.step], step.answer))[
            call.passes
        ]
        if not step.by_computer and seat_of(prompt) != HOUSE:
            now = state.situation
            found.setdefault((now.inning, now.batting, prompt.topic), OwnCall(call, state, prompt))
    return list(found.values())
