"""From the wind-up to the plate."""

from typing import Final

from engine.core.count import BALLS_FOR_WALK, STRIKES_FOR_OUT
from engine.core.events import Pitch
from ui.art.people.postures import SWING_TAKES, WIND_UP_TAKES
from ui.art.poses import Pose
from ui.sound.cues import Noise
from ui.table.plan import surprises
from ui.table.plan.ground import BACKSTOP, BATTERS_SPOT, CATCHER, HOME, MITT, PITCHER, between
from ui.table.plan.places import CHEST, LOW, on_the_bat
from ui.table.plan.plan import Effect, Show
from ui.table.plan.planner import Planner
from ui.table.plan.snapshot import Wait
from ui.table.plan.tracks import Grip, Stance

FOLLOW_THROUGH: Final = 0.16  # before the batter sets off
_ZONE: Final = 27  # the height of its middle
_FLIGHT: Final = 0.19
_CALL: Final = HOME + 96 - 70j  # where a ball or a strike is signalled
# A ball is wide, high or in the dirt: how far the catcher moves for it, and how he takes it.
_MISSES: Final = (
    (76, Pose.CROUCH),
    (92, Pose.CROUCH),
    (20, Pose.CROUCH_HIGH),
    (70, Pose.CROUCH_LOW),
)


def wind_up(planner: Planner) -> float:
    """It is done while the dice tumble, since it gives nothing away. Says when the ball leaves."""
    pitcher = planner.fielder(PITCHER)
    leaves = max(planner.now - _FLIGHT, planner.set_at + WIND_UP_TAKES)
    start = leaves - WIND_UP_TAKES
    pitcher.act(Pose.WIND_UP, start, WIND_UP_TAKES)
    planner.ball.go(Grip(pitcher, bare=True), start, start + 0.08, Pose.HELD)
    return leaves


def deliver(planner: Planner, target: Stance | None = None, arc: float = 6) -> float:
    """Says when the pitch arrives: in the catcher's mitt, unless it has another target."""
    if planner.position.pending.wait is Wait.PITCHED:
        leaves, arrives = planner.now, planner.now + _FLIGHT * 0.7
    else:
        leaves = wind_up(planner)
        arrives = leaves + _FLIGHT
        planner.fielder(PITCHER).act(Pose.THROW, leaves, _FLIGHT)
        planner.fielder(PITCHER).act(Pose.READY, arrives + 0.02)
    planner.ball.go(target or Grip(planner.fielder(CATCHER)), leaves, arrives, Pose.PITCHED, arc)
    planner.now, planner.in_play = max(planner.now, arrives), True
    return arrives


def swing(planner: Planner, time: float, finish: Pose = Pose.FOLLOW_THROUGH) -> None:
    planner.batter.act(Pose.SWING, max(time - SWING_TAKES, 0), SWING_TAKES)
    planner.batter.act(finish, time + 0.02, 0.2)


def make_contact(planner: Planner, bunt: bool = False) -> float:
    """Says when the ball leaves the bat, or goes on from where it has been hanging."""
    if planner.position.pending.wait in (Wait.CONTACT, Wait.TO_FIELDER, Wait.TO_GAP):
        if planner.position.pending.wait is Wait.CONTACT:
            planner.batter.act(Pose.FOLLOW_THROUGH, planner.now)
            planner.sound(Noise.BAT, planner.now)
        return planner.now
    meets = on_the_bat(planner.batter.outfit.look)._replace(pose=Pose.BALL)
    time = deliver(planner, meets)
    if bunt:
        planner.batter.act(Pose.BUNT, max(time - _FLIGHT, 0), _FLIGHT)
    else:
        swing(planner, time)
        planner.show(Show.IMPACT, time, 0.22, meets.spot, meets.height)
    planner.sound(Noise.SOFT_BAT if bunt else Noise.BAT, time)
    return time


def put_in_play(planner: Planner, bunt: bool = False, holds: float = FOLLOW_THROUGH) -> float:
    """As `make_contact`, and after `holds` seconds the batter drops the bat to run."""
    time = make_contact(planner, bunt)
    planner.show(Show.DROPPED_BAT, time + holds + 0.04, 1.3, BATTERS_SPOT - 8 + 14j)
    planner.umpire.act(Pose.STAND, time + 0.1)
    pitcher = planner.fielder(PITCHER)  # whose tag would lie in the batter's way
    pitcher.change_into(pitcher.last_outfit._replace(named=False), time)
    return time


def act_pitch(planner: Planner, pitch: Pitch) -> None:
    match pitch.call:
        case "ball":
            ball(planner, pitch.balls)
        case "strike":
            strike(planner, pitch.strikes)
        case "foul":
            _foul(planner)
        case "contact":
            time = make_contact(planner)
            planner.batter.act(Pose.SWING, time, 0.2)
            planner.ball.go(on_the_bat(planner.batter.outfit.look), time, time)
            planner.decide(time)


