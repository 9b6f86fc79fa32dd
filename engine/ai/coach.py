"""Advice during a game: the chance to win, the open calls in order, and what a step would cost.

Everything here takes a state rather than a timeline, so it is safe on a worker thread.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import dropwhile, takewhile
from typing import Final, Generic, NamedTuple

from msgspec.structs import replace

from engine.ai.chances import NEGLIGIBLE, after_each, best_answer, can_gain, chance_for, uncertainty
from engine.core.game import Evaluator, Rules, S
from engine.core.prompts import PASS, Ask, Choice, End, is_optional, takes
from engine.core.teams import Side

COSTLY: Final = 0.02  # a loss of win chance that is worth an "are you sure?"


class RatedCall(NamedTuple):
    """An open call, with the chance to win that it leads to and why."""

    answer: str  # `pass` stands for making none of the calls that are ranked with it
    side: Side
    home_win: float  # after it
    cost: float  # how far it falls short of the best call
    reason: str
    close: bool = False  # it falls short of the best by less than the evaluator can tell
    futile: bool = False  # however it turned out, it would gain nothing

    @property
    def chance(self) -> float:
        """The calling side's own chance after it."""
        return chance_for(self.side, self.home_win)


class Doubt(NamedTuple):
    """Why a step is worth a second thought."""

    chosen: RatedCall
    better: RatedCall

    @property
    def cost(self) -> float:
        return self.chosen.cost


def prompts_ahead(rules: Rules[S], state: S) -> Iterator[tuple[S, Ask]]:
    """Each optional call now open, and then the prompt that must be answered."""
    while not isinstance(prompt := rules.prompt(state), End):
        yield state, prompt
        if not is_optional(prompt):
            return
        state = rules.apply(state, PASS)[0]


def prompts_met(rules: Rules[S], state: S, answer: str | None) -> Iterator[tuple[S, Ask, str]]:
    """The prompts that one step deals with, and what it says to each. None is any roll or flick."""
    for at, prompt in prompts_ahead(rules, state):
        if answer is not None and takes(prompt, answer):
            if isinstance(prompt, Choice) and answer not in prompt.answers:
                prompt = replace(prompt, answers=(*prompt.answers, answer))
            yield at, prompt, answer
            return
        yield at, prompt, PASS


@dataclass(frozen=True)
class Coach(Generic[S]):
    """Ranks the open calls, and says when a step would throw chances away."""

    rules: Rules[S]
    evaluator: Evaluator[S]

    def next_decision(self, state: S) -> list[RatedCall]:
        """The answers to the very next prompt, best first. There are none if it is a roll."""
        prompt = self.rules.prompt(state)
        return self._ranked([(state, prompt)]) if isinstance(prompt, Choice) else []

    def hint(self, state: S, side: Side | None = None) -> list[RatedCall]:
        """All the calls that a side can make before somebody else acts, best first.

        The side is by default the one asked first. For the other, the calls before its own are
        taken as declined.
        """
        choices = [(at, p) for at, p in prompts_ahead(self.rules, state) if isinstance(p, Choice)]
        if side is None and choices:
            side = choices[0][1].side
        from_own = dropwhile(lambda choice: choice[1].side is not side, choices)
        return self._ranked(list(takewhile(lambda choice: choice[1].side is side, from_own)))

    def doubt(
        self, state: S, answer: str | None, side: Side, threshold: float = COSTLY
    ) -> Doubt | None:
        """Whether a step would cost `side` the threshold or more, with the calls that it declines.

        `answer` is what `Timeline.play` would be given, or None for a roll or a flick. A `pass`
        declines one prompt only, so it is not blamed for the calls that it leaves open.
        """
        runs: list[list[tuple[S, Choice]]] = [[]]
        for at, prompt, _ in prompts_met(self.rules, state, answer):
            if isinstance(prompt, Choice) and prompt.side is side:
                runs[-1].append((at, prompt))
            else:
                runs.append([])
        doubts = []
        for calls in map(self._ranked, filter(None, runs)):
            by_answer = {call.answer: call for call in calls}
            chosen = by_answer.get(answer or PASS) or by_answer.get(PASS)
            if chosen and chosen.cost >= max(threshold, NEGLIGIBLE):
                doubts.append(Doubt(chosen, calls[0]))
        return max(doubts, key=lambda doubt: doubt.cost, default=None)

    def _ranked(self, choices: list[tuple[S, Choice]]) -> list[RatedCall]:
        if not choices:
            return []
        side = choices[0][1].side
        home_wins: dict[str, float] = {}
        asked_in: dict[str, S] = {}
        # Backwards, since a step answers the first prompt that lists it, and no call at all is
        # the last prompt's `pass`.
        for choice in reversed(choices):
            for answer, home_win in after_each(self.rules, self.evaluator, *choice).items():
                if answer != PASS or choice is choices[-1]:
                    home_wins[answer], asked_in[answer] = home_win, choice[0]
        first = best_answer(side, home_wins)
        best = chance_for(side, home_wins[first])
        futile = {
            answer
            for answer, state in asked_in.items()
            if answer not in (first, PASS) and not can_gain(self.evaluator, state, answer)
        }
        # What speaks for making no call is what speaks against the best that could be made.
        rivals = {a: win for a, win in home_wins.items() if a != PASS and a not in futile}
        asked_in[PASS] = asked_in[best_answer(side, rivals)] if rivals else choices[0][0]
        calls = []
        for answer, home_win in home_wins.items():
            reason = self.evaluator.explain(asked_in[answer], answer)
            cost = max(0.0, best - chance_for(side, home_win))
            close = answer != first and cost < uncertainty(self.evaluator)
            calls.append(RatedCall(answer, side, home_win, cost, reason, close, answer in futile))
        return sorted(calls, key=lambda call: (call.answer != first, call.cost))
