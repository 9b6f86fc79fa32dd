"""Hits: where each goes, and who chases it."""

from collections.abc import Sequence
from typing import Final

from engine.core.events import HIT_BASES, Flight, Play
from ui.art.poses import Pose
from ui.sound.cues import Noise
from ui.table.plan import surprises
from ui.table.plan.catches import dive
from ui.table.plan.celebrations import celebrate
from ui.table.plan.ground import (
    BASES,
    CATCHER,
    CUT_OFF,
    FENCE,
    HOME,
    INFIELDERS,
    OUTFIELDERS,
    PITCHER,
    SHORTSTOP,
    Spot,
    bearing_of,
    between,
    feet_of,
    size_at,
    spot,
)
from ui.table.plan.pitching import FOLLOW_THROUGH, put_in_play
from ui.table.plan.places import LOW, OVERHEAD, facing
from ui.table.plan.plan import Show
from ui.table.plan.planner import Planner, send
from ui.table.plan.running import TRANSFER, arrive, race
from ui.table.plan.snapshot import Wait
from ui.table.plan.tracks import Grip, Stance

# By the bases that a hit is worth: likely bearings, and the feet at which it lands and stops.
# None goes to the right-field corner, which a chart may cover.
_HITS: Final = {
    1: ((-23, -7, 7, 23), 146, 168),
    2: ((-12, 16, 16, -38), 190, FENCE - 9),
    3: ((-14, 18, -39), 200, FENCE - 6),
}
_FLIGHTS: Final[tuple[Flight, ...]] = ("grounder", "liner", "fly")
_ROOMY: Final = 80  # as far from anybody as a hit needs to be
_LOOKING_UP: Final = 0.75  # nobody scores on a home run until the camera is back
_CHASE: Final = 420  # scene units a second
_TROT: Final = 0.68  # seconds a base, after a home run
# Home runs: how high, for how long, and whether it only just beats a leap.
_HOMERS: Final = ((780, 1.45, False), (470, 1.15, False), (620, 1.3, True))
# Where team-mates wait, about the plate. None is in front of the batter.
_WELCOME: Final = (244 - 56j, 146 - 14j, 74 - 84j, -150 + 16j)


def hit(planner: Planner, play: Play) -> None:
    """It is through on the ground past a dive, lined over a leap, or dropped in."""
    bases, start, ball = HIT_BASES[play.kind], put_in_play(planner), planner.ball
    lands, stops = _where_nobody_is(planner, play, bases)
    risen, down = ball.last.height > OVERHEAD, start + 0.42 + 0.14 * bases
    flight = play.flight or ("fly" if risen else planner.luck.choice(_FLIGHTS))
    if flight == "grounder":
        planner.roll(Stance(lands, Pose.BALL), start, down, 24, 4)
    else:
        arc = 40 if risen else 70 if flight == "liner" else 130 + 40 * bases
        ball.go(Stance(lands, Pose.BALL), start, down, arc=arc)
    planner.show(Show.DUST, down, 0.35, lands)
    planner.sound(Noise.BOUNCE, down)
    picked_up = down + 0.28 + 0.06 * bases
    ball.go(Stance(stops, Pose.BALL, LOW), down, picked_up - 0.06, arc=34, hops=bases + 1)
    number = play.fielder or _nearest(planner, OUTFIELDERS, stops)
    chaser, sets_off = planner.fielder(number), down - 0.35
    if number not in OUTFIELDERS:  # it has just got past him
        lunge = between(chaser.last.spot, lands, 0.2)
        dive(planner, chaser, lunge, start + 0.1, start + 0.28)
        sets_off = max(start + 0.45, down - 0.12)
    elif flight != "fly":
        _just_miss(planner, lands, start, down, flight == "grounder")
    way = facing(chaser.last.spot, stops)
    beside = stops - way * 24 * size_at(stops) + 2j
    sets_off = max(sets_off, picked_up - 0.2 - abs(beside - chaser.last.spot) / _CHASE)
    chaser.run(Stance(beside, Pose.SCOOP, 0, way), sets_off, picked_up - 0.06)
    ball.go(Grip(chaser), picked_up - 0.03, picked_up + 0.03, Pose.HELD)
    relayed = planner.after.pending.wait is Wait.RELAY and number != SHORTSTOP
    if relayed:
        planner.throw(chaser, planner.fielder(SHORTSTOP), CUT_OFF, picked_up + TRANSFER)
    batter, late_to = planner.batter, 0 if relayed else max(bases, 2)
    race(planner, play.moves, start + FOLLOW_THROUGH, number, picked_up, late_to)
    if not play.moves[-1].out:
        surprises.cap_flies_off(planner, batter, start + 0.4, batter.end - 0.2)
        if not play.moves[-1].scores:
            batter.act(Pose.CHEER, batter.end, 0.3)
    for seat, mate in enumerate(planner.bench(planner.position.batting)):
        mate.jump_for_joy(down + 0.07 * seat, 0.7)


