"""Where a game of Commons Baseball stands. Cards are known by their place in the deck, from 1."""

from typing import Literal

from msgspec import Struct

from engine.core.innings import Situation
from engine.games.commons.deck import BATTERS, GODS_CARDS

# In the order of a half-inning and of a turn.
Phase = Literal[
    "skip",
    "pick-pitcher",
    "remove",
    "out-card",
    "challenge-out",
    "walk",
    "pitch",
    "steal",
    "stealing",
    "pinch",
    "hit-card",
    "challenge-hit",
    "approach",
    "swing",
    "fences",
    "bunt",
    "advance",
]


class Hand(Struct, frozen=True, gc=False, cache_hash=True):
    """The gods cards open to a side. Both hands show the super gods while they are unclaimed."""

    hit: int = GODS_CARDS["hit"]
    out: int = GODS_CARDS["out"]
    advance: int = GODS_CARDS["advance"]
    challenge: int = GODS_CARDS["challenge"]
    double: bool = True
    two_outs: bool = True

    @property
    def super_gods_unclaimed(self) -> bool:
        return self.double and self.two_outs


class Dugout(Struct, frozen=True, gc=False):
    """One side's gods cards, and how far it is through its deck."""

    hand: Hand = Hand()
    batters: tuple[int, ...] = tuple(range(1, BATTERS + 1))  # still to bat; the first is up
    gone: tuple[int, ...] = ()  # scored or removed, and so not among the discards who come back
    pitcher: int = 0  # the latest taken from the deck, or the one the opponent picked
    stuck: bool = False  # the deck ran out, so this pitcher has the rest of the game


class State(Struct, frozen=True, gc=False):
    """The situation, both dugouts, and the step that the turn has reached."""

    situation: Situation
    dugouts: tuple[Dugout, Dugout]
    phase: Phase
    faces: str = ""  # of the roll in progress
    to_remove: int = 0
    doomed: bool = False  # 2 Outs has yet to take the next batter
    may_advance: tuple[int, ...] = ()  # bases whose runners have had no Advance on this hit

    @property
    def offence(self) -> Dugout:
        return self.dugouts[self.situation.batting]

    @property
    def defence(self) -> Dugout:
        return self.dugouts[1 - self.situation.batting]
