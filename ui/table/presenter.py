"""How one game is put on the table: its words, its dice and its side panel."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from engine.core.events import Step
from engine.core.game import Level, S
from engine.core.names import isolated, joined
from engine.core.prompts import Ask, Choice, Roll
from engine.core.teams import Player, Setup, Side
from engine.core.timeline import Timeline
from engine.match import Transition, Turn
from engine.scoring.commentary import Comment
from ui.art.colours import team_colours
from ui.art.emblems import EMBLEMS, paint_emblem, trim_colour
from ui.art.pawns import Uniform
from ui.art.pictograms import Pictogram
from ui.table.board.board import Board
from ui.table.board.diamond import Diamond
from ui.table.board.dice import Die
from ui.table.plan.ground import POSITIONS
from ui.table.plan.snapshot import Fielder, Pending


class CallLabel(NamedTuple):
    """How an answer is offered."""

    label: str
    tip: str = ""
    menu: str = ""  # calls with the same one share a button that drops down
    on_board: bool = False  # the board offers it, as a card or a place to touch
    weighty: bool = False  # it spends something or stakes the game, so Space never picks for you


def _uniform(setup: Setup, side: Side) -> Uniform:
    team = (setup.away, setup.home)[side]
    emblem = partial(paint_emblem, team=team) if team.emblem in EMBLEMS else None
    return Uniform(side, team_colours(setup)[side], trim_colour(team), emblem)


class Presenter(QObject, Generic[S]):
    """Each game subclasses this. It only ever reads the states that it is given."""

    has_balls = True  # in its count
    picks_as = Level.REGULAR  # for "Pick for me"; Expert only where it can answer at once

    answered = Signal(str)  # a person gave an answer through one of the game's own controls
    seated = Signal(int, object)  # a seat that is new to the game, and its computer level or None

    def __init__(self, timeline: Timeline[S]) -> None:
        super().__init__()
        self.rules: Any = timeline.rules
        self.team_names = timeline.setup.team_names
        self.people = timeline.setup.away.players, timeline.setup.home.players
        # Which of a side's people rolls for its next batter. The stage knows, from its book.
        self.person_up: Callable[[Side], str] = lambda side: ""
        self.colours = team_colours(timeline.setup)
        self.uniforms = [_uniform(timeline.setup, side) for side in Side]

    # Words

    def who(self, state: S, prompt: Ask) -> str:
        """A side's people take a batter each, and an inning each in the field."""
        side, now = prompt.side, state.situation
        if not (people := self.people[side]):
            return self.team_names[side]
        if side is now.batting:
            return self.person_up(side) or joined(people)
        return people[(now.inning - 1) % len(people)]

    def instruction(self, state: S, prompt: Ask) -> str:
        """What follows the name, as in "Mia, roll the pitch"."""
        raise NotImplementedError

    def call(self, state: S, prompt: Choice, answer: str) -> CallLabel:
        return CallLabel(answer.replace("-", " ").capitalize())

    def decline(self, state: S, prompt: Choice) -> str:
        """For the button that makes none of the optional calls."""
        return "Carry on"

    def credit(self, state: S, prompt: Choice, step: Step, headline: str) -> str:
        """Whose call it was, to follow what came of it."""
        who = isolated(self.who(state, prompt))
        if not who or who in headline:
            return "The computer's call." if step.by_computer else ""
        return f"Called by {who}{' (computer)' * step.by_computer}."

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

    def matchup_words(self, state: S) -> Sequence[str]:
        """Who is batting and who is pitching, for somebody who cannot see them."""
        now, batter, pitcher = state.situation, self.batter(state), self.fielders(state)[1].name
        batting, fielding = (
            isolated(self.team_names[side]) for side in (now.batting, now.fielding)
        )
        return (
            f"{isolated(batter.name)} is batting for {batting}" if batter else f"At bat: {batting}",
            f"{isolated(pitcher)} is pitching for {fielding}"
            if pitcher
            else f"In the field: {fielding}",
        )

    def card_words(self, state: S) -> Sequence[str]:
        """The cards in hand, or on the table, likewise."""
        return ("This game has no cards",)

    def tap_pictures(self, state: S, prompt: Ask, answer: str) -> Sequence[Die | Pictogram]:
        """One for each of the taps that give this answer."""
        return self.dice_for(state, prompt, answer) if isinstance(prompt, Roll) else ()

    # The board

    def make_board(self) -> Board[S]:
        return Diamond(self)

    def batter(self, state: S) -> Player | None:
        raise NotImplementedError

    def count(self, state: S) -> tuple[int, int] | None:
        """Balls and strikes, in a game that has them."""
        return None

    def fielders(self, state: S) -> Mapping[int, Fielder]:
        return {position: Fielder(place) for position, place in POSITIONS.items()}

    def pending(self, state: S) -> Pending:
        """How the play stands on the field, if one has begun and is not yet decided."""
        return Pending()

    def dice(self, transition: Transition[S]) -> Sequence[Die]:
        """The dice on the table after a step, or nothing to leave them as they lie."""
        return ()

    def dice_for(self, state: S, prompt: Roll, answer: str) -> Sequence[Die]:
        """Those that would be thrown, as they would show this answer."""
        after, events = self.rules.apply(state, answer)
        dice = self.dice(Transition(state, Step(answer, events, prompt.die), after))
        return [die for die in dice if die.thrown]

    # The side panel, and any other widgets of the game's own

    def make_panel(self) -> QWidget:
        raise NotImplementedError

    def needs_panel(self, turn: Turn[S]) -> bool:
        """Whether people must see the panel now, even if they have put it away."""
        return False

    def show_state(self, state: S) -> None:
        """The table has come to rest here."""

    def show_result(self, transition: Transition[S] | None) -> None:
        """The result may now be told, and `show_state` follows. None: there is nothing to show."""

    def show_turn(self, turn: Turn[S] | None) -> None:
        """What people may do now, or None while they may do nothing."""
