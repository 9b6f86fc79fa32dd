"""A game with somebody in each seat: whose turn it is, and what undo takes back."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic

from engine.core.events import Step
from engine.core.game import Level, Rules, S
from engine.core.prompts import (
    HOUSE,
    PASS,
    Ask,
    Choice,
    End,
    Prompt,
    Roll,
    is_optional,
    seat_of,
    takes,
)
from engine.core.timeline import Timeline


class Mark(StrEnum):
    """Ways in which a game was not played straight through, for the record book to show."""

    UNDO = "undo"
    HINT = "hint"
    TYPED_DICE = "typed dice"
    HANDED_OVER = "seat handed over"


@dataclass(frozen=True)
class Turn(Generic[S]):
    """The optional calls open to people, and the prompt that comes if none is made."""

    offers: tuple[tuple[S, Choice], ...]
    state: S
    prompt: Prompt
    automatic: bool  # that prompt is for the computer or the table to answer

    @property
    def due(self) -> Ask | None:
        """That prompt, if a person is to answer it now."""
        return None if self.automatic or isinstance(self.prompt, End) else self.prompt

    @property
    def choices(self) -> tuple[tuple[S, Choice], ...]:
        """Every decision that is open to people, optional or not."""
        due = self.due
        return (*self.offers, (self.state, due)) if isinstance(due, Choice) else self.offers

    @property
    def waits_for_people(self) -> bool:
        return bool(self.offers or self.due)


@dataclass(frozen=True)
class Transition(Generic[S]):
    """A step, with the state in which its answer was given and the state that it led to."""

    before: S
    step: Step
    after: S

    @classmethod
    def latest(cls, timeline: Timeline[S], count: int) -> "Transition[S] | None":
        """The last of the first so many steps that rolled anything."""
        at = next((n for n in reversed(range(count)) if timeline.steps[n].die), None)
        if at is None:
            return None
        states = timeline.states()
        return cls.of(timeline.rules, states[at], timeline.steps[at], states[at + 1])

    @classmethod
    def of(cls, rules: Rules[S], state: S, step: Step, after: S) -> "Transition[S]":
        while step.die and not isinstance(prompt := rules.prompt(state), End):
            if takes(prompt, step.answer) or not is_optional(prompt):
                break
            state = rules.apply(state, PASS)[0]
        return cls(state, step, after)


class Match(Generic[S]):
    """A timeline, with who sits where and how they are playing it."""

    def __init__(
        self,
        timeline: Timeline[S],
        computers: Mapping[int, Level] | None = None,
        marks: Iterable[Mark] = (),
        real_dice: bool = False,
    ) -> None:
        self.timeline = timeline
        self.computers = dict(computers or {})  # by seat; people hold the others
        self.marks = set(marks)
        self.real_dice = real_dice
        self.stop_after: int | None = None  # the inning after which the game is to be called
        self._undone: list[list[Step]] = []
        self._redo_from: Step | None = None

    @property
    def seats(self) -> Sequence[str]:
        timeline = self.timeline
        if timeline.game.seats:
            return timeline.game.seats(timeline.rules, timeline.state)
        return timeline.setup.team_names

    @property
    def unattended(self) -> bool:
        return all(seat in self.computers for seat in range(len(self.seats)))

    @property
    def time_to_stop(self) -> bool:
        return bool(self.stop_after and self.timeline.state.situation.inning > self.stop_after)

    def turn(self) -> Turn[S]:
        offers = []
        for state, prompt, _ in self.timeline.open_prompts():
            automatic = not isinstance(prompt, End) and self._is_automatic(prompt)
            if automatic or not (isinstance(prompt, Choice) and is_optional(prompt)):
                break
            offers.append((state, prompt))
        return Turn(tuple(offers), state, prompt, automatic)

    def _is_automatic(self, prompt: Ask) -> bool:
        if isinstance(prompt, Roll):
            return not self.real_dice and seat_of(prompt) in (HOUSE, *self.computers)
        return self.unattended if seat_of(prompt) == HOUSE else seat_of(prompt) in self.computers

    def seat(self, seat: int, level: Level | None) -> None:
        """Give a seat to the computer, or with None to a person."""
        if self.computers.get(seat) == level:
            return
        if level is None:
            del self.computers[seat]
        else:
            self.computers[seat] = level
        if self.timeline.steps:
            self.marks.add(Mark.HANDED_OVER)

    @property
    def can_undo(self) -> bool:
        return any(not step.by_computer for step in reversed(self.timeline.steps))

    @property
    def can_redo(self) -> bool:
        return bool(self._undone) and self._latest is self._redo_from

    def undo(self) -> None:
        """Take back a person's latest move, and all that the computer did after it."""
        steps = self.timeline.steps
        count = max(n for n, step in enumerate(steps) if not step.by_computer)
        # One press of "carry on" may have declined several calls.
        while count and steps[count].answer == PASS and steps[count - 1] == Step(PASS):
            count -= 1
        self.go_back(count)

    def go_back(self, count: int) -> None:
        earlier = self._undone if self.can_redo else []
        self._undone = [*earlier, self.timeline.rewind(count)]
        self._redo_from = self._latest
        self.marks.add(Mark.UNDO)

    def redo(self) -> None:
        for step in self._undone.pop():
            self.timeline.play(step.answer, step.by_computer)
        self._redo_from = self._latest

    @property
    def _latest(self) -> Step | None:
        return self.timeline.steps[-1] if self.timeline.steps else None
