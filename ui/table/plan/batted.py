"""Balls in play: where each goes, and who gets to it."""

from collections.abc import Sequence
from typing import Final

from engine.core.events import BATTERS_BOX, HIT_BASES, Flight, Play, PlayKind
from ui.art.poses import Pose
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
    spot,
)
from ui.table.plan.pitching import FOLLOW_THROUGH, put_in_play
from ui.table.plan.planner import Planner
from ui.table.plan.running import TRANSFER, arrive, put_out, race
from ui.table.plan.snapshot import CHEST, LOW, OVERHEAD, Wait, facing
from ui.table.plan.tracks import Show, Stance

# By the bases that a hit is worth: likely bearings, and the feet at which it lands and stops.
_HITS: Final = {
    1: ((-23, -8, 8, 23), 146, 166),
    2: ((-15, 15, -40, 40), 186, FENCE - 9),
    3: ((-41, 41, 41), 200, FENCE - 6),
}
_ROOMY: Final = 55  # as far from anybody as a hit needs to be
_HANG_TIME: Final = 0.9
_TROT: Final = 0.68  # seconds a base, after a home run


def fielded(planner: Planner, play: Play) -> None:
    """Any ball in play on which somebody is out."""
    flight = play.flight or _likely_flight(planner, play)
    start = put_in_play(planner, flight == "bunt")
    if flight in ("grounder", "bunt"):
        fielder, time = _ground_ball(planner, play, start, flight == "bunt")
        race(planner, play.moves, start + FOLLOW_THROUGH, fielder, time)
        return
    choices = INFIELDERS if flight == "liner" else (*OUTFIELDERS, 7, 9, 7, 9, 4, SHORTSTOP)
    others = [move for move in play.moves if move.end > move.start > BATTERS_BOX]
    fielder = _fielder(planner, play, OUTFIELDERS if others else choices)
    place = planner.fielder(fielder).last.spot
    place += planner.luck.choice((-1, 1)) * (34 if flight == "liner" else 80) + 10j
    time = catch(planner, fielder, place, start, flight == "liner")
    if others:
        race(planner, others, time, fielder, time, others[0].end)


def catch(planner: Planner, number: int, place: Spot, start: float, liner: bool = False) -> float:
    """The batter is out on the fly. Says when."""
    fielder, risen = planner.fielder(number), planner.ball.last.height > OVERHEAD
    time = start + (0.42 if liner else _HANG_TIME * (0.65 if risen else 1))
    arc = 6 if liner else 90 if risen else 250 if number in OUTFIELDERS else 300
    planner.ball.go(Stance(place, Pose.BALL, OVERHEAD), start, time, arc=arc)
    planner.ball.go(planner.ball.last, time, time + 0.45)
    fielder.run(Stance(place, Pose.REACH, 0, facing(place, HOME)), start + 0.08, time - 0.14)
    fielder.act(Pose.REACH, time, 0.45)
    planner.show(Show.IMPACT, time, 0.25, place, OVERHEAD)
    planner.sound("glove", time)
    part_way = between(HOME, BASES[1], 0.18 if liner else 0.55)
    planner.batter.run(Stance(part_way, Pose.STAND), start + FOLLOW_THROUGH, time)
    put_out(planner, planner.batter, time)
    planner.batter.act(Pose.SLUMP, time, 0.55)
    return time


def error(planner: Planner, play: Play) -> None:
    """The ball pops out of a glove and rolls away."""
    start = put_in_play(planner)
    number, time = _ground_ball(planner, play, start, False)
    fielder, place = planner.fielder(number), planner.ball.last.spot
    loose = place + facing(HOME, place) * 84 - 26j
    planner.ball.go(Stance(loose, Pose.BALL), time, time + 0.7, arc=110, hops=2)
    fielder.go(fielder.last._replace(pose=Pose.STUMBLE), time, time + 0.5, arc=12, hops=2)
    fielder.run(Stance(loose, Pose.SCOOP), time + 0.55, time + 0.9)
    fielder.act(Pose.SLUMP, time + 1.0, 0.2)
    planner.sign(Show.ERROR, time + 0.25, fielder, 1.0)
    planner.sound("bonk", time)
    planner.ball.go(planner.ball.last, time + 0.7, time + 1.0)
    race(planner, play.moves, start + 0.2, number, time + 0.9)


