"""Tracks: where a ballplayer or the ball is at any time, and in what posture."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise
from math import cos, pi, sin
from typing import Final, NamedTuple

from engine.core.names import isolated
from engine.core.teams import AWAY, Side
from ui.art.looks import PLAIN, Look
from ui.art.people.postures import posture_of
from ui.art.people.skeleton import CHILDS_HEIGHT, Posture, skeleton_of
from ui.art.poses import Gear, Mood, Pose
from ui.table.plan.ground import BALLPLAYER, Spot, between, size_at

FIGURE_SCALE: Final = BALLPLAYER / CHILDS_HEIGHT
EASE: Final = 0.09  # seconds from one pose into the next
_LONG_AGO: Final = -60.0
_GAITS: Final = (Pose.RUN, Pose.JOG, Pose.WALK, Pose.TRUDGE, Pose.TROT, Pose.SLIDE)
# Each of these begins as the pose before it ends, and is too quick to be eased into.
_SEAMLESS: Final = (Pose.FOLLOW_THROUGH, Pose.MISS, Pose.THROW)


class Stance(NamedTuple):
    """A piece at one instant. Its height is before `size_at` is applied."""

    spot: Spot
    pose: Pose
    height: float = 0
    facing: int = 1  # to the right, or -1


class Leg(NamedTuple):
    """One straight stretch of a track, in so many hops."""

    start: float
    end: float
    source: Stance
    target: Stance
    pose: Pose
    arc: float = 0
    hops: int = 1

    def at(self, time: float) -> Stance:
        start, end, source, target, pose, arc, hops = self
        if time >= end:
            return target
        share = max(time - start, 0) / (end - start)
        hop = arc * abs(sin(pi * hops * share)) * (1 - share * (hops - 1) / (hops + 2))
        height = source.height + (target.height - source.height) * share + hop
        across, facing = (target.spot - source.spot).real, target.facing
        if pose in _GAITS and abs(across) >= 1:
            facing = 1 if across > 0 else -1
        return Stance(between(source.spot, target.spot, share), pose, height, facing)


class Swerve(NamedTuple):
    """A smooth step out of line and back, to go round somebody."""

    start: float
    widest: float
    end: float
    offset: complex

    def at(self, time: float) -> complex:
        start, widest, end, offset = self
        if not start < time < end:
            return 0j
        share = (time - widest) / (end - widest if time > widest else widest - start)
        return offset * (1 + cos(pi * share)) / 2


class Outfit(NamedTuple):
    """Who a ballplayer is, and what he wears. The umpire has no side."""

    side: Side | None = AWAY
    who: str = ""
    look: Look = PLAIN
    gear: Gear = Gear.NONE
    named: bool = False  # by a tag
    lit: bool = False
    ghost: bool = False  # he runs for somebody who has had to go and bat again
    stands_in_for: str = ""  # somebody who has more positions than one

    @property
    def tag(self) -> str:
        if self.ghost:
            return "Ghost runner"
        return f"For {isolated(self.stands_in_for)}" if self.stands_in_for else self.who


class Track:
    """One ballplayer's way. Each leg begins where he then is, so he never jumps."""

    def __init__(self, first: Stance, outfit: Outfit | None = None) -> None:
        self.outfit = outfit or Outfit()  # at the start
        self.legs = [Leg(_LONG_AGO, 0, first, first, first.pose)]
        self.swerves: list[Swerve] = []
        self._changes: list[tuple[float, Outfit]] = []
        self._starts = [_LONG_AGO]
        self._spells: list[tuple[float, Pose]] = []  # each pose, from when it is taken

    @property
    def end(self) -> float:
        return self.legs[-1].end

    @property
    def last(self) -> Stance:
        return self.legs[-1].target

    @property
    def last_outfit(self) -> Outfit:
        return self._changes[-1][1] if self._changes else self.outfit

    def outfit_at(self, time: float) -> Outfit:
        for since, outfit in reversed(self._changes):
            if time >= since:
                return outfit
        return self.outfit

    def at(self, time: float) -> Stance:
        stance = self.legs[bisect_right(self._starts, time) - 1].at(time)
        if self.swerves and (aside := sum(swerve.at(time) for swerve in self.swerves)):
            return stance._replace(spot=stance.spot + aside)
        return stance

    def posture_at(self, time: float) -> Posture:
        spells = self._spells = self._spells or _spells_of(self.legs)
        index = bisect_right(spells, time, key=lambda spell: spell[0]) - 1
        since, pose = spells[index]
        posture = posture_of(pose, time - since if index else None)
        if index and time < since + EASE and pose not in _SEAMLESS:
            began, before = spells[index - 1]
            left = posture_of(before, since - began if index > 1 else None)
            return left.towards(posture, (time - since) / EASE)
        return posture

    def change_into(self, outfit: Outfit, time: float) -> None:
        if outfit != self.last_outfit:
            self._changes.append((time, outfit))

    def go(
        self,
        target: Stance,
        start: float,
        end: float,
        pose: Pose | None = None,
        arc: float = 0,
        hops: int = 1,
    ) -> None:
        """This takes the place of whatever he was to do from `start` on."""
        source, earlier = self.at(start), bisect_right(self._starts, start)
        self.legs[earlier:] = [Leg(start, end, source, target, pose or target.pose, arc, hops)]
        self._starts[earlier:] = [start]
        self._spells = []

    def run(
        self,
        target: Stance,
        start: float,
        end: float,
        gait: Pose = Pose.RUN,
        by: Sequence[Spot] = (),
    ) -> None:
        """At an even pace, by way of these places."""
        path = [self.at(start).spot, *by, target.spot]
        pace = (end - start) / (length_of(path) or 1)
        for here, ahead in pairwise(path[:-1]):
            arrives = start + pace * abs(ahead - here)
            self.go(Stance(ahead, gait), start, arrives)
            start = arrives
        self.go(target, start, end, gait)

    def act(self, pose: Pose, start: float, seconds: float = 0, facing: int = 0) -> None:
        """Take a pose on the spot, and keep it for at least so long."""
        now = self.at(start)
        self.go(Stance(now.spot, pose, 0, facing or now.facing), start, start + seconds)

    def jump_for_joy(self, start: float, seconds: float, pose: Pose = Pose.CHEER) -> None:
        target = self.at(start)._replace(pose=pose, height=0)
        self.go(target, start, start + seconds, pose, 18, max(round(seconds * 3), 1))


