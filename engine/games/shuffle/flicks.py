"""Where the rules and the physics meet: a player's aim becomes an answer."""

from engine.errors import IllegalStep
from engine.games.shuffle.aim import Aim, steadied
from engine.games.shuffle.physics import flick
from engine.games.shuffle.rules import ShuffleRules
from engine.games.shuffle.state import State
from engine.games.shuffle.table import BALL, POSITIONS


def flickable(state: State) -> tuple[int, ...]:
    return tuple(POSITIONS) if state.grounder else (BALL,)


def as_played(rules: ShuffleRules, state: State, aim: Aim) -> Aim:
    """The aim after any assist, and before the wobble: the one for an aim line to show."""
    if aim.die not in flickable(state):
        raise IllegalStep(
            "flick a fielder, or pass" if state.grounder else "flick the batter's die"
        )
    now = state.situation
    team = rules.teams[now.fielding if state.grounder else now.batting]
    return steadied(state.dice, aim) if team.assist else aim


def answer_to(rules: ShuffleRules, state: State, aim: str, luck: float) -> str:
    return str(flick(state.dice, as_played(rules, state, Aim.parse(aim)), luck))