def hit(planner: Planner, play: Play) -> None:
    bases, start = HIT_BASES[play.kind], put_in_play(planner)
    lands, stops = _where_nobody_is(planner, play, bases)
    down, ball = start + 0.42 + 0.14 * bases, planner.ball
    if play.flight == "grounder":
        planner.roll(Stance(lands, Pose.BALL), start, down, 30, 4)
    else:
        arc = 40 if play.flight == "liner" or ball.last.height > OVERHEAD else 60 + 40 * bases
        ball.go(Stance(lands, Pose.BALL), start, down, arc=arc)
    planner.show(Show.DUST, down, 0.35, lands)
    planner.sound("bounce", down)
    picked_up = down + 0.28 + 0.06 * bases
    ball.go(Stance(stops, Pose.BALL), down, picked_up - 0.06, arc=34, hops=bases + 1)
    number = play.fielder or _nearest(planner, OUTFIELDERS, stops)
    chaser, sets_off = planner.fielder(number), down - 0.25
    if number not in OUTFIELDERS:  # it has just got past him
        lunge = between(chaser.last.spot, lands, 0.2)
        chaser.go(
            Stance(lunge, Pose.DIVE, 0, facing(lunge, lands)), start + 0.1, start + 0.4, arc=14
        )
        sets_off = max(start + 0.45, down - 0.12)
    chaser.run(Stance(stops, Pose.SCOOP, 0, facing(stops, HOME)), sets_off, picked_up)
    ball.go(Stance(stops, Pose.BALL, CHEST), picked_up, picked_up + TRANSFER / 2)
    planner.sound("applause", down + 0.1)
    relayed = planner.after.pending.wait is Wait.RELAY and number != SHORTSTOP
    if relayed:
        planner.throw(chaser, planner.fielder(SHORTSTOP), CUT_OFF, picked_up + TRANSFER)
    race(
        planner,
        play.moves,
        start + FOLLOW_THROUGH,
        number,
        picked_up,
        0 if relayed else max(bases, 2),
    )
    _applaud(planner, planner.now)


def home_run(planner: Planner, play: Play) -> None:
    start, ball = put_in_play(planner), planner.ball
    bearing = _bearing(planner, play, (-41, -38, 38, 41))
    over = start + (0.9 if ball.last.height > OVERHEAD else 1.25)
    seats = spot(bearing, FENCE + 22)
    ball.go(Stance(seats, Pose.GONE, 84), start, over, Pose.BALL, 250)
    planner.show(Show.INTO_THE_SEATS, over, 1.2, seats, 84)
    wall = spot(bearing, FENCE - 8)
    number = play.fielder if play.fielder in OUTFIELDERS else _nearest(planner, OUTFIELDERS, wall)
    chaser = planner.fielder(number)
    chaser.run(Stance(wall, Pose.REACH), start + 0.1, over - 0.3)
    chaser.go(chaser.last, over - 0.3, over + 0.1, arc=34)
    for beaten in {number, play.fielder or PITCHER, PITCHER}:
        planner.fielder(beaten).act(Pose.SLUMP, over + 0.1, 1.5)
    planner.decide(over - 0.05)
    planner.sound("roar", over - 0.05)
    planner.show(Show.OVATION, over, 2.3)
    planner.show(Show.CONFETTI, over, 1.9)
    for move in play.moves:
        home = start + FOLLOW_THROUGH + _TROT * (move.end - move.start)
        arrive(
            planner, move, start + FOLLOW_THROUGH, max(home, over + 0.1 + 0.3 * (3 - move.start))
        )
    touches = start + FOLLOW_THROUGH + _TROT * 4
    planner.batter.jump_for_joy(touches, 0.7)
    places = (-62 + 14j, 62 + 14j, -44 - 40j, 44 - 40j)
    for mate, offset in zip(planner.bench(planner.position.batting), places, strict=True):
        mate.jump_for_joy(over, 0.5)
        meeting = Stance(HOME + offset, Pose.CHEER, 0, facing(offset, 0))
        mate.run(meeting, touches - 0.75, touches - 0.1, Pose.CHEER)
        mate.jump_for_joy(touches - 0.1 + abs(offset.imag) / 400, 0.7)
    catcher = planner.fielder(CATCHER)
    catcher.run(Stance(HOME + 150 + 44j, Pose.SLUMP), over + 0.2, over + 0.7, Pose.SLUMP)
    catcher.act(Pose.SLUMP, touches + 0.7)
    planner.now = touches + 0.7


