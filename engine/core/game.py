"""What a game must supply to be played at the table."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from engine.core.bases import Bases, Moves, everyone_moves
from engine.core.events import Events
from engine.core.innings import Situation
from engine.core.leaderboard import Leaderboard
from engine.core.notation import Notation
from engine.core.prompts import Choice, Flick, Prompt
from engine.core.teams import Player, Setup, Side


class GameState(Protocol):
    """A frozen `msgspec.Struct`, so that it can be hashed and saved."""

    @property
    def situation(self) -> Situation: ...


S = TypeVar("S", bound=GameState)
S_contra = TypeVar("S_contra", bound=GameState, contravariant=True)


class Rules(Protocol[S]):
    """Pure functions over an immutable state, for one set-up. Rules never roll."""

    def start(self) -> S: ...

    def prompt(self, state: S) -> Prompt: ...

    def apply(self, state: S, answer: str) -> tuple[S, Events]:
        """`answer` is one that the prompt takes. A bad unlisted one raises `IllegalStep`."""

    def lineup(self, side: Side) -> tuple[Player, ...]:
        """The fixed batting order, or nothing if batters are known only as they come up."""


class Level(StrEnum):
    """How well a computer player plays."""

    ROOKIE = "rookie"
    REGULAR = "regular"
    EXPERT = "expert"


class Rivals(Enum):
    """Who competes in a game."""

    SIDES = auto()
    PEOPLE = auto()  # each for themselves, on a leaderboard


class Manager(Protocol[S_contra]):
    """A computer player. It is shown the state and never the dice."""

    def choose(self, state: S_contra, prompt: Choice | Flick) -> str: ...


class Evaluator(Protocol[S_contra]):
    """Knows the odds. A game that has one gains the coach, the review and `sandlot odds`.

    It may also have `after_each(state, prompt)`, if it can weigh all the answers in one search,
    and `rough`, if a house rule can take it outside what it was made for.
    """

    @property
    def exact(self) -> bool: ...

    def home_win(self, state: S_contra) -> float:
        """The home side's chance, at any state."""

    def explain(self, state: S_contra, answer: str) -> str:
        """What speaks for or against an open call, in words that a child could follow."""


HitMoves = Callable[[Bases, int, Player], Moves]  # the least that a hit of so many bases does
Progress = Callable[[float], None]  # told the share of the work that is done


def no_progress(share: float) -> None:
    """For a caller with nobody to tell."""


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S]):
    """All that one game supplies to the shared code."""

    key: str
    title: str
    setup_type: type[Setup]
    state_type: type[S]
    rules: Callable[[Any], Rules[S]]  # from a set-up
    managers: Mapping[Level, Callable[[Any, Random], Manager[S]]]  # from the rules
    exhibition: Callable[[], Setup]  # default options and equal teams
    notation: Callable[[Any], Notation] = Notation  # from the rules: its part of a score sheet
    cards_bat: bool = False  # and not the people themselves
    # From the rules. It may take seconds, and gives None for a set-up with no sides to win.
    evaluator: Callable[[Any, Progress], Evaluator[S] | None] | None = None
    solved: bool = False  # its evaluator looks the odds up, and so can be asked before every roll
    hit_moves: HitMoves = everyone_moves
    # From the rules, the state, a player's aim and that roll's luck, to the answer to a flick.
    physics: Callable[[Any, S, str, float], str] | None = None
    # From the rules and the state: names by seat, where the seats are people and not the sides.
    seats: Callable[[Any, S], Sequence[str]] | None = None
    # From the state: the seats on each side, where the seats are people.
    sides: Callable[[S], tuple[Sequence[int], Sequence[int]]] = lambda state: ((), ())
    rivals: Callable[[Any], Rivals] = lambda setup: Rivals.SIDES  # from a set-up
    # From the state, where the rivals are people.
    leaderboard: Callable[[S], Leaderboard | None] = lambda state: None
    # From the state: an optional call that is too slight here to keep the other person waiting.
    routine: Callable[[S, Choice], bool] = lambda state, prompt: False
    # From a set-up: a call that the computer makes for people, who would rather just roll.
    made_for_people: Callable[[Any, Choice], bool] = lambda setup, prompt: False
