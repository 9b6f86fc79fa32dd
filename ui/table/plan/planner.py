"""A plan in the making, and the way back to rest from wherever a play leaves everyone."""

from random import Random
from typing import Final

from engine.core.events import BATTERS_BOX
from engine.core.teams import Side
from ui.art.poses import Pose
from ui.table.plan.ground import DOORS, PITCHER, Spot
from ui.table.plan.snapshot import CHEST, Role, Snapshot, ball_of, cast_of, facing
from ui.table.plan.tracks import Effect, Outfit, Plan, Show, Stance, Track

_HEAD_ROOM: Final = 116  # a sign's height over a pawn's feet
_THROW_SPEED: Final = 1300  # scene units a second
_TROT: Final = 850, 0.55  # a speed, and the longest that any trip may take
_OVER_BY, _SPRINT = 2.95, 1400  # after a long play they hurry, so that it takes under 3 seconds
_CHANGE_OVER: Final = 520, 1.15


class Planner:
    """It holds the tracks so far. The other modules of this package each add a kind of action."""

    def __init__(self, before: Snapshot, after: Snapshot, luck: Random, dice_rest: float) -> None:
        self.position, self.after, self.luck = before, after, luck
        self.cast = {role: Track(stance, look) for role, (look, stance) in cast_of(before).items()}
        self.ball = Track(ball_of(before))
        self.plan = Plan(self.ball, list(self.cast.values()), dice_rest)
        self.now = dice_rest  # nothing that gives the result away may happen sooner
        self.set_at = 0.0  # when everyone was last in place for a pitch
        self.in_play = False  # something has happened since

    def fielder(self, number: int) -> Track:
        return self.cast[Role(self.position.batting.other, "fielder", number)]

    def runner_role(self, base: int) -> Role:
        return Role(self.position.batting, "runner", base)

    @property
    def batter(self) -> Track:
        return self.cast[self.runner_role(BATTERS_BOX)]

    def bench(self, side: Side) -> list[Track]:
        return [pawn for role, pawn in self.cast.items() if role[:2] == (side, "bench")]

    def decide(self, time: float) -> None:
        """The eye knows this much of the result now."""
        self.now = self.plan.moment = max(self.now, time)

    def sound(self, name: str, time: float) -> None:
        self.plan.sounds.append((time, name))

    def show(
        self, show: Show, start: float, seconds: float, place: Spot = 0j, height: float = 0
    ) -> None:
        self.plan.effects.append(Effect(show, start, seconds, place, height, self.position.batting))

    def sign(self, show: Show, start: float, pawn: Track, seconds: float = 0.85) -> None:
        """It goes along over the pawn's head."""
        self.plan.effects.append(Effect(show, start, seconds, height=_HEAD_ROOM, follows=pawn))

    def roll(self, target: Stance, start: float, end: float, arc: float, hops: int) -> None:
        """The ball bounces there, and kicks up dust each time."""
        self.ball.go(target, start, end, Pose.BALL, arc, hops)
        for hop in range(1, hops):
            time = start + (end - start) * hop / hops
            self.show(Show.DUST, time, 0.4, self.ball.at(time).spot)
        self.sound("bounce", start + (end - start) / hops)

    def throw_time(self, target: Spot) -> float:
        return min(0.16 + abs(target - self.ball.last.spot) / _THROW_SPEED / 2, 0.42)

    def throw(self, thrower: Track, receiver: Track, place: Spot, leaves: float) -> float:
        """The receiver gets to the place in time. Says when the ball does."""
        source, arrives = self.ball.last.spot, leaves + self.throw_time(place)
        thrower.act(Pose.THROW, leaves, 0.2, facing(source, place))
        self.ball.go(
            Stance(place, Pose.BALL, CHEST), leaves, arrives, Pose.THROWN, abs(place - source) / 16
        )
        waiting = Stance(place, Pose.HOLD, 0, facing(place, source))
        sets_off = min(max(receiver.end, self.now + 0.1), leaves - 0.1)
        receiver.run(waiting, sets_off, min(sets_off + 0.6, arrives - 0.04))
        receiver.act(Pose.HOLD, arrives, 0.12)
        self.show(Show.IMPACT, arrives, 0.25, place, CHEST)
        self.sound("glove", arrives)
        return arrives

    def settle(self, position: Snapshot, start: float) -> None:
        """Everyone goes to their place, as soon as they are free: by the dugout, if need be."""
        changing = position.batting is not self.position.batting or bool(position.ending)
        pace = _CHANGE_OVER if changing else _TROT
        wanted, leaving, self.cast = cast_of(position), self.cast, {}
        for role, (look, stance) in wanted.items():
            if role in leaving and (leaving[role].look.name in ("", look.name) or position.ending):
                pawn, sets_off = leaving.pop(role), start
            else:
                pawn = self.enter(look)
                sets_off = start + (0.25 + 0.03 * role.number if changing else 0.1)
            _send(pawn, stance, sets_off, pace)
            self.cast[role], pawn.new_look = pawn, (pawn.end if position.ending else self.now, look)
        for role, pawn in leaving.items():
            _send(pawn, Stance(DOORS[role.side], Pose.STAND), start, pace)
        self.position, self.in_play = position, False
        self._return_ball(ball_of(position), start)
        self.set_at = max(self.ball.end, *(pawn.end for pawn in self.cast.values()))

    def enter(self, look: Outfit) -> Track:
        """A pawn who has been out of sight in the dugout."""
        self.plan.pawns.append(Track(Stance(DOORS[look.side], Pose.STAND), look))
        return self.plan.pawns[-1]

    def _return_ball(self, target: Stance, start: float) -> None:
        ball, start = self.ball, max(start, self.ball.end)
        if target.pose is Pose.GONE:
            ball.go(ball.last._replace(pose=Pose.GONE), start, start)
        elif ball.last.pose is Pose.GONE:  # the pitcher is given a new one
            start = max(start, self.fielder(PITCHER).end)
            ball.go(target, start, start + 0.01, Pose.GONE)
        elif ball.last != target:
            ends = start + min(self.throw_time(target.spot), 0.36)
            taken = self.fielder(self.position.ball_is_for).end
            arc = min(abs(target.spot - ball.last.spot) / 6, 40)
            if taken > ends + 0.25 and target.pose is Pose.BALL:  # it lies there for him
                ball.go(target._replace(height=0), start, ends + 0.15, Pose.TOSSED, arc, 2)
                ball.go(target, taken - 0.1, taken)
            else:
                ball.go(target, start, max(ends, taken), Pose.TOSSED, arc)


def _send(pawn: Track, target: Stance, start: float, pace: tuple[float, float]) -> None:
    if pawn.last == target:
        return
    start, distance, (speed, longest) = (
        max(start, pawn.end),
        abs(target.spot - pawn.last.spot),
        pace,
    )
    if distance < 1:
        pawn.go(target, start, start)
        return
    gait = Pose.SLUMP if pawn.last.pose is Pose.SLUMP else Pose.WALK
    if pawn.last.pose is target.pose is Pose.CROUCH:  # the catcher shuffles back
        pawn.go(target, start, start + 0.2)
        return
    if target.pose is Pose.RUN or (gait is Pose.WALK and pace is _CHANGE_OVER):
        gait = Pose.RUN
    end = start + min(0.16 + distance / speed, longest)
    if pace is _TROT and start < _OVER_BY < end:
        end = max(_OVER_BY, start + distance / _SPRINT)
    pawn.run(target, start, end, gait)
