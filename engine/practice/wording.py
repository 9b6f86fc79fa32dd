"""A position, in the few words that set a puzzle or a last chance."""

from typing import Final

from engine.core.innings import Situation
from engine.core.teams import Side
from engine.core.words import counted
from engine.scoring.commentary import half_name
from engine.scoring.spoken import OUTS, bases_words

_USUAL_INNINGS: Final = 9


def lead_words(now: Situation, side: Side) -> str:
    if not (lead := now.lead(side)):
        return "The score is level"
    return f"You are {counted(abs(lead), 'run')} {'ahead' if lead > 0 else 'behind'}"


def scene_words(now: Situation, side: Side) -> str:
    """As "Bottom of the 9th, two outs, bases loaded. You are 1 run behind."."""
    when = half_name(now.inning, now.batting)
    if now.innings != _USUAL_INNINGS and now.inning <= now.innings:
        when += f" of {now.innings}" if now.inning < now.innings else " and last"
    elif now.inning > now.innings:
        when += ", an extra inning"
    return f"{when}, {OUTS[now.outs].lower()}, {bases_words(now).lower()}. {lead_words(now, side)}."


def odds_words(chance: float) -> str:
    return f"{round(100 * chance)} times in 100"
