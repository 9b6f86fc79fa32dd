"""The reduced game: bases as bits, gods cards as counts, and every player an ordinary one."""

from functools import cache
from typing import Final, NamedTuple

from engine.core.bases import Bases, Moves, after, occupied, pushed
from engine.core.innings import Situation
from engine.core.teams import Player
from engine.games.commons.calls import bunt_moves
from engine.games.commons.state import Hand

FIRST, SECOND, THIRD = 1, 2, 4
LAYOUTS: Final = range(8)


class Swing(NamedTuple):
    """The chances on a batter's card."""

    single: float
    double: float
    triple: float
    homer: float

    @property
    def fences(self) -> float:
        return self.double + self.triple + self.homer


class Delivery(NamedTuple):
    """The chances on a pitcher's card; the rest of his rolls are pitches to hit."""

    out: float
    single: float
    walk: float


# A .272 hitter with some power, against an ERA of about 3.75.
ORDINARY_SWING: Final = Swing(0.191, 0.047, 0.006, 0.028)
ORDINARY_DELIVERY: Final = Delivery(0.035, 0.002, 0.077)
ORDINARY_STEAL: Final = 0.58


class RunnersAfter(NamedTuple):
    """Where a hit or an Advance card leaves the runners, and how many score."""

    bases: int
    runs: int
    may_advance: int  # the runners who may be given an Advance card, as bits


_ANYONE: Final = Player(0, "")


def _bases(layout: int) -> Bases:
    first, second, third = (_ANYONE if layout & base else None for base in (FIRST, SECOND, THIRD))
    return first, second, third


def _landing(layout: int, moves: Moves) -> RunnersAfter:
    runners = sum(1 << move.end - 1 for move in moves if move.start and not move.scores)
    runs = sum(move.scores for move in moves)
    return RunnersAfter(occupied(after(_bases(layout), moves)), runs, runners)


# By the bases before the play: a single, a double, a triple and a home run. A walk is as a single.
AFTER_HIT: Final = [
    [_landing(layout, pushed(_bases(layout), _ANYONE, to, "held")) for to in (1, 2, 3, 4)]
    for layout in LAYOUTS
]
AFTER_BUNT: Final = [
    _landing(layout, bunt_moves(Situation(1, bases=_bases(layout)))).bases for layout in LAYOUTS
]


@cache
def advances(bases: int, may_advance: int) -> tuple[RunnersAfter, ...]:
    """Where each Advance card that can be played would lead."""
    return tuple(
        RunnersAfter((bases ^ base | base << 1) & 7, int(base == THIRD), may_advance ^ base)
        for base in (THIRD, SECOND, FIRST)
        if may_advance & base and not bases & base << 1
    )


def can_steal(bases: int) -> bool:
    return bases & (FIRST | SECOND) == FIRST


# Who holds the super gods, as the batting side sees it.
NO_GODS, OUR_DOUBLE, THEIR_TWO_OUTS, UNCLAIMED, THEIR_DOUBLE, OUR_TWO_OUTS = range(6)
AFTER_DOUBLE: Final = {UNCLAIMED: THEIR_TWO_OUTS, OUR_DOUBLE: NO_GODS}
AFTER_TWO_OUTS: Final = {UNCLAIMED: OUR_DOUBLE, THEIR_TWO_OUTS: NO_GODS}
GODS_TURNED_ROUND: Final = [
    NO_GODS,
    THEIR_DOUBLE,
    OUR_TWO_OUTS,
    UNCLAIMED,
    OUR_DOUBLE,
    THEIR_TWO_OUTS,
]


class PlayableCards(NamedTuple):
    """The cards that can be played in this half-inning."""

    gods: int
    hit: int
    advance: int
    our_challenge: int
    out: int
    their_challenge: int


CARDS_SHAPE: Final = (6, 4, 4, 3, 4, 3)
WAITING_SHAPE: Final = (4, 4, 4)  # cards for other halves: our Out, their Hit and their Advance


def cards_in_play(batting: Hand, fielding: Hand) -> PlayableCards:
    if batting.double:
        gods = UNCLAIMED if fielding.double else OUR_DOUBLE
    elif fielding.two_outs:
        gods = THEIR_TWO_OUTS
    else:
        gods = THEIR_DOUBLE if fielding.double else OUR_TWO_OUTS if batting.two_outs else NO_GODS
    return PlayableCards(
        gods, batting.hit, batting.advance, batting.challenge, fielding.out, fielding.challenge
    )


def cards_waiting(batting: Hand, fielding: Hand) -> tuple[int, int, int]:
    return batting.out, fielding.hit, fielding.advance
