"""Going round the benches, and round each other."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from operator import itemgetter
from typing import Final

import numpy as np
from numpy.typing import NDArray

from ui.table.plan.ground import BASES, BENCHES, DOORS, HOME, SEATS, Spot, is_open_ground, size_at
from ui.table.plan.tracks import Swerve, Track

# The ground that somebody likes to have to himself, before `size_at`. It is seen foreshortened.
ELBOW_ROOM: Final = 40 + 19j
_TICK: Final = 1 / 60
_NEAR_ENOUGH: Final = 0.82  # of that room
_SWERVE_TAKES, _QUICKEST = 0.34, 0.05  # seconds, each way
_MOST_SWERVES: Final = 200
_IN_LANE, _OUT_LANE = 44, 90  # how far in front of the seats people come and go

Places = NDArray[np.complex128]


def way_between(source: Spot, target: Spot) -> list[Spot]:
    """The corners to be turned. Seats and doors are reached along the front of a bench."""
    leaving, coming = _by_a_bench(source), _by_a_bench(target)
    if source == target or (leaving is None and coming is None):
        return []
    out = _OUT_LANE if coming is not None and source not in DOORS else _IN_LANE
    way = []
    if leaving is not None:
        way += _along_bench(leaving, source, out, leaving != coming)
    if coming is not None:
        way += reversed(_along_bench(coming, target, out, leaving != coming))
    return way


def _by_a_bench(place: Spot) -> int | None:
    return next((side for side, door in enumerate(DOORS) if place in (door, *SEATS[side])), None)


def _along_bench(side: int, place: Spot, lane: float, to_the_field: bool) -> list[Spot]:
    """From a seat or the door into the lane, and then along it past the bench's end."""
    bench, y = BENCHES[side], SEATS[side][0].imag + lane
    inwards = 1 if place.real < HOME.real else -1
    end = (bench.right if inwards > 0 else bench.left) + inwards * 50
    step = complex(place.real + inwards * (24 if to_the_field else 0), y)
    return [step, complex(end, y)] if to_the_field else [step]


def crowding(one: Spot, other: Spot) -> float:
    """How far apart two ballplayers are, as a share of the room that they like."""
    gap, size = one - other, size_at((one + other) / 2)
    return abs(complex(gap.real / ELBOW_ROOM.real, gap.imag / ELBOW_ROOM.imag)) / size


def keeping_apart(pawns: Sequence[Track]) -> Iterator[None]:
    """Wherever two would meet, one who is on the move swerves.

    It pauses before each meeting, and takes the earliest first, so that the work can be spread
    over frames. Nobody's timing changes, nor any place at which he stops or touches a base.
    """
    trips = [_trips(pawn) for pawn in pawns]
    movers = [index for index, own in enumerate(trips) if own]
    if not movers:
        return
    crush = _Crush(pawns, movers, max(trips[index][-1][1] for index in movers))
    for _ in range(_MOST_SWERVES):
        if not (meeting := crush.first_meeting()):
            return
        one, other, tick = meeting
        yield
        options = [
            (cost, index, swerve, offsets)
            for index, past in ((one, other), (other, one))
            if (swerves := _ways_round(trips[index], crush.places[index], crush.places[past], tick))
            for swerve, cost, offsets in zip(swerves, *crush.tried(index, swerves), strict=True)
            if cost < 0
        ]
        for _, index, swerve, offsets in sorted(options, key=itemgetter(0)):
            if crush.move(index, offsets):
                pawns[index].swerves.append(swerve)
                break
        else:
            crush.put_up_with(one, other, tick)


