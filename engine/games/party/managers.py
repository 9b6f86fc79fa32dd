"""Rookie, Regular and Expert. They choose positions and a swing, and never send anyone home."""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random

from engine.core.prompts import HOUSE, PASS, Choice, Flick
from engine.games.party.odds import Defence, chances, runs_a_half, worth
from engine.games.party.positions import (
    INFIELD,
    OUTFIELD,
    PITCHER,
    POSITION_STEPS,
    Posts,
    with_post,
)
from engine.games.party.rules import APPROACHES
from engine.games.party.setup import Person
from engine.games.party.state import State
from engine.games.party.turns import pickers

# Within each group the positions are alike, since the dice favour none of them.
_GROUPS = ((PITCHER,), tuple(at for at in INFIELD if at != PITCHER), OUTFIELD)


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


class Expert:
    """Weighs the exact odds against these very opponents, by the runs that they lead to."""

    def choose(self, state: State, prompt: Choice | Flick) -> str:
        if prompt.topic == "roster":
            return PASS
        batters = [state.person(seat) for seat in state.order]
        if prompt.topic == "approach":
            batter, defence = state.person(state.batter), Defence.of(state, state.defence)
            runs = worth(state.situation, batters, defence)
            return max(APPROACHES, key=lambda way: float(chances(batter, way, defence) @ runs))
        # It plans the whole side's picks, so as not to take what a team-mate would play better.
        allowed = cache(lambda defence: runs_a_half(batters, defence))
        seat, *others = pickers(state)

        def fewest_runs(position: int) -> float:
            plans = _plans(with_post(state.defence, position, seat), others)
            return min(allowed(Defence.of(state, posts)) for posts in plans)

        return POSITION_STEPS[min(_vacancies(state.defence), key=fewest_runs)]


def _fit(person: Person, position: int) -> tuple[int, bool]:
    if position in OUTFIELD:
        return person.outfield, False
    pitches = position == PITCHER
    # Other things being equal, it leaves the mound to somebody who can pitch.
    return person.infield + 3 * person.pitching * pitches, not pitches


def _vacancies(posts: Posts) -> list[int]:
    """One vacant position from each group that has any."""
    vacant = ([at for at in group if posts[at] == HOUSE] for group in _GROUPS)
    return [positions[0] for positions in vacant if positions]


def _plans(posts: Posts, seats: Sequence[int]) -> Iterator[Posts]:
    if not seats:
        yield posts
        return
    for position in _vacancies(posts):
        yield from _plans(with_post(posts, position, seats[0]), seats[1:])
