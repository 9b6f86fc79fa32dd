"""The mixer: dealing new sides each inning, and the leaderboard."""

from functools import cache
from itertools import combinations
from typing import Final

import numpy as np
from numpy.typing import NDArray

from engine.core.events import Note
from engine.core.leaderboard import Leaderboard, Placing
from engine.core.words import many
from engine.games.party.state import Sides, State

_MET: Final = 1000  # one more new team-mate outweighs any evening-out among old ones


def deal(state: State) -> Sides:
    """Of all the even splits, the one that makes the most new team-mates."""
    away, home = state.sides
    if not state.deals and abs(len(away) - len(home)) <= 1:
        return state.sides  # nobody has met yet, so the set-up's sides are as good as any
    seats = state.batting_order(state.present)
    past = np.array([[seat in side for seat in seats] for sides in state.deals for side in sides])
    past = past.reshape(-1, len(seats)).astype(float)
    together = past.T @ past  # at [person, person], how many innings they have shared a side
    splits = _splits(len(seats))
    staleness = ((splits @ (together + _MET * (together > 0))) * splits).sum(axis=1)
    best = dict(zip(seats, splits[staleness.argmin()], strict=True))
    return (
        tuple(seat for seat in state.present if best[seat] > 0),
        tuple(seat for seat in state.present if best[seat] < 0),
    )


@cache
def _splits(people: int) -> NDArray[np.float64]:
    """Every even split, as +1 for the visitors and -1 for home. The first person bats first."""
    sizes = sorted({people // 2, (people + 1) // 2})
    mates = [list(c) for size in sizes for c in combinations(range(1, people), size - 1)]
    splits = np.full((len(mates), people), -1.0)
    splits[:, 0] = 1
    for split, chosen in zip(splits, mates, strict=True):
        split[chosen] = 1
    return splits


def announce_winners(state: State) -> Note:
    points = max(member.points for member in state.members)
    seats = tuple(seat for seat, member in enumerate(state.members) if member.points == points)
    others, last = state.names(seats[:-1]), state.names(seats[-1:])
    headline = f"{others} and {last} share the win!" if others else f"{last} wins!"
    return Note(headline, f"With {many(points, 'point')}")


def leaderboard(state: State) -> Leaderboard | None:
    """A team game has none."""
    if not state.deals:
        return None
    ranked = sorted(state.members, key=lambda member: -member.points)
    points, names = [member.points for member in ranked], [person.name for person in state.people]
    return Leaderboard(
        tuple(
            Placing(m.person.name, points.index(m.points) + 1, m.runs, m.rbi, m.points)
            for m in ranked
        ),
        tuple(
            (tuple(names[n] for n in away), tuple(names[n] for n in home))
            for away, home in state.deals
        ),
    )
