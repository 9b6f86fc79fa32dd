"""Where a snapshot puts everyone, and the ball."""

from collections.abc import Collection, Mapping, Sequence
from typing import Final, Literal, NamedTuple

from engine.core.bases import runners
from engine.core.events import BATTERS_BOX
from engine.core.teams import AWAY, Side
from ui.art.looks import PLAIN, UMPIRE, Look
from ui.art.people.postures import posture_of
from ui.art.people.skeleton import skeleton_of
from ui.art.poses import Gear, Pose
from ui.table.plan.ground import (
    BACKSTOP,
    BASES,
    BATTERS_SPOT,
    CATCHER,
    CUT_OFF,
    HOME,
    MITT,
    MOUND,
    OUTFIELDERS,
    PITCHER,
    SEATS,
    UMPIRES_SPOT,
    Spot,
    between,
    size_at,
    spot,
)
from ui.table.plan.snapshot import Ending, Snapshot, Wait
from ui.table.plan.tracks import FIGURE_SCALE, Grip, Outfit, Stance, Track

LOW, CHEST, OVERHEAD = 6.0, 38.0, 90.0  # heights of the ball
ON_THE_WAY: Final = 0.42  # how far a runner has got when he waits for the dice
COACHS_SEAT: Final = 2

# The positions in the order in which a squad fills them, so that people are easy to see.
_BEST_SEEN: Final = (1, 3, 5, 6, 4, 7, 9, 8, 2)
# After the game: a hero and four team-mates, and then where each pair shakes hands.
_HUDDLE: Final = (10j, -118 - 8j, 118 - 8j, -206 - 70j, 206 - 70j)
_HANDSHAKES: Final = (-326 - 160j, 326 - 160j, -150 - 236j, 150 - 236j)
_HALF_CIRCLE: Final = (62 + 0j, 176 - 24j, 276 - 76j, 340 - 150j, 170 - 220j)  # after a tie
_ARMS_LENGTH: Final = 33
_BATTERS_POSES: Final = {
    Wait.BUNT: Pose.BUNT,
    Wait.CONTACT: Pose.SWING,
    Wait.TO_FIELDER: Pose.FOLLOW_THROUGH,
    Wait.TO_GAP: Pose.FOLLOW_THROUGH,
}


class Role(NamedTuple):
    """Which pawn is which. Fielders go by position, and runners by base, with the batter at 0."""

    side: Side
    job: Literal["fielder", "runner", "bench", "umpire", "winner", "loser"]
    number: int


Cast = dict[Role, tuple[Outfit, Stance]]
THE_UMPIRE: Final = Role(AWAY, "umpire", 0)


def facing(source: Spot, target: Spot) -> int:
    return 1 if target.real >= source.real else -1


def cast_of(now: Snapshot) -> Cast:
    """Everyone who can be seen."""
    cast = _after_the_game(now, now.ending) if now.ending else _fielders(now) | _runners(now)
    for side in Side:
        busy = {outfit.who for role, (outfit, _) in cast.items() if role.side is side}
        cast |= _bench(now, side, busy)
    watching = Stance(UMPIRES_SPOT, Pose.STAND if now.ending else Pose.WATCH, 0, -1)
    return cast | {THE_UMPIRE: (Outfit(None, look=UMPIRE), watching)}


def ball_of(now: Snapshot, cast: Mapping[Role, Track]) -> Stance | Grip:
    if now.ending:
        return Stance(MOUND, Pose.GONE)
    return loose_ball(now) or Grip(cast[Role(now.batting.other, "fielder", now.ball_is_for)])


def on_the_bat(batter: Look) -> Stance:
    """Where this batter's swing meets the ball."""
    hands = skeleton_of(posture_of(Pose.SWING), batter.measures).near_arm.end
    barrel = (hands + 40) * FIGURE_SCALE
    return Stance(BATTERS_SPOT + barrel.real * size_at(BATTERS_SPOT), Pose.HANGING, -barrel.imag)


def loose_ball(now: Snapshot) -> Stance | None:
    """Where the ball is, if nobody has it."""
    match now.pending.wait:
        case Wait.PITCHED:
            return Stance(between(MOUND, MITT, 0.62), Pose.HANGING, 28)
        case Wait.CONTACT:
            return on_the_bat(now.look_of(now.batter.name) if now.batter else PLAIN)
        case Wait.TO_FIELDER if now.ball_is_for == CATCHER:
            return Stance(HOME + 20 - 30j, Pose.HANGING, 50)
        case Wait.TO_FIELDER:
            place = between(HOME, now.fielders[now.ball_is_for].place, 0.55)
            return Stance(place, Pose.HANGING, 220 if now.ball_is_for in OUTFIELDERS else 20)
        case Wait.TO_GAP:
            return Stance(spot((-14, 14)[now.whim % 2], 62), Pose.HANGING, 220)
        case Wait.LOOSE_BALL:
            return Stance(BACKSTOP, Pose.BALL, LOW)
    return None


def _outfit(now: Snapshot, side: Side, who: str, named: bool = False) -> Outfit:
    return Outfit(side, who, now.look_of(who), named=named)


