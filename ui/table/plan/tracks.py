"""A plan: the track of each piece through time, with the sounds and effects along the way."""

from bisect import bisect_right
from dataclasses import dataclass, field
from enum import Enum, auto
from math import inf, pi, sin
from typing import NamedTuple

from engine.core.teams import AWAY, Side
from ui.art.poses import Pose
from ui.table.plan.ground import Spot, between


class Stance(NamedTuple):
    """A piece at one instant. Its height is in scene units, as if it were at home plate."""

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


class Outfit(NamedTuple):
    """What a pawn wears and is called."""

    side: Side = AWAY
    name: str = ""
    glove: bool = False
    lit: bool = False


class Track:
    """Where one piece is at any time. Each leg begins where the piece then is, so none jumps."""

    def __init__(self, first: Stance, look: Outfit | None = None) -> None:
        self.look = look or Outfit()
        self.new_look = inf, self.look  # and from when
        self.legs = [Leg(0, 0, first, first, first.pose)]
        self._starts = [0.0]

    @property
    def end(self) -> float:
        return self.legs[-1].end

    @property
    def last(self) -> Stance:
        return self.legs[-1].target

    def look_at(self, time: float) -> Outfit:
        return self.new_look[1] if time >= self.new_look[0] else self.look

    def at(self, time: float) -> Stance:
        leg = self.legs[max(bisect_right(self._starts, time) - 1, 0)]
        start, end, source, target, pose, arc, hops = leg
        if time >= end:
            return target
        share = (time - start) / (end - start)
        hop = arc * abs(sin(pi * hops * share)) * (1 - share * (hops - 1) / (hops + 2))
        height = source.height + (target.height - source.height) * share + hop
        across = (target.spot - source.spot).real
        facing = (
            target.facing if abs(across) < 1 or pose is Pose.CROUCH else 1 if across > 0 else -1
        )
        return Stance(between(source.spot, target.spot, share), pose, height, facing)

    def go(
        self,
        target: Stance,
        start: float,
        end: float,
        pose: Pose | None = None,
        arc: float = 0,
        hops: int = 1,
    ) -> None:
        """This takes the place of whatever the piece was to do from `start` on."""
        source, kept = self.at(start), bisect_right(self._starts, start)
        self.legs[kept:] = [Leg(start, end, source, target, pose or target.pose, arc, hops)]
        self._starts[kept:] = [start]

    def run(self, target: Stance, start: float, end: float, pose: Pose = Pose.RUN) -> None:
        self.go(target, start, end, pose, 11, max(round((end - start) * 6), 1))

    def act(self, pose: Pose, start: float, seconds: float = 0, facing: int = 0) -> None:
        """Take a pose on the spot, and keep it for at least so long."""
        now = self.at(start)
        self.go(Stance(now.spot, pose, 0, facing or now.facing), start, start + seconds)

    def jump_for_joy(self, start: float, seconds: float, pose: Pose = Pose.CHEER) -> None:
        target = self.at(start)._replace(pose=pose, height=0)
        self.go(target, start, start + seconds, pose, 24, max(round(seconds * 3), 1))


class Show(Enum):
    """Things that appear for a moment."""

    ZONE = auto()
    BALL = auto()
    STRIKE = auto()
    OUT = auto()
    SAFE = auto()
    RUN = auto()
    FOUL = auto()
    ERROR = auto()
    BALK = auto()
    WILD_PITCH = auto()
    IMPACT = auto()
    DUST = auto()
    DROPPED_BAT = auto()
    INTO_THE_SEATS = auto()
    FIREWORK = auto()
    CONFETTI = auto()
    OVATION = auto()
    CALL_UP = auto()
    GRAND_SLAM = auto()
    COMEBACK = auto()
    WINNERS = auto()
    WALK_OFF = auto()
    CHAMPIONS = auto()


class Effect(NamedTuple):
    """One showing, at a place and for a side where those matter."""

    show: Show
    start: float
    seconds: float
    spot: Spot = 0j
    height: float = 0
    side: Side = AWAY
    follows: Track | None = None  # in place of a spot
    marks: int = 1  # how many balls, or strikes, that makes


@dataclass
class Plan:
    """One step, acted out. Times are in seconds at normal speed, from the start of the step."""

    ball: Track
    pawns: list[Track]
    moment: float = 0  # at which the eye knows the result, and so it may be told
    sounds: list[tuple[float, str]] = field(default_factory=list)
    effects: list[Effect] = field(default_factory=list)
    close_plays: list[tuple[float, Spot]] = field(default_factory=list)  # each tag, made or missed

    @property
    def seconds(self) -> float:
        return max(self.moment, self.ball.end, *(pawn.end for pawn in self.pawns))

    def cut_effects_short(self) -> None:
        """So that none keeps the next roll waiting."""
        end = self.seconds
        self.effects = [e._replace(seconds=min(e.seconds, end - e.start)) for e in self.effects]
