"""What the table asks, of whom, and what its main button will do."""

from enum import Enum, auto
from typing import Any, NamedTuple

from engine.core.events import Note
from engine.core.game import S
from engine.core.names import isolated
from engine.core.prompts import Choice, End, Flick, Roll, seat_of
from engine.core.teams import Side
from engine.core.timeline import Timeline
from engine.core.words import capitalised
from engine.match import Turn
from engine.scoring.commentary import describe
from ui.table.play.session import Phase, Session
from ui.table.play.wording import Wording


class Press(Enum):
    """What a press of the main button does."""

    MOVES = auto()  # the game on
    HURRIES = auto()  # what is already under way
    WAITS = auto()  # for a person to choose, since any answer of its own could cost


class Asking(NamedTuple):
    """The table's question. Whoever is `who` may be a team, or nobody."""

    who: str
    words: str
    side: Side | None
    button: str
    press: Press = Press.MOVES
    computer: bool = False  # it plays this seat

    @property
    def sentence(self) -> str:
        if not (self.who and self.words):
            return self.who or capitalised(self.words)
        return f"{isolated(self.who)}{':' if self.press is Press.HURRIES else ','} {self.words}"


def must_choose(turn: Turn[S], wording: Wording[S]) -> bool:
    """Whether Space and the main button stand aside."""
    if isinstance(due := turn.due, Choice) and not turn.examined:
        return any(wording.call(turn.state, due, answer).weighty for answer in due.answers)
    return turn.deliberate


def asking_of(session: Session[S], wording: Wording[S], before: Asking) -> Asking:
    """While a step is acted, the person who was asked `before` stays, and is asked nothing."""
    turn, match = session.turn, session.match
    if halt := session.halt:
        return Asking(halt.who, halt.words, halt.side, halt.button)
    # Real dice do not wait for the play to be acted, so that a quick typist loses no key.
    if session.phase is Phase.WAITING or (match.real_dice and isinstance(turn.due, Roll)):
        return _of_people(turn, wording, match.real_dice)
    button = "Hurry up"
    if match.unattended:
        button = "Play on" if session.paused else "Pause"
    if session.phase is Phase.ACTING:
        return before._replace(words="", button=button, press=Press.HURRIES)
    if isinstance(prompt := turn.prompt, End):
        return Asking("", verdict(session.timeline), prompt.winner, "Result")
    who = wording.who(turn.state, prompt)
    doing = "rolling…" if isinstance(prompt, Roll) else "thinking…"
    computer = seat_of(prompt) in match.computers
    side = prompt.side if who else None
    return Asking(who or "The table", doing, side, button, Press.HURRIES, computer)


def _of_people(turn: Turn[S], wording: Wording[S], real_dice: bool) -> Asking:
    state, asked = turn.asked
    who, words = wording.who(state, asked), wording.instruction(state, asked)
    if turn.decisive:
        words = f"the game hangs on this: {words}"
    if must_choose(turn, wording):
        return Asking(who, words, asked.side, "Your call", Press.WAITS)
    if isinstance(asked, Flick):
        button = "Flick"
    elif isinstance(asked, Roll):
        button = "Roll for me" if real_dice else "Roll"
    elif not turn.due:
        button = wording.decline(state, asked)
    elif len(asked.answers) > 1:
        button = "Pick for me"
    else:
        button = wording.call(state, asked, asked.answers[0]).label
    return Asking(who, words, asked.side if who else None, button)


def verdict(timeline: Timeline[Any]) -> str:
    """Who won a finished game. With no sides, its last note says who did."""
    *before, ending = timeline.steps[-1].events
    notes = [] if timeline.contest.has_sides else [e for e in before if isinstance(e, Note)]
    return describe(notes[-1] if notes else ending, timeline.setup.team_names).headline
