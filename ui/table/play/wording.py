"""What one game says: who is asked, what they are asked, and what their calls are named."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple

from PySide6.QtCore import QObject

from engine.core.events import Step
from engine.core.game import Level, S
from engine.core.names import isolated, joined
from engine.core.prompts import Ask, Choice, Roll
from engine.core.timeline import Timeline
from engine.match import Transition
from engine.scoring.commentary import Comment
from engine.scoring.scorebook import Scorebook


class CallLabel(NamedTuple):
    """How an answer is offered."""

    label: str
    tip: str = ""
    menu: str = ""  # calls with the same one share a button that drops down
    on_board: bool = False  # the board offers it, as a card or a place to touch
    weighty: bool = False  # it spends something or stakes the game, so Space never picks for you
    picture: str = "table/call"  # a `Pictogram`, or the name of a drawing in assets/art
    key: str = ""  # its own, in place of a number in the order of the answers


FreeCall = tuple[CallLabel, str | Callable[[], object]]  # with its answer, or what asks for it


class Wording(QObject, Generic[S]):
    """The half of a `Presenter` that draws nothing. It only reads the states that it is given."""

    picks_as = Level.REGULAR  # for "Pick for me"; Expert only where it can answer at once

    def __init__(self, timeline: Timeline[S], book: Scorebook) -> None:
        """`book` is kept by the stage, as far as the game has been shown."""
        super().__init__()
        self.rules: Any = timeline.rules
        self.book = book
        self.team_names = timeline.setup.team_names
        self.people = timeline.setup.away.players, timeline.setup.home.players

    def who(self, state: S, prompt: Ask, step: int | None = None) -> str:
        """A side's people take a batter each, and an inning each in the field.

        `step` is the index of the step that answered the prompt, if that is in the past.
        """
        side, now = prompt.side, state.situation
        if not (people := self.people[side]):
            return self.team_names[side]
        if side is now.batting:
            team = self.book.teams[side]
            return (team.person_up if step is None else team.person_up_at(step)) or joined(people)
        return people[(now.inning - 1) % len(people)]

    def instruction(self, state: S, prompt: Ask) -> str:
        """What follows the name, as in "Mia, roll the pitch"."""
        raise NotImplementedError

    def call(self, state: S, prompt: Choice, answer: str) -> CallLabel:
        return CallLabel(answer.replace("-", " ").capitalize())

    def free_calls(self, state: S, prompt: Choice) -> Sequence[FreeCall]:
        """Those that the prompt takes but does not list."""
        return ()

    def decline(self, state: S, prompt: Choice) -> str:
        """For the button that makes none of the optional calls."""
        return "Carry on"

    def decline_one(self, state: S, prompt: Choice) -> str:
        """The same, where this is the only call on offer."""
        return self.decline(state, prompt)

    def credit(self, state: S, prompt: Choice, step: Step, index: int) -> str:
        """Whose call the step with this index was, to follow what came of it."""
        who = isolated(self.who(state, prompt, index))
        return f"Called by {who} (computer)." if step.by_computer else f"Called by {who}."

    def lesson(self, state: S, prompt: Ask) -> str:
        """What a guided first inning says the first time that this kind of prompt comes up."""
        return ""

    def so_far(self, transition: Transition[S]) -> Comment | None:
        """For the banner, after a die that settles nothing. None leaves the last result up."""
        return None

    def real_dice(self, state: S, prompt: Ask) -> Mapping[tuple[str, ...], str]:
        """For people who roll their own: the faces to tap, a die at a time, for each answer."""
        if not isinstance(prompt, Roll):
            return {}
        if all(answer.replace("-", "").isdigit() for answer in prompt.answers):
            return {tuple(answer.split("-")): answer for answer in prompt.answers}
        return {(answer.replace("-", " ").capitalize(),): answer for answer in prompt.answers}

    def card_words(self, state: S) -> Sequence[str]:
        """The cards in hand, or on the table, for somebody who cannot see them."""
        return ("This game has no cards",)
