"""A plan in the making, and the way back to rest from wherever a play leaves everyone."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Final

from engine.core.events import BATTERS_BOX
from engine.core.teams import Side
from ui.art.people.postures import COCK_TAKES
from ui.art.poses import Pose
from ui.sound.cues import Noise
from ui.table.plan.ground import BASES, DOORS, Spot
from ui.table.plan.places import THE_UMPIRE, Cast, Role, ball_of, cast_of, facing
from ui.table.plan.plan import Effect, Plan, Show
from ui.table.plan.routes import crowding, way_between
from ui.table.plan.snapshot import Contact, Snapshot
from ui.table.plan.tracks import BallTrack, Grip, Stance, Track, length_of

_HEAD_ROOM: Final = 112  # a sign's height over a child's feet
_THROW_SPEED: Final = 2600  # scene units a second, like the next four
_WALK, _JOG, _DASH, _SPRINT = 230, 560, 900, 1350
_LONGEST_TRIP, _LONGEST_CHANGE = 0.95, 1.6  # seconds, for those whom the game waits for
_HEAD_START: Final = 0.45  # for the next batter, if he has to come from out of sight
_QUEUE: Final = 0.1  # seconds between one and the next, through a door
_DUSTY_HOPS: Final = 5  # a ball that takes more is only trickling
_IN_VIEW: Final = 54
_CROUCHES: Final = (Pose.CROUCH, Pose.CROUCH_HIGH, Pose.CROUCH_LOW)


class Planner:
    """It holds the tracks so far. The other modules of this package each add a kind of action."""

    def __init__(
        self,
        before: Snapshot,
        after: Snapshot,
        luck: Random,
        dice_rest: float = 0,
        contact: Contact = Contact.UNSAID,
    ) -> None:
        self.position, self.after, self.luck, self.contact = before, after, luck, contact
        self.cast = {role: Track(at, outfit) for role, (outfit, at) in cast_of(before).items()}
        self.ball = BallTrack(ball_of(before, self.cast))
        self.plan = Plan(self.ball, list(self.cast.values()), dice_rest)
        self.dice_rest = dice_rest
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

    @property
    def umpire(self) -> Track:
        return self.cast[THE_UMPIRE]

    def bench(self, side: Side) -> list[Track]:
        """Those who are at their seats."""
        return [
            pawn
            for role, pawn in self.cast.items()
            if role[:2] == (side, "bench") and pawn not in self.plan.stragglers
        ]

    def roomiest(self, places: Sequence[Spot], number: int) -> Spot:
        """The best of these for a fielder: any that is clear of the bases and of everyone else."""
        taken = [pawn.last.spot for pawn in self.cast.values() if pawn is not self.fielder(number)]
        return max(
            self.luck.sample(places, len(places)),
            key=lambda place: min(_IN_VIEW, *(_apart(place, other) for other in (*taken, *BASES))),
        )

    def decide(self, time: float) -> None:
        """The eye knows this much of the result now."""
        self.now = self.plan.moment = max(self.now, time)

    def sound(self, noise: Noise, time: float, place: Spot | None = None) -> None:
        """It comes from wherever the ball then is, unless it is given a place."""
        self.plan.sounds.append((time, noise, place))

    def show(
        self, show: Show, start: float, seconds: float, place: Spot = 0j, height: float = 0
    ) -> None:
        self.plan.effects.append(Effect(show, start, seconds, place, height, self.position.batting))

    def sign(self, show: Show, start: float, pawn: Track, seconds: float = 0.85) -> None:
        """It goes along over the pawn's head."""
        height = _HEAD_ROOM + 60 * (pawn.outfit.look.measures.arms - 0.8)
        self.plan.effects.append(Effect(show, start, seconds, height=height, follows=pawn))

    def roll(self, target: Stance | Grip, start: float, end: float, arc: float, hops: int) -> None:
        """The ball bounces there, and kicks up dust each time."""
        self.ball.go(target, start, end, Pose.BALL, arc, hops)
        for hop in range(1, hops) if hops <= _DUSTY_HOPS else ():
            time = start + (end - start) * hop / hops
            self.show(Show.DUST, time, 0.3, self.ball.at(time).spot)
        self.sound(Noise.BOUNCE, start + (end - start) / hops)

    def smack(self, time: float) -> None:
        """The ball goes into a glove."""
        place, _, height, _ = self.ball.at(time)
        self.show(Show.IMPACT, time, 0.22, place, height)
        self.sound(Noise.GLOVE, time)

    def throw_time(self, target: Spot) -> float:
        return min(0.16 + abs(target - self.ball.last.spot) / _THROW_SPEED, 0.42)

    def throw(self, thrower: Track, receiver: Track, place: Spot, leaves: float) -> float:
        """The receiver gets to the place in time. Says when the ball does."""
        source, arrives = self.ball.last.spot, leaves + self.throw_time(place)
        self._let_go(thrower, place, leaves)
        waiting = Stance(place, Pose.CATCH, 0, facing(place, source))
        sets_off = min(max(receiver.end, self.now + 0.1, arrives - 0.7), leaves - 0.1)
        receiver.run(waiting, sets_off, min(sets_off + 0.6, arrives - 0.04))
        receiver.act(Pose.CATCH, arrives, 0.12)
        self.ball.go(Grip(receiver), leaves, arrives, Pose.THROWN, abs(place - source) / 20)
        self.smack(arrives)
        return arrives

    def _let_go(self, thrower: Track, towards: Spot, leaves: float) -> None:
        draws = max(leaves - COCK_TAKES, self.ball.end)
        thrower.act(Pose.COCK, draws, leaves - draws, facing(thrower.at(draws).spot, towards))
        thrower.act(Pose.THROW, leaves, 0.2)
        thrower.act(Pose.READY, leaves + 0.25)
        self.ball.go(Grip(thrower, bare=True), draws, min(draws + 0.06, leaves), Pose.HELD)

    def settle(self, position: Snapshot, start: float, over_by: float = 0) -> None:
        """Everyone goes to their place as soon as they are free, hurrying to be there in time."""
        changing = position.batting is not self.position.batting or bool(position.ending)
        deadline = start + (_LONGEST_CHANGE if changing else _LONGEST_TRIP)
        deadline = over_by if start < over_by < deadline and not changing else deadline
        wanted, leaving = cast_of(position), self.cast
        free_at = {pawn.last.spot: max(pawn.end, start) for pawn in leaving.values()}
        self.cast = _match(wanted, leaving)
        early = min(max(self.now - _HEAD_START, self.dice_rest), start)
        door_is_free = [start if changing else early] * len(DOORS)
        retiring = [(pawn, Stance(DOORS[role.side], Pose.STAND)) for role, pawn in leaving.items()]
        for pawn, _ in retiring:
            pawn.change_into(pawn.last_outfit._replace(named=False, lit=False), self.now)
        # Those with furthest to go come through the door first, and those for the bench last.
        for role in sorted(wanted, key=lambda role: -abs(wanted[role][1].spot - DOORS[role.side])):
            (outfit, stance), sets_off = wanted[role], start
            if role not in self.cast:
                self.cast[role] = Track(Stance(DOORS[role.side], Pose.STAND), outfit)
                self.plan.pawns.append(self.cast[role])
                sets_off = door_is_free[role.side]
                if role.job == "bench":
                    sets_off = max(sets_off, free_at.get(stance.spot, start)) + _QUEUE * 3
                door_is_free[role.side] = sets_off + _QUEUE
            pawn = self.cast[role]
            pawn.change_into(outfit, max(self.now, start))
            if role.job != "bench":
                self.plan.stragglers = [each for each in self.plan.stragglers if each is not pawn]
                in_file = changing and pawn.last.spot in DOORS  # so nobody may overtake
                due = sets_off + _distance(pawn, stance) / _DASH if in_file else deadline
                soonest = _distance(pawn, stance) / _DASH + max(sets_off, pawn.end)
                waits = _vacated(stance.spot, free_at) + 0.45 - soonest if changing else 0
                if waits > 0 and pawn.last.spot != stance.spot:  # for the other side's to leave
                    sets_off, due = max(sets_off, pawn.end) + waits, max(due, soonest + waits)
                send(pawn, stance, sets_off, due)
            elif pawn.last.spot in DOORS or pawn.last.spot == stance.spot:
                self._dismiss(pawn, stance, sets_off)
            else:
                retiring.append((pawn, stance))
        self._retire(retiring, start)
        self.cast = {role: self.cast[role] for role in wanted}
        self.position, self.in_play = position, False
        self._return_ball(ball_of(position, self.cast), start)
        waited_for = (pawn for role, pawn in self.cast.items() if role.job != "bench")
        self.set_at = max(self.ball.end, *(pawn.end for pawn in waited_for))

    def _retire(self, retiring: Sequence[tuple[Track, Stance]], start: float) -> None:
        """They leave the field in single file, the nearest first."""

        def passes_bench(pawn: Track) -> float:
            door = Stance(DOORS[pawn.outfit.side or 0], Pose.STAND)
            return max(start, pawn.end) + _distance(pawn, door) / _JOG

        latest = dict.fromkeys((*Side, None), 0.0)
        for pawn, target in sorted(retiring, key=lambda each: passes_bench(each[0])):
            dawdles = max(latest[pawn.outfit.side] + 2 * _QUEUE - passes_bench(pawn), 0)
            latest[pawn.outfit.side] = passes_bench(pawn) + dawdles
            self._dismiss(pawn, target, start, dawdles)

    def _dismiss(self, pawn: Track, target: Stance, start: float, dawdles: float = 0) -> None:
        if pawn.last != target:
            send(pawn, target, start, dawdles=dawdles)
            if pawn not in self.plan.stragglers:
                self.plan.stragglers.append(pawn)

    def _return_ball(self, target: Stance | Grip, start: float) -> None:
        ball, start = self.ball, max(start, self.ball.end)
        if target == ball.flights[-1].target:
            return
        if isinstance(target, Stance) and target.pose is Pose.GONE:
            ball.go(ball.at(start)._replace(pose=Pose.GONE), start, start, Pose.GONE)
        elif ball.last.pose is Pose.GONE:  # the pitcher is given a new one
            ball.go(target, start, start + 0.01, Pose.GONE)
        else:
            place = target.at(start + 0.4).spot if isinstance(target, Grip) else target.spot
            distance = abs(place - ball.at(start).spot)
            ends = start + 0.08 + min(distance / 2000, 0.4)
            if isinstance(target, Grip):  # it is lobbed, if he has yet to come on
                ends = max(ends, target.holder.end - 0.3)
            ball.go(target, start, ends, Pose.TOSSED, 20 + 70 * (ends - start - 0.2))