class _Crush:
    """Everybody's place at each tick, and how much room each pair then has."""

    def __init__(self, pawns: Sequence[Track], movers: Sequence[int], until: float) -> None:
        self._times = np.arange(0, until + _TICK, _TICK)
        self.places = np.array([_sampled(pawn, self._times) for pawn in pawns])
        self._sizes = np.array([_sizes(places) for places in self.places])
        self._room = np.full((len(pawns), *self.places.shape), np.inf, np.float32)
        self._hopeless = np.zeros(self._room.shape, bool)
        for index in movers:
            self._measure(index)

    def first_meeting(self) -> tuple[int, int, int] | None:
        """Who, and at which tick they are closest."""
        ticks = np.flatnonzero(self._room.min(axis=(0, 1)) < _NEAR_ENOUGH)
        if not len(ticks):
            return None
        first = int(ticks[0])
        one, other = divmod(int(self._room[:, :, first].argmin()), len(self.places))
        return one, other, first + int(self._room[one, other, first : first + 15].argmin())

    def tried(self, index: int, swerves: Sequence[Swerve]) -> tuple[list[float], Places]:
        """How much worse each would make things, and what it adds to his places.

        They differ only in their offsets.
        """
        bulge = (1 + np.cos(np.pi * np.interp(self._times, swerves[0][:3], (-1, 0, 1)))) / 2
        during = slice(*np.searchsorted(self._times, (swerves[0].start, swerves[0].end)))
        steps = np.array([0, *(swerve.offset for swerve in swerves)])
        offsets = steps[:, None] * bulge
        apart = self._apart(index, (self.places[index] + offsets)[:, None, during], during)
        costs = (np.fmax(1 - apart, 0) ** 4).sum(axis=(1, 2)) + abs(steps) * 1e-4
        return (costs[1:] - costs[0]).tolist(), offsets[1:]

    def move(self, index: int, offsets: Places) -> bool:
        """Says whether he did, for the scenery may be in the way."""
        moved = self.places[index] + offsets
        if not all(map(is_open_ground, moved[(offsets != 0) & ~np.isnan(moved)].tolist())):
            return False
        self.places[index] = moved
        self._measure(index)
        return True

    def put_up_with(self, one: int, other: int, tick: int) -> None:
        near = slice(max(tick - 2, 0), tick + 3)
        for pair in ((one, other, near), (other, one, near)):
            self._hopeless[pair], self._room[pair] = True, np.inf

    def _measure(self, index: int) -> None:
        apart = self._apart(index, self.places[index], slice(None))
        apart[self._hopeless[index] | np.isnan(apart)] = np.inf
        self._room[index] = self._room[:, index] = apart

    def _apart(self, index: int, own: Places, during: slice) -> NDArray[np.float64]:
        """As `crowding`, from each of the others."""
        gaps, sizes = own - self.places[:, during], self._sizes[:, during]
        apart = np.sqrt((gaps.real / ELBOW_ROOM.real) ** 2 + (gaps.imag / ELBOW_ROOM.imag) ** 2)
        apart *= 2 / (sizes[index] + sizes)
        apart[..., index, :] = np.inf
        return np.asarray(apart)


def _trips(pawn: Track) -> list[tuple[float, float]]:
    """The spans of time for which he is moving, from one stop or base to the next."""
    trips: list[tuple[float, float]] = []
    for leg, following in pairwise([*pawn.legs[1:], None]):
        assert leg
        end = min(leg.end, following.start) if following else leg.end
        if leg.source.spot == leg.target.spot or end <= leg.start:
            continue
        if trips and leg.start - trips[-1][1] < 1e-6 and leg.source.spot not in BASES:
            trips[-1] = trips[-1][0], end
        else:
            trips.append((leg.start, end))
    return trips


def _sampled(pawn: Track, times: NDArray[np.float64]) -> Places:
    """His place at each time. He has none while he is out of the park."""
    knots = [(0.0, pawn.legs[0].source.spot)]
    for leg in pawn.legs[1:]:
        if knots[-1][0] > leg.start:  # the leg before was cut short
            knots.pop()
        knots += [(leg.start, leg.source.spot), (leg.end, leg.target.spot)]
    places: Places = (
        np.interp(times, [time for time, _ in knots], [place for _, place in knots]) + 0j
    )
    places[(places.real <= DOORS[0].real + 20) | (places.real >= DOORS[1].real - 20)] = np.nan
    return places


def _sizes(places: Places) -> NDArray[np.float64]:
    """They change slowly, so each stands for several ticks."""
    return np.repeat([size_at(place) for place in places[::8].tolist()], 8)[: len(places)]


def _ways_round(
    trips: Sequence[tuple[float, float]], own: Places, others: Places, tick: int
) -> list[Swerve]:
    """To either side of the other, or a little further from him, if there is time."""
    time, near = tick * _TICK, [max(tick - 1, 0), min(tick + 1, len(own) - 1)]
    trip = next((each for each in trips if each[0] + _QUICKEST < time < each[1] - _QUICKEST), None)
    if not trip:
        return []

    def levelled(gap: complex) -> complex:
        return complex(gap.real / ELBOW_ROOM.real, gap.imag / ELBOW_ROOM.imag) / size_at(own[tick])

    gap, (was, will_be) = levelled(own[tick] - others[tick]), (own - others)[near]
    closing = levelled(will_be - was)
    aside = closing / abs(closing) * 1j if abs(closing) > 1e-3 else 1j
    start, end = max(trip[0], time - _SWERVE_TAKES), min(trip[1], time + _SWERVE_TAKES)
    steps = [(way - gap) * size_at(own[tick]) for way in (aside * 1.05, aside * -1.05)]
    if gap:
        steps.append(gap * (1.05 / abs(gap) - 1) * size_at(own[tick]))
    steps += [steps[0] * 0.5, steps[1] * 0.5, steps[0] * 1.8, steps[1] * 1.8]
    return [
        Swerve(start, time, end, complex(step.real * ELBOW_ROOM.real, step.imag * ELBOW_ROOM.imag))
        for step in steps
    ]