def length_of(path: Sequence[Spot]) -> float:
    return sum(abs(ahead - here) for here, ahead in pairwise(path))


def _spells_of(legs: Sequence[Leg]) -> list[tuple[float, Pose]]:
    spells = [(legs[0].start, legs[0].pose)]
    for leg, following in zip(legs[1:], [*legs[2:], None], strict=False):
        until = following.start if following else float("inf")
        for time, pose in ((leg.start, leg.pose), (leg.end, leg.target.pose)):
            if time < until - 1e-9 and pose is not spells[-1][1]:
                spells.append((time, pose))
    return spells


class Grip(NamedTuple):
    """A ballplayer's glove or throwing hand, wherever that may be."""

    holder: Track
    bare: bool = False

    def at(self, time: float) -> Stance:
        place, _, height, facing = self.holder.at(time)
        posture = self.holder.posture_at(time)
        bones = skeleton_of(posture, self.holder.outfit.look.measures)
        near = self.bare != (posture.mood is Mood.AWAY)  # from behind, the hands change sides
        hand = (bones.near_arm if near else bones.far_arm).end * FIGURE_SCALE
        return Stance(place + hand.real * facing * size_at(place), Pose.HELD, height - hand.imag)


class Flight(NamedTuple):
    """One stretch of the ball's way."""

    start: float
    end: float
    target: Stance | Grip
    pose: Pose
    arc: float = 0
    hops: int = 1


class BallTrack:
    """The ball's way. It is aimed at gloves, and so meets them however their owners move."""

    def __init__(self, first: Stance | Grip) -> None:
        self.flights = [Flight(_LONG_AGO, 0, first, Pose.HELD)]

    @property
    def end(self) -> float:
        return self.flights[-1].end

    @property
    def last(self) -> Stance:
        return self.at(self.end)

    @property
    def legs(self) -> list[Leg]:
        """Its flights, from place to place."""
        return [self._leg(index) for index in range(1, len(self.flights))]

    def holder_at(self, time: float) -> Track | None:
        flight = self.flights[self._index(time)]
        arrived = time >= flight.end or flight.pose is Pose.HELD
        return flight.target.holder if arrived and isinstance(flight.target, Grip) else None

    def at(self, time: float) -> Stance:
        return self._along(self._index(time), time)

    def go(
        self,
        target: Stance | Grip,
        start: float,
        end: float,
        pose: Pose = Pose.BALL,
        arc: float = 0,
        hops: int = 1,
    ) -> None:
        """This takes the place of whatever it was to do from `start` on."""
        self.flights[self._index(start) + 1 :] = [Flight(start, end, target, pose, arc, hops)]

    def stay_until(self, time: float) -> None:
        self.go(self.flights[-1].target, max(time, self.end), max(time, self.end), Pose.HELD)

    def _index(self, time: float) -> int:
        return bisect_right(self.flights, time, key=lambda flight: flight.start) - 1

    def _along(self, index: int, time: float) -> Stance:
        flight = self.flights[index]
        if not index or time >= flight.end:
            return _where(flight.target, time)
        return self._leg(index).at(time)

    def _leg(self, index: int) -> Leg:
        start, end, target, pose, arc, hops = self.flights[index]
        return Leg(start, end, self._along(index - 1, start), _where(target, end), pose, arc, hops)


def _where(place: Stance | Grip, time: float) -> Stance:
    return place.at(time) if isinstance(place, Grip) else place
