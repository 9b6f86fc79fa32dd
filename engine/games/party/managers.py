"""Rookie, Regular and Expert. They choose positions and a swing, and never send anyone home."""

from random import Random

from engine.core.prompts import PASS, Choice, Flick
from engine.games.party.odds import Defence, chances, worth
from engine.games.party.plans import best_posts
from engine.games.party.positions import OUTFIELD, PITCHER, POSITION_STEPS
from engine.games.party.rules import APPROACHES
from engine.games.party.setup import Character
from engine.games.party.state import State
from engine.games.party.turns import pickers


class Rookie:
    """Chooses on a whim."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def choose(self, state: State, prompt: Choice | Flick) -> str:
        return PASS if prompt.topic == "roster" else self._rng.choice(prompt.answers)


class Regular:
    """Plays to its own best modifier, and looks at nobody else's."""

    def choose(self, state: State, prompt: Choice | Flick) -> str:
        if prompt.topic == "approach":
            batter = state.person(state.batter)
            return "power" if batter.power > batter.contact else "contact"
        if prompt.topic == "position":
            person = state.person(pickers(state)[0])
            return max(prompt.answers, key=lambda step: _fit(person, POSITION_STEPS.index(step)))
        return PASS


class PartyExpert:
    """Weighs the exact odds against these very opponents, by the runs that they lead to."""

    def choose(self, state: State, prompt: Choice | Flick) -> str:
        if prompt.topic == "roster":
            return PASS
        batters = [state.person(seat) for seat in state.order]
        if prompt.topic == "approach":
            batter = state.person(state.batter)
            defence = Defence.of(state.people, state.defence, state.fresh_count)
            runs = worth(state.situation, batters, defence)
            return max(APPROACHES, key=lambda way: float(chances(batter, way, defence) @ runs))
        # It plans the whole side's picks, so as not to take what a team-mate would play better.
        plan, seat = best_posts(state, state.situation.fielding), pickers(state)[0]
        return next(step for step in prompt.answers if plan[POSITION_STEPS.index(step)] == seat)


def _fit(person: Character, position: int) -> tuple[int, bool]:
    if position in OUTFIELD:
        return person.outfield, False
    pitches = position == PITCHER
    # Other things being equal, it leaves the mound to somebody who can pitch.
    return person.infield + (3 * person.pitching if pitches else 0), not pitches