def _just_miss(planner: Planner, lands: Spot, start: float, down: float, low: bool) -> None:
    """The infielder who is nearest to the ball's line dives or leaps, and it is by him."""
    number = _nearest(planner, INFIELDERS, between(HOME, lands, 0.85))
    fielder, time = planner.fielder(number), start + (down - start) * 0.8
    place = fielder.last.spot
    if low:
        lunge = place + facing(place, lands) * 22 - 4j
        dive(planner, fielder, lunge, time - 0.2, time)
    else:
        fielder.go(fielder.last, time - 0.2, time + 0.2, Pose.LEAP, 36)


def home_run(planner: Planner, play: Play) -> None:
    start, ball = put_in_play(planner), planner.ball
    bearing = _bearing(planner, play, (-22, -12, 14, 21))
    arc, seconds, only_just = planner.luck.choice(_HOMERS)
    over = start + (seconds * 0.75 if ball.last.height > OVERHEAD else seconds)
    seats = spot(bearing, FENCE + 22)
    ball.go(Stance(seats, Pose.GONE, 110), start, over, Pose.BALL, arc)
    planner.show(Show.INTO_THE_SEATS, over, 1.2, seats, 110)
    wall = spot(bearing, FENCE - 8)
    number = play.fielder if play.fielder in OUTFIELDERS else _nearest(planner, OUTFIELDERS, wall)
    chaser = planner.fielder(number)
    chaser.run(Stance(wall, Pose.REACH), start + 0.1, over - 0.25)
    if only_just:
        chaser.go(chaser.last, over - 0.25, over + 0.2, Pose.LEAP, 46)
    for beaten in {number, play.fielder or PITCHER, PITCHER} - {CATCHER}:
        planner.fielder(beaten).act(Pose.SLUMP, over + 0.2, 1.5)
    planner.decide(over - 0.05)
    planner.show(Show.OVATION, over, 2.3)
    planner.show(Show.CONFETTI, over, 1.9)
    sets_off, batter = start + FOLLOW_THROUGH, planner.batter
    places = iter(_WELCOME)
    for move in play.moves:
        home = max(
            sets_off + _TROT * (move.end - move.start), over + _LOOKING_UP + 0.3 * (3 - move.start)
        )
        arrive(planner, move, sets_off, home, Pose.TROT, aside=next(places) if move.start else 0)
    touches = max(planner.plan.runs)
    celebrate(batter, touches, 0.7)
    for mate, offset in zip(planner.bench(planner.position.batting), places, strict=False):
        mate.jump_for_joy(over, 0.5)
        meeting = Stance(HOME + offset, Pose.CHEER, 0, facing(offset, 0))
        send(mate, meeting, touches - 1.2, touches - 0.2)
        mate.jump_for_joy(mate.end, max(touches + 0.7 - mate.end, 0.3))
    catcher = planner.fielder(CATCHER)
    catcher.run(Stance(HOME + 290 + 56j, Pose.SLUMP, 0, -1), over + 0.1, over + 0.7, Pose.TRUDGE)
    catcher.act(Pose.SLUMP, touches + 0.7)
    planner.now = touches + 0.7


def _nearest(planner: Planner, numbers: Sequence[int], place: Spot) -> int:
    return min(numbers, key=lambda number: abs(planner.fielder(number).last.spot - place))


def _bearing(planner: Planner, play: Play, likely: Sequence[float]) -> float:
    """A ball that is already on its way keeps to its line, near enough."""
    if play.fielder:
        named = (
            0 if play.fielder == CATCHER else bearing_of(planner.fielder(play.fielder).last.spot)
        )
        return max(min(named, 38), -38)
    if planner.position.pending.wait is Wait.TO_GAP:
        return bearing_of(planner.ball.last.spot)
    return planner.luck.choice(likely)


def _where_nobody_is(planner: Planner, play: Play, bases: int) -> tuple[Spot, Spot]:
    """Where a hit lands, and where it stops. One to a named fielder gets past that fielder."""
    likely, lands, stops = _HITS[bases]
    bearing, beyond = _bearing(planner, play, likely), float(stops - lands)
    reach, swerves = float(lands), (0, -4, 4, -8, 8, -12, 12)
    if play.fielder:
        swerves = (-9, 9, -13, 13, -20, 20, 26)
    if play.fielder and play.fielder not in OUTFIELDERS:
        depth = max(feet_of(planner.fielder(play.fielder).last.spot).imag, 0)
        reach, beyond = depth + 26 + 8 * bases, 14.0 * bases
        if bases > 1:  # well past second base
            beyond = max(beyond, 165 - reach)
    taken = [*(fielder.place for fielder in planner.position.fielders.values()), *BASES]

    def path(line: float) -> tuple[Spot, Spot]:
        drift = -9 * facing(0, line) if bases == 3 else 0  # a triple rattles along the wall
        return spot(line, reach), spot(line + drift, reach + beyond)

    def room(places: tuple[Spot, Spot]) -> float:
        return min(_ROOMY, *(abs(place - other) for place in places for other in taken))

    return max(
        (path(bearing + swerve) for swerve in swerves if abs(bearing + swerve) < 43), key=room
    )