def _apart(one: Spot, other: Spot) -> float:
    """As they are seen: somebody a little way behind another is hidden by him."""
    return abs(complex((one - other).real, (one - other).imag / 2))


def _vacated(place: Spot, free_at: Mapping[Spot, float]) -> float:
    """When whoever is standing there, or next to it, will leave."""
    return max((time for spot, time in free_at.items() if crowding(place, spot) < 1), default=0)


def _match(wanted: Cast, leaving: dict[Role, Track]) -> dict[Role, Track]:
    """Those who are wanted and are here already. They are taken out of `leaving`.

    Somebody who bats for a whole side may be here twice, so anyone who can keeps his role.
    """
    found = {}
    for same_role in (True, False):
        for role, (outfit, _) in wanted.items():
            for old, pawn in leaving.items():
                same = pawn.outfit[:3] == outfit[:3] and (old == role or not same_role)
                if same and role not in found:
                    found[role] = leaving.pop(old)
                    break
    return found


def _distance(pawn: Track, target: Stance) -> float:
    return length_of([pawn.last.spot, *_corners(pawn.last.spot, target), target.spot])


def _corners(source: Spot, target: Stance) -> list[Spot]:
    """Somebody who comes to shake hands walks round the other's back, if he must."""
    way = way_between(source, target.spot)
    last = way[-1] if way else source
    if target.pose is Pose.SHAKE_HANDS and (last - target.spot).real * target.facing > 30:
        way.append(target.spot + (44j if last.imag > target.spot.imag else -44j))
    return way


def send(
    pawn: Track, target: Stance, start: float, deadline: float = float("inf"), dawdles: float = 0
) -> None:
    """As soon as he is free, at a pace that suits the distance."""
    if pawn.last == target:
        return
    start, source = max(start, pawn.end), pawn.last
    by, distance = _corners(source.spot, target), _distance(pawn, target)
    if distance < 1:
        pawn.go(target, start, start)
        return
    if target.pose is Pose.CROUCH and source.pose in _CROUCHES:
        pawn.go(target, start, start + 0.15)  # the catcher shuffles back
        return
    easy = min(distance / _WALK, 0.15 + distance / _JOG)
    seconds = max(min(easy, deadline - start), distance / _SPRINT) + dawdles
    gait = Pose.WALK if distance / seconds < 1.3 * _WALK else Pose.JOG
    pawn.run(target, start, start + seconds, Pose.TRUDGE if source.pose is Pose.SLUMP else gait, by)