def ball(planner: Planner, balls: int = BALLS_FOR_WALK, on_purpose: bool = False) -> None:
    wide, pose = (108, Pose.CROUCH_HIGH) if on_purpose else planner.luck.choice(_MISSES)
    time, catcher = deliver(planner, arc=40 if on_purpose else 6), planner.fielder(CATCHER)
    moves = max(time - (0.5 if on_purpose else 0.13), 0)
    catcher.go(Stance(catcher.last.spot + wide, pose), moves, time)
    if pose is Pose.CROUCH_LOW:
        planner.show(Show.DUST, time, 0.25, planner.ball.last.spot)
    elif pose is Pose.CROUCH_HIGH and not on_purpose:
        planner.batter.act(Pose.DUCK, time - 0.08, 0.28)
    if balls == BALLS_FOR_WALK and not on_purpose:
        planner.fielder(PITCHER).act(Pose.SLUMP, time + 0.1)
    _call(planner, Show.BALL, balls, balls == BALLS_FOR_WALK, time)


def strike(planner: Planner, strikes: int = STRIKES_FOR_OUT) -> None:
    """It is watched, missed, or missed so hard that the batter spins."""
    time, third = deliver(planner), strikes == STRIKES_FOR_OUT
    finish = planner.luck.choice((None, Pose.FOLLOW_THROUGH, Pose.MISS, Pose.MISS))
    if finish:
        swing(planner, time, finish)
        planner.sound(Noise.SWISH, time - 0.08)
    planner.umpire.act(Pose.CALL_STRIKE, time, 0.22)
    _call(planner, Show.STRIKE, strikes, third, time)


def _call(planner: Planner, call: Show, marks: int, last: bool, time: float) -> None:
    planner.show(Show.ZONE, max(time - _FLIGHT, 0), _FLIGHT + (0.6 if last else 0.3), MITT, _ZONE)
    signal = Effect(call, time, 1.0 if last else 0.42, _CALL + 20 * marks, 70, marks=marks)
    planner.plan.effects.append(signal)
    planner.sound(Noise.GLOVE, time)
    planner.ball.stay_until(time + (0.5 if last else 0.02))
    planner.decide(time)


def _foul(planner: Planner) -> None:
    """It is hooked, sliced or chopped out of the park, unless the dog gets it."""
    time, way = make_contact(planner), planner.luck.choice((-1, 1))
    if not surprises.dog_takes_foul(planner, time, way):
        height, arc, hops = planner.luck.choice(((40, 20, 1), (190, 50, 1), (10, 36, 2)))
        away = Stance(HOME + way * 610 - 30j, Pose.GONE, height)
        planner.ball.go(away, time, time + 0.2, Pose.BALL, arc, hops)
    planner.show(Show.FOUL, time + 0.05, 0.3, _CALL + 20, 70)
    planner.decide(time + 0.05)


def hit_batter(planner: Planner) -> None:
    time = deliver(planner, Stance(BATTERS_SPOT + 16, Pose.BALL, CHEST))
    planner.batter.go(Stance(BATTERS_SPOT - 24, Pose.STUMBLE), time, time + 0.55, arc=12, hops=3)
    planner.ball.go(Grip(planner.fielder(CATCHER)), time, time + 0.55, arc=34, hops=2)
    planner.show(Show.IMPACT, time, 0.45, BATTERS_SPOT + 16, CHEST)
    planner.fielder(PITCHER).act(Pose.ANXIOUS, time + 0.15)
    planner.sound(Noise.BONK, time)
    planner.decide(time)


def wild_pitch(planner: Planner) -> float:
    """It bounces past the catcher, who sets off after it. Says when it gets by him."""
    short = HOME - 10 + 20j
    time, catcher = deliver(planner, Stance(short, Pose.BALL)), planner.fielder(CATCHER)
    planner.roll(Stance(BACKSTOP, Pose.BALL, LOW), time, time + 0.5, 60, 2)
    catcher.go(Stance(catcher.last.spot - 14, Pose.STUMBLE), time - 0.04, time + 0.25, arc=8)
    chasing = Stance(between(catcher.last.spot, BACKSTOP, 0.25), Pose.READY, 0, -1)
    catcher.run(chasing, time + 0.3, time + 0.5)
    planner.fielder(PITCHER).act(Pose.ANXIOUS, time + 0.1, 0.4)
    planner.show(Show.DUST, time, 0.4, short)
    planner.sign(Show.WILD_PITCH, time + 0.1, catcher, 0.5)
    planner.sound(Noise.BONK, time)
    planner.decide(time + 0.15)
    return time


def balk(planner: Planner) -> None:
    """The pitcher trips in mid-wind-up, and drops the ball."""
    pitcher, time = planner.fielder(PITCHER), max(wind_up(planner) - 0.15, planner.now)
    mound = pitcher.last.spot
    pitcher.go(Stance(mound + 10, Pose.STUMBLE, 0, -1), time, time + 0.7, arc=12, hops=3)
    pitcher.act(Pose.SCOOP, time + 0.8, 0.2)
    planner.ball.go(Stance(mound - 30 + 8j, Pose.BALL, LOW), time, time + 0.5, arc=22, hops=2)
    planner.ball.go(Grip(pitcher), time + 0.9, time + 1.0, Pose.HELD)
    planner.umpire.act(Pose.CALL_STRIKE, time + 0.2, 0.7)
    planner.sign(Show.BALK, time, pitcher, 1.2)
    planner.sound(Noise.BONK, time)
    planner.in_play = True
    planner.decide(time + 0.2)
