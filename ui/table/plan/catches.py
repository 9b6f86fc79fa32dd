"""Balls in play on which somebody is out, or should have been."""

from collections.abc import Sequence
from typing import Final

from engine.core.events import BATTERS_BOX, Flight, Play, PlayKind
from ui.art.poses import Pose
from ui.sound.cues import Noise
from ui.table.plan import surprises
from ui.table.plan.ground import (
    BASES,
    CATCHER,
    FENCE,
    HOME,
    INFIELDERS,
    OUTFIELDERS,
    PITCHER,
    SHORTSTOP,
    Spot,
    bearing_of,
    between,
    spot,
)
from ui.table.plan.pitching import FOLLOW_THROUGH, put_in_play
from ui.table.plan.places import LOW, OVERHEAD, facing
from ui.table.plan.plan import Show
from ui.table.plan.planner import Planner
from ui.table.plan.running import put_out, race
from ui.table.plan.snapshot import Contact, Wait
from ui.table.plan.tracks import Grip, Stance, Track

_HANG_TIME: Final = 0.95
_GAPE: Final = 0.45  # for so long a batter cannot believe how little he has hit it
# Where the dice do not say how well the ball was struck, each has so many chances.
_CONTACTS: Final = {Contact.FEEBLE: 1, Contact.ORDINARY: 12, Contact.ROBBED: 2}
# By who fields it: where a bunt or a dribbler stops.
_IN_FRONT: Final = {CATCHER: HOME + 10 - 50j, 5: HOME - 170 - 104j, 3: HOME + 90 - 104j}
_BEFORE_THE_MOUND: Final = HOME - 20 - 84j


def fielded(planner: Planner, play: Play) -> None:
    """Any ball in play on which somebody is out."""
    contact = planner.contact
    if play.fielder or planner.position.pending.wait is Wait.TO_FIELDER:
        contact = Contact.ORDINARY
    elif contact is Contact.UNSAID:
        (contact,) = planner.luck.choices(list(_CONTACTS), list(_CONTACTS.values()))
    flight = play.flight or _likely_flight(planner, play, contact)
    others = [move for move in play.moves if move.end > move.start > BATTERS_BOX]
    dribbler = flight == "grounder" and contact is Contact.FEEBLE and not others
    gapes = _GAPE if dribbler else FOLLOW_THROUGH
    start = put_in_play(planner, flight == "bunt", gapes)
    if flight == "bunt" or dribbler:
        number, time = _tapped(planner, play, start, flight == "bunt")
        race(planner, play.moves, start + gapes, number, time)
    elif flight == "grounder":
        number, time = _ground_ball(planner, play, start, contact is Contact.ROBBED)
        race(planner, play.moves, start + FOLLOW_THROUGH, number, time)
    elif others:
        number = _fielder(planner, play, OUTFIELDERS)
        time = catch(planner, number, _beside(planner, number, 70), start, flight == "liner")
        race(planner, others, time, number, time, others[0].end)
    elif contact is Contact.ROBBED:
        _robbery(planner, start, flight == "liner")
    elif flight == "liner":
        number = _fielder(planner, play, INFIELDERS)
        catch(planner, number, _beside(planner, number, 30), start, liner=True)
    else:
        likely = (PITCHER,) if contact is Contact.FEEBLE else (*OUTFIELDERS, 7, 9, 4, SHORTSTOP)
        number = _fielder(planner, play, likely)
        catch(planner, number, _beside(planner, number, 70), start)


def catch(planner: Planner, number: int, place: Spot, start: float, liner: bool = False) -> float:
    """The fielder gets under it, and the batter is out on the fly. Says when."""
    fielder, risen = planner.fielder(number), planner.ball.last.height > OVERHEAD
    time = start + (0.42 if liner else _HANG_TIME * (0.65 if risen else 1))
    pose = Pose.CATCH if liner else Pose.REACH
    fielder.run(Stance(place, pose, 0, facing(place, HOME)), start + 0.08, time - 0.2)
    fielder.act(pose, time, 0.45)
    arc = 6 if liner else 90 if risen else 120 if number == PITCHER else 290
    _caught(planner, fielder, start, time, arc)
    if number in OUTFIELDERS and not liner:
        surprises.pigeon_dodges(planner, start, time)
    return time