def _bench(now: Snapshot, side: Side, busy: Collection[str]) -> Cast:
    """A ballplayer always has the same seat. Of those who share one, it is for the soonest up."""
    names, batters, _, _, coach = now.squads[side]
    up = now.batter.name if now.batter and side is now.batting else ""
    after = names.index(up) + 1 if up in names[:batters] else 0
    seated = {COACHS_SEAT: Outfit(side, look=coach)}
    for index in (*range(after, batters), *range(after), *range(batters, len(names))):
        if names[index] not in busy and index % COACHS_SEAT not in seated:
            seated[index % COACHS_SEAT] = _outfit(now, side, names[index])
    pose = Pose.ANXIOUS if now.tense else Pose.SIT
    if now.ending:
        pose = Pose.SIT if now.ending.winner is side.other else Pose.CLAP
    seats = SEATS[side]
    return {
        Role(side, "bench", seat): (outfit, Stance(seats[seat], pose, 0, facing(seats[0], HOME)))
        for seat, outfit in sorted(seated.items())
    }


def _fielders(now: Snapshot) -> Cast:
    cast, side, wait = {}, now.batting.other, now.pending.wait
    squad = now.squads[side]
    names = {number: fielder.name for number, fielder in now.fielders.items()}
    names[PITCHER] = names[PITCHER] or squad.pitcher
    spare = (name for name in squad.names if name not in names.values())
    standing = dict[int, str]()  # nobody is in two places, so team-mates stand in at the rest
    for number in _BEST_SEEN:
        elsewhere = names[number] in standing.values()
        standing[number] = next(spare) if elsewhere or not names[number] else names[number]
    for number, (place, name, lit) in now.fielders.items():
        pose = Pose.CROUCH if number == CATCHER else Pose.READY
        if number == now.ball_is_for:
            if wait in (Wait.RELAY, Wait.SENT):
                place, pose = CUT_OFF, Pose.HOLD
            elif wait is Wait.TAG_UP:
                place, pose = place + 40 + 10j, Pose.REACH
            elif wait is Wait.LOOSE_BALL:
                place, pose = between(place, BACKSTOP, 0.25), Pose.READY
            elif number == PITCHER and not loose_ball(now):
                pose = Pose.HOLD
        towards = 1 if pose is Pose.CROUCH else -1 if number == PITCHER else facing(place, HOME)
        known = bool(name) or (number == PITCHER and standing[number] in squad.people)
        outfit = _outfit(now, side, standing[number], known and (lit or number == PITCHER))
        if name != outfit.who:
            outfit = outfit._replace(stands_in_for=name)
        outfit = outfit._replace(gear=Gear.CATCHER if number == CATCHER else Gear.GLOVE, lit=lit)
        cast[Role(side, "fielder", number)] = outfit, Stance(place, pose, 0, towards)
    return cast


def _runners(now: Snapshot) -> Cast:
    cast, side, wait = {}, now.batting, now.pending.wait
    for base, runner in runners(now.bases):
        here, ahead = BASES[base : base + 2]
        stance = Stance(here, Pose.STAND, 0, facing(here, ahead))
        if base in now.running:
            stance = stance._replace(spot=between(here, ahead, ON_THE_WAY), pose=Pose.LEAD_OFF)
        behind = [each.name for each in (now.batter, *now.bases[: base - 1]) if each]
        outfit = _outfit(now, side, runner.name, True)._replace(ghost=runner.name in behind)
        cast[Role(side, "runner", base)] = outfit, stance
    if now.batter and wait not in (Wait.RELAY, Wait.SENT, Wait.TAG_UP):
        stance = Stance(BATTERS_SPOT, _BATTERS_POSES.get(wait, Pose.BAT))
        cast[Role(side, "runner", BATTERS_BOX)] = _outfit(now, side, now.batter.name, True), stance
    return cast


def _after_the_game(now: Snapshot, ending: Ending) -> Cast:
    """The winners gather at the plate, with people in the middle, and the losers shake hands."""
    if ending.winner is None:
        mirrored = [-offset.conjugate() for offset in _HALF_CIRCLE]
        return _huddle(now, Side.AWAY, mirrored) | _huddle(now, Side.HOME, _HALF_CIRCLE)
    winner, loser = ending.winner, ending.winner.other
    cast = _huddle(now, winner, _HUDDLE, ending.cup)
    for pair, offset in enumerate(_HANDSHAKES):
        middle, outwards = HOME + offset, facing(0, offset)
        for role, way in (
            (Role(winner, "winner", len(_HUDDLE) + pair), outwards),
            (Role(loser, "loser", pair), -outwards),
        ):
            place = middle - way * _ARMS_LENGTH * size_at(middle)
            outfit = _outfit(now, role.side, now.squads[role.side].names[role.number])
            cast[role] = outfit, Stance(place, Pose.SHAKE_HANDS, 0, way)
    return cast


def _huddle(now: Snapshot, side: Side, offsets: Sequence[complex], cup: bool = False) -> Cast:
    cast = {}
    for number, (offset, who) in enumerate(zip(offsets, now.squads[side].names, strict=False)):
        pose = Pose.LIFT_CUP if cup and not number else Pose.CHEER
        stance = Stance(HOME + offset, pose, 0, facing(offset, 0))
        cast[Role(side, "winner", number)] = _outfit(now, side, who), stance
    return cast