def _applaud(planner: Planner, time: float) -> None:
    for seat, mate in enumerate(planner.bench(planner.position.batting)):
        mate.jump_for_joy(time + 0.04 * seat, 0.4)


def _likely_flight(planner: Planner, play: Play) -> Flight:
    """A ground ball would force a runner off first, so one who stays put means a catch."""
    if planner.position.pending.wait is Wait.TO_FIELDER:
        return "fly" if planner.position.ball_is_for in OUTFIELDERS else "grounder"
    if play.kind in (PlayKind.DOUBLE_PLAY, PlayKind.FIELDERS_CHOICE):
        return "grounder"
    flights: list[Flight] = ["fly", "fly", "fly", "liner"]
    if not planner.position.bases[0]:
        flights += ["grounder"] * 4
    return planner.luck.choice(flights)


def _fielder(planner: Planner, play: Play, likely: Sequence[int]) -> int:
    if planner.position.pending.wait is Wait.TO_FIELDER:
        return play.fielder or planner.position.ball_is_for
    return play.fielder or planner.luck.choice(likely)


def _nearest(planner: Planner, numbers: Sequence[int], place: Spot) -> int:
    return min(numbers, key=lambda number: abs(planner.fielder(number).last.spot - place))


def _ground_ball(planner: Planner, play: Play, start: float, bunt: bool) -> tuple[int, float]:
    """Says who gets a glove to it, and when."""
    # A runner from first would pass in front of the second baseman.
    likely = (5, SHORTSTOP) if planner.position.bases[0] else (4, 5, SHORTSTOP)
    number = _fielder(planner, play, (PITCHER, 5) if bunt else likely)
    fielder = planner.fielder(number)
    if number == CATCHER:
        place = HOME + 70 - 62j
    elif bunt:
        place = HOME + (-64 - 84j if number == 5 else -22 - 92j)
    else:
        place = between(fielder.last.spot, HOME, 0.1)
        place += facing(place, HOME) * planner.luck.uniform(16, 34)
    time = start + (0.66 if bunt else 0.6)
    planner.roll(Stance(place, Pose.BALL, LOW), start, time, 12 if bunt else 34, 2 if bunt else 4)
    fielder.run(Stance(place, Pose.SCOOP, 0, facing(place, HOME)), start + 0.04, time - 0.1)
    planner.sound("glove", time)
    return number, time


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
    taken = [*(fielder.place for fielder in planner.position.fielders.values()), *BASES]

    def path(line: float) -> tuple[Spot, Spot]:
        drift = -9 * facing(0, line) * (bases == 3)  # a triple rattles along the wall
        return spot(line, reach), spot(line + drift, reach + beyond)

    def room(places: tuple[Spot, Spot]) -> float:
        return min(_ROOMY, *(abs(place - other) for place in places for other in taken))

    return max(
        (path(bearing + swerve) for swerve in swerves if abs(bearing + swerve) < 43), key=room
    )
