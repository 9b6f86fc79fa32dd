"""Why a gods card cannot be played just now."""

from typing import Final

from engine.core.teams import Side
from engine.games.commons.state import State

_NAMES: Final = {
    "hit": "A Hit card",
    "out": "An Out card",
    "double": "The Double",
    "two_outs": "2 Outs",
}
_BETWEEN_BATTERS: Final = ("advance", "skip", "pick-pitcher", "remove", "out-card")
_AFTER_HIT_CARDS: Final = ("challenge-hit", "approach", "swing", "fences", "bunt")


def why_not(state: State, side: Side, card: str) -> str:
    """For a card that the side holds, named as a field of `Hand`, but is not being offered."""
    batting = side is state.situation.batting
    if card == "challenge":
        theirs = "an Out card" if batting else "a Hit card"
        return f"There is nothing to challenge. You will be asked when they play {theirs}."
    if card == "advance":
        return _advance(state, batting)
    if card in ("hit", "double"):
        return _batters_card(state, batting, _NAMES[card])
    return _fielders_card(state, batting, _NAMES[card])


def _advance(state: State, batting: bool) -> str:
    if not batting:
        return "You are in the field. An Advance card moves one of your own runners."
    if not any(state.situation.bases):
        return "Nobody is on base. An Advance card moves a runner, just after the next batter hits."
    return "An Advance card waits for a hit. It then moves a runner who was already on base."


def _batters_card(state: State, batting: bool, name: str) -> str:
    if not batting:
        return f"You are in the field. {name} is for when you bat."
    if state.phase in _AFTER_HIT_CARDS:
        return f"It is too late for this batter. {name} comes after the pitch and before the swing."
    if state.phase == "stealing":
        return f"The runner is going. {name} must wait for the steal to be rolled."
    return f"Not yet. {name} is played once the pitch is in."


def _fielders_card(state: State, batting: bool, name: str) -> str:
    if batting:
        return f"You are batting. {name} is for when you are in the field."
    if state.phase in _BETWEEN_BATTERS:
        return f"Not yet. {name} is played just before the pitch."
    return f"It is too late for this batter. {name} is played before the pitch."
