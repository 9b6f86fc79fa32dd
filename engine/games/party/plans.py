"""The best way for a side to fill the positions that it has still to choose."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final

from engine.core.prompts import HOUSE
from engine.core.teams import Side
from engine.games.party.odds import Count, Defence, runs_a_half
from engine.games.party.positions import INFIELD, OUTFIELD, PITCHER, Posts, with_post
from engine.games.party.setup import Character
from engine.games.party.state import Seats, State
from engine.games.party.turns import pickers

# Within each group the positions are alike, since the dice favour none of them.
_GROUPS: Final = ((PITCHER,), tuple(at for at in INFIELD if at != PITCHER), OUTFIELD)


def best_posts(state: State, side: Side) -> Posts:
    picks = tuple(sorted(pickers(state, side)))
    return _best(state.people, state.sides[side.other], state.posts[side], picks, state.fresh_count)


@lru_cache(256)
def _best(
    people: tuple[Character, ...], rivals: Seats, posts: Posts, picks: Seats, count: Count
) -> Posts:
    batters = [people[seat] for seat in rivals]
    plans = {Defence.of(people, plan, count): plan for plan in _plans(posts, picks)}
    return plans[min(plans, key=lambda defence: runs_a_half(batters, defence))]


def _plans(posts: Posts, picks: Seats) -> Iterator[Posts]:
    if not picks:
        yield posts
        return
    for group in _GROUPS:
        if vacant := [at for at in group if posts[at] == HOUSE]:
            yield from _plans(with_post(posts, vacant[0], picks[0]), picks[1:])
