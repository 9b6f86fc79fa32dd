"""Everyone on the field, and the ball, put wherever a plan says."""

from cmath import phase, rect
from collections.abc import Sequence
from math import pi
from typing import Final, NamedTuple

from PySide6.QtGui import QTransform

from ui.art.people.figure import Uniform, loose_part
from ui.art.poses import Pose
from ui.table.board.park.ball import Ball
from ui.table.board.park.players import GAITS, Pawn, depth, enlarged
from ui.table.board.park.sprites import Pictures, Sprite
from ui.table.plan.camera import seen_at
from ui.table.plan.ground import DOORS, MOUND, Spot, size_at
from ui.table.plan.plan import Plan, Prop
from ui.table.plan.tracks import EASE, FIGURE_SCALE, Stance, Track

_EYE_HEIGHT: Final = 74
_GAZES: Final = [rect(1, eighth * pi / 4) for eighth in range(8)]
_DRAWINGS: Final = {  # each prop's frames
    Prop.DOG: ("surprises/dog-1", "surprises/dog-2"),
    Prop.DOG_WITH_BALL: ("surprises/dog-1-with-ball", "surprises/dog-2-with-ball"),
    Prop.PIGEON: ("surprises/pigeon-1", "surprises/pigeon-2"),
    Prop.CAP: ("surprises/cap",),
}
_MEETINGS_A_FRAME: Final = 2
_REPEATING: Final = (*GAITS, Pose.CHEER, Pose.CLAP, Pose.DANCE, Pose.WAVE, Pose.WAGGLE)
_POSE_RATE: Final = 30  # times a second that the limbs move in those, to halve their cost
_A_RUSH: Final = 8  # so many on the move are painted roughly, which the eye has no time to see
_PROP_FRAMES: Final = 9  # a second
_SPIN: Final = 720  # degrees in all, of a prop that is tumbling


class _LeftOver(NamedTuple):
    """A track from an earlier plan that has not yet run out."""

    track: Track
    ahead: float  # how much later it is by that plan's clock
    prop: Prop | None = None
    double: int | None = None  # which of the new plan's pawns is already where he is going