def _robbery(planner: Planner, start: float, liner: bool) -> None:
    """A hit is taken away: by a dive, a leap, or a leap at the fence."""
    number = planner.luck.choice(INFIELDERS if liner else OUTFIELDERS)
    fielder, time = planner.fielder(number), start + (0.5 if liner else 1.05)
    if planner.luck.random() < 0.55:
        inwards = fielder.last.spot + facing(fielder.last.spot, HOME) * 110 + 14j
        place = _beside(planner, number, 60) if liner or number == 8 else inwards
        dive(planner, fielder, place, start + 0.08, time)
        fielder.act(Pose.DIVE, fielder.end, 0.3)
        arc = 8 if liner else 150
    else:
        place = fielder.last.spot
        if not liner:
            place = spot(bearing_of(place) + planner.luck.choice((-4, 4)), FENCE - 8)
            fielder.run(Stance(place, Pose.READY), start + 0.08, time - 0.22)
        landing = Stance(place, Pose.REACH, 0, facing(place, HOME))
        fielder.go(landing, time - 0.22, time + 0.26, Pose.LEAP, 56)
        arc = 10 if liner else 270
    fielder.jump_for_joy(fielder.end + 0.05, 0.35)
    _caught(planner, fielder, start, time, arc)


def dive(planner: Planner, fielder: Track, place: Spot, start: float, time: float) -> None:
    """He is at full stretch at `time`, and slides on to the place."""
    source = fielder.at(start).spot
    way, leaps = facing(source, place), max(time - 0.2, start)
    if leaps > start + 0.1:
        fielder.run(Stance(between(source, place, 0.5), Pose.RUN, 0, way), start, leaps)
    fielder.go(Stance(place, Pose.DIVE, 0, way), leaps, time + 0.12, arc=20)
    planner.show(Show.DUST, time + 0.1, 0.45, place)
    planner.sound(Noise.SLIDE, time + 0.05, place)


def _caught(planner: Planner, fielder: Track, start: float, time: float, arc: float) -> None:
    planner.ball.go(Grip(fielder), start, time, arc=arc)
    planner.ball.stay_until(max(time + 0.45, fielder.end - 0.2))
    planner.smack(time)
    sets_off = start + FOLLOW_THROUGH
    part_way = between(HOME, BASES[1], min((time - sets_off) * 0.75, 0.6))
    planner.batter.run(Stance(part_way, Pose.STAND), sets_off, time)
    put_out(planner, planner.batter, time)
    planner.batter.act(Pose.SLUMP, time, 0.55)


def error(planner: Planner, play: Play) -> None:
    """The ball pops out of a glove, squirts away from it, or bounces off a cap."""
    start = put_in_play(planner)
    number, time = _ground_ball(planner, play, start)
    fielder = planner.fielder(number)
    place, (arc, hops) = fielder.last.spot, planner.luck.choice(((110, 2), (24, 4), (170, 1)))
    loose = planner.roomiest([place + way * 74 - 18j for way in (-1, 1)], number)
    way = facing(place, loose)
    if hops == 1:
        planner.ball.go(Stance(place, Pose.BALL, 80), start, time, Pose.BALL, 60, 2)
        planner.show(Show.IMPACT, time, 0.3, place, 80)
    planner.ball.go(Stance(loose + way * 26, Pose.BALL, LOW), time, time + 0.7, arc=arc, hops=hops)
    fielder.go(fielder.last._replace(pose=Pose.STUMBLE), time, time + 0.5, arc=12, hops=2)
    fielder.run(Stance(loose, Pose.SCOOP, 0, way), time + 0.55, time + 0.85)
    planner.ball.go(Grip(fielder), time + 0.9, time + 0.98, Pose.HELD)
    fielder.act(Pose.SLUMP, time + 1.0, 0.2)
    planner.sign(Show.ERROR, time + 0.25, fielder, 1.0)
    planner.sound(Noise.BONK, time)
    race(planner, play.moves, start + FOLLOW_THROUGH, number, time + 0.98)


