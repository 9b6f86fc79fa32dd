"""All that one game supplies to Practice."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple

import msgspec
from msgspec.structs import replace

from assets import ASSETS
from engine.core.game import Game, S
from engine.core.teams import Setup, Side


class Beat(NamedTuple):
    """A few words, and the steps that are played while they are on show."""

    words: str
    steps: str = ""  # as in a record, with spaces between them
    shown: bool = False  # the table plays the learner's steps too
    if_wrong: str = ""  # for a learner who makes another call
    look_at: str = ""  # one of the presenter's landmarks


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """One idea, shown and then done. Its last beat has no steps, and sums it up."""

    key: str  # stored with a person's progress, so it never changes
    title: str
    picture: str  # a drawing in assets/art
    setup: Setup
    side: Side  # the learner's
    opening: str = ""  # the steps that lead up to it
    beats: tuple[Beat, ...]


@dataclass(frozen=True, kw_only=True)
class LastChance:
    """A game that is taken up late, by the side that is behind."""

    key: str  # stored with a person's progress, so it never changes
    title: str
    setup: Setup
    side: Side
    opening: str
    chance: float  # that side's, by the game's evaluator


@dataclass(frozen=True, kw_only=True)
class Course(Generic[S]):
    """A game's lessons and last chances, and how its puzzles are made."""

    game: Game[S]
    title: str  # short enough for a sign
    picture: str  # a drawing in assets/art
    lessons: Sequence[Lesson] = ()
    last_chances: Sequence[LastChance] = ()
    puzzle_setup: Callable[[Random], Setup]
    puzzle_topics: Collection[str]  # the choices that can be judged from what the table shows
    held: Callable[[S, Side], str]  # the cards or do-overs that a side has left, in words
    play_words: Callable[[Any, S], str]  # given the rules, what a printed puzzle cannot show


def with_player(setup: Setup, side: Side, name: str) -> Setup:
    """With one person on this side, and nobody on the other."""
    people = {side: (name,) if name else (), side.other: ()}
    away, home = (
        replace(team, players=people[each])
        for each, team in zip(Side, (setup.away, setup.home), strict=True)
    )
    return replace(setup, away=away, home=home)


class _StoredLastChance(msgspec.Struct):
    """A last chance as its game's file has it, with the teams by name."""

    key: str
    title: str
    away: str
    home: str
    side: Side
    chance: float
    opening: str


def read_last_chances(game: Game[S], setup: Callable[[str, str], Setup]) -> list[LastChance]:
    """`setup` is given the names of the visitors and the home side."""
    stored = (ASSETS / "last_chances" / f"{game.key}.json").read_bytes()
    return [
        LastChance(
            key=each.key,
            title=each.title,
            setup=setup(each.away, each.home),
            side=each.side,
            opening=each.opening,
            chance=each.chance,
        )
        for each in msgspec.json.decode(stored, type=list[_StoredLastChance])
    ]