class Troupe:
    """It follows one plan at a time, but lets those from the last one finish their walk."""

    def __init__(self, pictures: Pictures, uniforms: Sequence[Uniform]) -> None:
        self._pictures, self._uniforms = pictures, uniforms
        self.ball = Ball(pictures)
        self._pawns: list[Pawn] = []
        self._props: list[Sprite] = []
        self._plan: Plan | None = None
        self._left_over: list[_LeftOver] = []
        self._time, self._lettering = 0.0, 0.0

    @property
    def pawns(self) -> list[Pawn]:
        """Those who can be seen."""
        return [pawn for pawn in self._pawns if pawn.stance]

    def set_lettering(self, size: float) -> None:
        self._lettering = size
        if self._plan:
            self.show(self._plan, self._time)

    def cut_to(self, plan: Plan) -> None:
        """Show its start, and forget all that went before."""
        self._plan, self._left_over = None, []
        self.begin(plan)
        self.show(plan, 0)

    def begin(self, plan: Plan) -> None:
        tracks = [each._replace(ahead=each.ahead + self._time) for each in self._left_over]
        if last := self._plan:
            tracks += [_LeftOver(track, self._time) for track in last.pawns if track.legs[1:]]
            tracks += [_LeftOver(track, self._time, prop) for prop, track in last.props]
        self._left_over = [
            each._replace(double=None if each.prop else _double_of(each.track, plan))
            for each in tracks
            if each.ahead < each.track.end + EASE
        ]
        self._plan, self._time = plan, 0
        self.ball.lay_trail(plan.ball)

    def show(self, plan: Plan, time: float) -> None:
        """Nothing happens if another plan has been begun since."""
        if plan is not self._plan:
            return
        if time:
            plan.keep_apart(_MEETINGS_A_FRAME)
        self._time, ball = time, plan.ball.at(time)
        self.ball.put(ball)
        self.ball.show_trail(time if time < plan.seconds else float("inf"))
        self._left_over = [each for each in self._left_over if _goes_on(each, plan, time)]
        tracks = [(track, time) for track in plan.pawns]
        props = [(prop, track, time) for prop, track in plan.props]
        for track, ahead, prop, double in self._left_over:
            if prop:
                props.append((prop, track, time + ahead))
            elif double is None:
                tracks.append((track, time + ahead))
            else:
                tracks[double] = track, time + ahead
        self._show_pawns(tracks, MOUND if ball.pose is Pose.GONE else seen_at(ball))
        self._show_props([each for each in props if each[1].legs[1].start <= each[2] < each[1].end])

    def _show_pawns(self, tracks: Sequence[tuple[Track, float]], watched: Spot) -> None:
        while len(self._pawns) < len(tracks):
            self._pawns.append(Pawn(self._pictures, self._uniforms))
        stances = [track.at(time) for track, time in tracks]
        rush = sum(stance.pose in GAITS for stance in stances) >= _A_RUSH
        if rush:  # hundreds of small patches take longer to keep apart than to paint over
            self._pictures.scene.update()
        for number, (track, time) in enumerate(tracks):
            pawn, stance = self._pawns[number], stances[number]
            if stance.spot not in DOORS:
                outfit, gaze = track.outfit_at(time), _gaze(stance, watched)
                if stance.pose in _REPEATING:  # half of them are posed on each frame
                    time = max(time - (time + number / 2 / _POSE_RATE) % (1 / _POSE_RATE), 0)
                posture = track.posture_at(round(time, 6))
                smooth = not (rush and stance.pose in GAITS)
                pawn.put(outfit, stance, posture, gaze, self._lettering, smooth)
            elif pawn.stance:
                pawn.hide()
        for pawn in self._pawns[len(tracks) :]:
            if pawn.stance:
                pawn.hide()

    def _show_props(self, props: Sequence[tuple[Prop, Track, float]]) -> None:
        while len(self._props) < len(props):
            self._props.append(Sprite(self._pictures))
        for sprite, (prop, track, time) in zip(self._props, props, strict=False):
            stance, frames = track.at(time), _DRAWINGS[prop]
            name = frames[int(time * _PROP_FRAMES) % len(frames)]
            sprite.wear(enlarged(loose_part(name, self._uniforms[track.outfit.side or 0]), 2))
            seen, scale = seen_at(stance), size_at(stance.spot) * FIGURE_SCALE / 2
            placing = QTransform(scale * stance.facing, 0, 0, scale, seen.real, seen.imag)
            if stance.pose in (Pose.TOSSED, Pose.STUMBLE):
                leg = next(leg for leg in track.legs if leg.pose is stance.pose and leg.start > 0)
                placing.rotate(-_SPIN * min((time - leg.start) / (leg.end - leg.start), 1))
            sprite.setTransform(placing)
            sprite.setZValue(depth(stance.spot.imag + 2 * stance.height))
        for sprite in self._props[len(props) :]:
            sprite.wear(None)


def _double_of(track: Track, plan: Plan) -> int | None:
    """Which of a plan's pawns is already where this one is going."""
    places = [pawn.legs[0].source.spot for pawn in plan.pawns]
    there = track.last.spot
    return places.index(there) if there in places and there not in DOORS else None


def _goes_on(left_over: _LeftOver, plan: Plan, time: float) -> bool:
    """Until it runs out, or the new plan needs him somewhere else."""
    track, ahead, _, double = left_over
    needed = double is not None and plan.pawns[double].at(time).spot != track.last.spot
    return time + ahead < track.end + EASE and not needed


def _gaze(stance: Stance, watched: Spot) -> complex:
    """One of eight ways, so that eyes are seldom repainted. The holder of the ball looks at us."""
    size = size_at(stance.spot)
    way = watched - (stance.spot - 1j * _EYE_HEIGHT * size)
    return 0j if abs(way) < 50 * size else _GAZES[round(phase(way) * 4 / pi) % 8]
