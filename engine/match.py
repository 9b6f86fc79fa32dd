"""A game with somebody in each seat: whose turn it is, and what undo takes back."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic

from engine.core.events import Events, Play, Step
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
from engine.core.stakes import is_decisive
from engine.core.teams import Side
from engine.core.timeline import Timeline


class Mark(StrEnum):
    """Ways in which a game was not played straight through, for the record book to show."""

    UNDO = "undo"
    HINT = "hint"
    HANDED_OVER = "seat handed over"


@dataclass(frozen=True)
class Turn(Generic[S]):
    """The optional calls open to people, and the prompt that comes if none is made."""

    offers: tuple[tuple[S, Choice], ...]
    state: S
    prompt: Prompt
    automatic: bool  # that prompt is for the computer or the table to answer
    held: bool = False  # the calls must be made or declined, by a press of their own, before it
    decisive: bool = False  # declining them would throw the game away
    examined: bool = False  # they are what a lesson or a puzzle asks

    @property
    def deliberate(self) -> bool:
        """Whether making no call has to be chosen, like any other answer."""
        return self.decisive or self.examined

    @property
    def due(self) -> Ask | None:
        """That prompt, if a person is to answer it now."""
        return None if self.automatic or self.held or isinstance(self.prompt, End) else self.prompt

    @property
    def asked(self) -> tuple[S, Ask]:
        """What people are asked: the prompt that is due, or else the first of the calls."""
        return (self.state, self.due) if self.due else self.offers[0]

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
        return cls(answered_in(rules, state, step.answer) if step.die else state, step, after)


def answered_in(rules: Rules[S], state: S, answer: str) -> S:
    """The state once the optional calls that come before this answer are declined."""
    while not isinstance(prompt := rules.prompt(state), End):
        if takes(prompt, answer) or not is_optional(prompt):
            break
        state = rules.apply(state, PASS)[0]
    return state


class Match(Generic[S]):
    """A timeline, with who sits where and how they are playing it."""

    may_waive = True  # a person may ask not to be waited for

    def __init__(
        self,
        timeline: Timeline[S],
        computers: Mapping[int, Level] | None = None,
        marks: Iterable[Mark] = (),
        real_dice: bool = False,
        stop_after: int | None = None,
    ) -> None:
        self.timeline = timeline
        self.computers = dict(computers or {})  # by seat; people hold the others
        self.marks = set(marks)
        self.real_dice = real_dice
        self.stop_after = stop_after  # the inning after which the game is to be called
        self._waived: dict[int, tuple[int, Side]] = {}  # by seat: the half not to be asked in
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
        late = self.stop_after and self.timeline.state.situation.inning > self.stop_after
        return bool(late) and self.can_be_called

    @property
    def can_be_called(self) -> bool:
        """As it stood after the latest full inning."""
        if (count := self.timeline.last_full_inning()) is None:
            return False
        needs_winner = self.timeline.contest.needs_winner
        return not needs_winner or self.timeline.states()[count].situation.leader is not None

    def turn(self) -> Turn[S]:
        """The calls run on only as far as one press may decline them."""
        offers: list[tuple[S, Choice]] = []
        for state, prompt, declined in self.timeline.open_prompts():
            automatic = not isinstance(prompt, End) and self._is_automatic(prompt)
            call = prompt if isinstance(prompt, Choice) and is_optional(prompt) else None
            seat = seat_of(offers[-1][1]) if offers else HOUSE
            # One person's run of calls ends at any other prompt, or once a play has been made.
            runs_on = call and seat_of(call) == seat and not _plays(declined)
            if seat != HOUSE and not runs_on:
                theirs = [offer for offer in offers if seat_of(offer[1]) == seat]
                first, asked = theirs[0]
                decisive = is_decisive(self.timeline.rules, asked.side, first, state)
                waits = self._is_another_persons(prompt, seat) and self.would_wait(theirs)
                if decisive or waits or _plays(declined):
                    return Turn(tuple(offers), state, prompt, automatic, True, decisive)
            if automatic or not call:
                break
            offers.append((state, call))
        return Turn(tuple(offers), state, prompt, automatic)

    def would_wait(self, offers: Iterable[tuple[S, Choice]]) -> bool:
        """Whether somebody has enough to decide here that the other person must wait for it."""
        return any(
            seat_of(call) not in (HOUSE, *self.waived) and not self.timeline.game.routine(at, call)
            for at, call in offers
        )

    @property
    def waived(self) -> set[int]:
        """The seats that have asked not to be waited for in this half-inning."""
        return {seat for seat, half in self._waived.items() if half == self._half}

    def waive(self, seat: int) -> None:
        self._waived[seat] = self._half

    @property
    def _half(self) -> tuple[int, Side]:
        now = self.timeline.state.situation
        return now.inning, now.batting

    def _is_another_persons(self, prompt: Prompt, seat: int) -> bool:
        return not isinstance(prompt, End) and seat_of(prompt) not in (HOUSE, seat, *self.computers)

    def _is_automatic(self, prompt: Ask) -> bool:
        if isinstance(prompt, Roll):
            before = self.timeline.steps[-prompt.follows :] if prompt.follows else []
            follows = any(not step.by_computer for step in before)
            return not self.real_dice and (follows or seat_of(prompt) in (HOUSE, *self.computers))
        timeline = self.timeline
        if isinstance(prompt, Choice) and timeline.game.made_for_people(timeline.setup, prompt):
            return True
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
        count = next(n for n in reversed(range(len(steps))) if not steps[n].by_computer)
        # One press of "carry on" may have declined several calls.
        while count and steps[count].answer == PASS and steps[count - 1] == Step(PASS):
            count -= 1
        self.go_back(count)

    def go_back(self, count: int) -> None:
        earlier = self._undone if self.can_redo else []
        self._undone = [*earlier, self.timeline.rewind(count)]
        self._redo_from = self._latest
        self._waived.clear()  # or the call that was just taken back would be declined again
        typed = self.real_dice and all(step.die or step.by_computer for step in self._undone[-1])
        if not typed:  # correcting a real die that was mistyped is no help
            self.marks.add(Mark.UNDO)

    def redo(self) -> None:
        for step in self._undone.pop():
            self.timeline.play(step.answer, step.by_computer)
        self._redo_from = self._latest

    @property
    def _latest(self) -> Step | None:
        return self.timeline.steps[-1] if self.timeline.steps else None


def _plays(declined: Events) -> bool:
    """A play that hangs on a call is shown as the call is declined, not with the next roll."""
    return any(isinstance(event, Play) for event in declined)
