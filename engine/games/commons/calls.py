"""Which calls are open at each step of a Commons turn."""

from functools import cache
from typing import Final

from engine.core.bases import Moves
from engine.core.events import Move
from engine.core.innings import OUTS_PER_HALF, Situation
from engine.core.prompts import PASS, Choice
from engine.core.teams import Side
from engine.games.commons.deck import BATTERS, PITCHERS
from engine.games.commons.state import Hand, State

Calls = tuple[str, ...]

CHALLENGE_CALLS: Final = ("no-challenge", "challenge")
PITCHER_CALLS: Final = tuple(f"pitcher:{place}" for place in range(1, PITCHERS + 1))
_PINCH_CALLS: Final = tuple(f"pinch:{place}" for place in range(BATTERS + 1))
_CARDS_PLAYED: Final = {
    "hit-card": "hit",
    "out-card": "out",
    "double-card": "double",
    "two-outs-card": "two_outs",
    "challenge": "challenge",
    "advance": "advance",
}


def card_played(call: str) -> str:
    """The gods card that a call spends, as a field of `Hand`, or nothing."""
    return _CARDS_PLAYED.get(call.partition(":")[0], "")


def place_in(call: str) -> int:
    """The N of `pinch:N`, `pitcher:N`, `remove:N` or `advance:N`."""
    return int(call.partition(":")[2])


@cache
def out_card_prompt(side: Side, hand: Hand) -> Choice:
    held = {"out-card": hand.out, "two-outs-card": hand.two_outs}
    return Choice(side, "out-card", (PASS, *filter(held.get, held)))


@cache
def hit_card_prompt(side: Side, hand: Hand) -> Choice:
    held = {"hit-card": hand.hit, "double-card": hand.double}
    return Choice(side, "hit-card", (PASS, *filter(held.get, held)))


def pinch_calls(state: State) -> Calls:
    return (PASS, *[_PINCH_CALLS[place] for place in state.offence.batters[1:]])


def remove_calls(state: State) -> Calls:
    return tuple(f"remove:{place}" for place in state.offence.batters)


def approach_calls(now: Situation) -> Calls:
    if now.outs < OUTS_PER_HALF - 1 and bunt_moves(now):
        return (PASS, "fences", "bunt")
    return (PASS, "fences")


def advance_calls(state: State) -> Calls:
    """A runner may take one base, if it is open. Home always is."""
    bases = state.situation.bases
    return (PASS, *[f"advance:{b}" for b in state.may_advance if b == 3 or bases[b] is None])


def bunt_moves(now: Situation) -> Moves:
    """Runners on first and second move up unless blocked; one on third never does."""
    first, second, third = now.bases
    if second and third:
        return ()
    lead = (Move(second, 2, 3),) if second else ()
    return (*lead, Move(first, 1, 2)) if first else lead
