"""What the banner and the log say of a step, and whose call it was."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Generic

from engine.core.events import Event, GameOver, HalfOver, Note, Pitch, Play
from engine.core.game import S
from engine.core.prompts import PASS, Choice, takes
from engine.core.timeline import Timeline
from engine.errors import SandlotError
from engine.match import Transition, answered_in
from engine.scoring.commentary import Comment
from engine.scoring.log import telling_of
from ui.table.play.wording import Wording


class Teller(Generic[S]):
    """Makes words from the events that are in the stage's book."""

    def __init__(self, timeline: Timeline[S], wording: Wording[S]) -> None:
        self._timeline, self._wording = timeline, wording

    def result(self, transition: Transition[S], index: int) -> Comment | None:
        """Of the step with this index, but for any end of a half or of the game that follows."""
        step = transition.step
        comment = self.lead(step.events) if step.events else None
        if prompt := self.computers_choice(transition):
            before = transition.before
            comment = comment or Comment(self._wording.call(before, prompt, step.answer).label)
            return followed_by(comment, self._wording.credit(before, prompt, step, index))
        return comment or self._wording.so_far(transition)

    def lead(self, events: Sequence[Event]) -> Comment:
        return telling_of(self._wording.book, lead_of(events))

    def ending(self, events: Sequence[Event]) -> str:
        """How the half or the game ended, unless that is all that happened."""
        told = partial(telling_of, self._wording.book)
        ends = [
            e for e in events if isinstance(e, HalfOver | GameOver) and e is not lead_of(events)
        ]
        return "".join(ending.story or ending.headline for ending in map(told, ends[-1:]))

    def computers_choice(self, transition: Transition[S]) -> Choice | None:
        """The prompt, if the step was a call of the computer's."""
        step = transition.step
        if not step.by_computer or step.die or step.answer == PASS:
            return None
        prompt = self._timeline.rules.prompt(transition.before)
        return prompt if isinstance(prompt, Choice) else None

    def caller(self, index: int, event: Event) -> str:
        """Who made the call, if the step with this index was one and led first to this event."""
        if index >= len(self._timeline.steps):
            return ""  # it was undone while it was being acted out
        step, rules = self._timeline.steps[index], self._timeline.rules
        if step.die or step.answer == PASS:
            return ""
        with suppress(SandlotError):  # a game from before a rule was corrected has no states
            state = answered_in(rules, self._timeline.states()[index], step.answer)
            prompt = rules.prompt(state)
            if isinstance(prompt, Choice) and takes(prompt, step.answer):  # and not a concession
                own = len(rules.apply(state, step.answer)[1])  # the rest came of declined calls
                if own and step.events[-own:][0] is event:
                    return self._wording.credit(state, prompt, step, index)
        return ""


def lead_of(events: Sequence[Event]) -> Event:
    """The one that matters most."""
    return max(reversed(events), key=lambda e: (isinstance(e, Play), isinstance(e, Pitch | Note)))


def followed_by(comment: Comment, words: str) -> Comment:
    return comment._replace(story=f"{comment.story} {words}".strip())