def _likely_flight(planner: Planner, play: Play, contact: Contact) -> Flight:
    """A ground ball would force a runner off first, so one who stays put means a catch."""
    if planner.position.pending.wait is Wait.TO_FIELDER:
        return "fly" if planner.position.ball_is_for in OUTFIELDERS else "grounder"
    if play.kind in (PlayKind.DOUBLE_PLAY, PlayKind.FIELDERS_CHOICE):
        return "grounder"
    forced = bool(planner.position.bases[0])
    if contact is Contact.FEEBLE:
        return "fly" if forced else "grounder"
    flights: list[Flight] = ["fly", "fly", "fly", "liner"]
    if contact is Contact.ROBBED:
        flights = ["fly", "fly", "liner"]
    if not forced:
        flights += ["grounder"] * (1 if contact is Contact.ROBBED else 4)
    return planner.luck.choice(flights)


def _fielder(planner: Planner, play: Play, likely: Sequence[int]) -> int:
    if planner.position.pending.wait is Wait.TO_FIELDER:
        return play.fielder or planner.position.ball_is_for
    return play.fielder or planner.luck.choice(likely)


def _beside(planner: Planner, number: int, distance: float) -> Spot:
    """To one side of a fielder, whichever has more room, or either if both have plenty."""
    return planner.roomiest(
        [planner.fielder(number).last.spot + way * distance + 12j for way in (-1, 1)], number
    )


def _tapped(planner: Planner, play: Play, start: float, bunt: bool) -> tuple[int, float]:
    """A bunt, or a mighty swing that sends the ball a few feet. Says who picks it up, and when."""
    number = _fielder(planner, play, (PITCHER, 5) if bunt else (PITCHER, CATCHER, 5))
    fielder, place = planner.fielder(number), _IN_FRONT.get(number, _BEFORE_THE_MOUND)
    time = start + (0.66 if bunt else 0.95)
    if not bunt:
        planner.batter.act(Pose.MISS, start, 0.4)
    scooping = Stance(place, Pose.SCOOP, 0, facing(fielder.last.spot, place))
    fielder.run(scooping, start + (0.04 if bunt else 0.3), time - 0.1)
    planner.roll(Grip(fielder), start, time, 12 if bunt else 20, 2 if bunt else 6)
    planner.sound(Noise.GLOVE, time)
    return number, time


def _ground_ball(
    planner: Planner, play: Play, start: float, diving: bool = False
) -> tuple[int, float]:
    """Says who gets a glove to it, and when he is ready to throw."""
    # A runner from first would pass in front of the second baseman.
    likely = (5, SHORTSTOP) if planner.position.bases[0] else (4, 5, SHORTSTOP)
    number = _fielder(planner, play, likely)
    fielder, time = planner.fielder(number), start + 0.6
    if diving:
        dive(planner, fielder, _beside(planner, number, 64), start + 0.1, time)
    else:
        place = _IN_FRONT[CATCHER] if number == CATCHER else _beside(planner, number, 26) + 8j
        fielder.run(Stance(place, Pose.SCOOP, 0, facing(place, HOME)), start + 0.04, time - 0.12)
    arc, hops = planner.luck.choice(((14, 5), (30, 4), (64, 2)))
    planner.roll(Grip(fielder), start, time, arc, hops)
    planner.sound(Noise.GLOVE, time)
    return number, time + 0.2 if diving else time
