"""What a game can ask next. People, computers, dice and records all answer the same prompts."""

from typing import Final

from msgspec import Struct

from engine.core.teams import Side

PASS: Final = "pass"
HOUSE: Final = -1  # the seat of a roll that is nobody's, which the table makes by itself


class Question(Struct, frozen=True):
    """Something that one side must answer."""

    side: Side
    topic: str  # what is at stake, in the game's own word: "pitch", "steal"
    answers: tuple[str, ...]


class Roll(Question, frozen=True):
    """A roll of `die`. Each answer is as likely as its weight."""

    die: str
    weights: tuple[int, ...]
    person: int | None = None  # the seat, in a game that has more seats than sides
    follows: int = 0  # it makes itself if a person made one of the last so many steps


class Choice(Question, frozen=True):
    """A decision. It is an optional call if `pass` is among the answers."""

    person: int | None = None
    free: tuple[str, ...] = ()  # how further answers may begin; the rules judge the rest of them
    suspends_play: bool = False  # a play hangs on the answer, and `pass` makes it


class Flick(Question, frozen=True):
    """A test of touch. `answers` holds at most `pass`; the rules judge anything else."""

    person: int | None = None


class End(Struct, frozen=True):
    """Nothing is left to answer."""

    winner: Side | None


Ask = Roll | Choice | Flick
Prompt = Ask | End


def is_optional(prompt: Prompt) -> bool:
    return not isinstance(prompt, End) and PASS in prompt.answers


def takes(prompt: Ask, answer: str) -> bool:
    """Whether an answer is meant for this prompt, rather than for one after it."""
    if answer in prompt.answers or isinstance(prompt, Flick):
        return True
    return isinstance(prompt, Choice) and answer.startswith(prompt.free)


def seat_of(prompt: Ask) -> int:
    return prompt.side if prompt.person is None else prompt.person
