"""From the wind-up to the plate."""

from typing import Final

from engine.core.count import BALLS_FOR_WALK, STRIKES_FOR_OUT
from engine.core.events import Pitch
from ui.art.poses import Pose
from ui.table.plan.ground import BACKSTOP, BATTERS_SPOT, CATCHER, HOME, MITT, PITCHER, between
from ui.table.plan.planner import Planner
from ui.table.plan.snapshot import CHEST, OFF_THE_BAT, OVERHEAD, Wait
from ui.table.plan.tracks import Effect, Show, Stance

FOLLOW_THROUGH: Final = 0.16  # before the batter sets off
_WIND_UP, _FLIGHT = 0.28, 0.26
_CALL: Final = HOME + 66 - 10j  # where a ball or a strike is signalled
_STRIKE: Final = Stance(MITT, Pose.BALL, CHEST)


def wind_up(planner: Planner) -> float:
    """It is done while the dice tumble, since it gives nothing away. Says when the ball leaves."""
    pitcher = planner.fielder(PITCHER)
    leaves = max(planner.now - _FLIGHT, planner.set_at + _WIND_UP)
    start = leaves - _WIND_UP
    pitcher.go(pitcher.last._replace(pose=Pose.WIND_UP), start, leaves, arc=7)
    planner.ball.go(Stance(pitcher.last.spot, Pose.BALL, OVERHEAD), start, start + 0.1)
    return leaves


def deliver(planner: Planner, target: Stance = _STRIKE, arc: float = 8) -> float:
    """Says when the pitch arrives."""
    if planner.position.pending.wait is Wait.PITCHED:
        leaves, arrives = planner.now, planner.now + _FLIGHT / 2
    else:
        leaves = wind_up(planner)
        arrives = leaves + _FLIGHT
        planner.fielder(PITCHER).act(Pose.THROW, leaves, _FLIGHT)
    planner.ball.go(target, leaves, arrives, Pose.PITCHED, arc)
    planner.now, planner.in_play = max(planner.now, arrives), True
    return arrives


def swing(planner: Planner, time: float) -> None:
    planner.batter.act(Pose.SWING, time - 0.06, 0.12)
    planner.batter.act(Pose.FOLLOW_THROUGH, time + 0.08, 0.25)


def make_contact(planner: Planner, bunt: bool = False) -> float:
    """Says when the ball leaves the bat, or goes on from where it has been hanging."""
    if planner.position.pending.wait in (Wait.CONTACT, Wait.TO_FIELDER, Wait.TO_GAP):
        planner.batter.act(Pose.FOLLOW_THROUGH, planner.now)
        planner.sound("whiff", planner.now)
        return planner.now
    time = deliver(planner, Stance(HOME, Pose.BALL, CHEST))
    if bunt:
        planner.batter.act(Pose.BUNT, time - _FLIGHT, _FLIGHT)
    else:
        swing(planner, time)
        planner.show(Show.IMPACT, time, 0.22, HOME, CHEST)
    planner.sound("knock" if bunt else "bat", time)
    return time


def put_in_play(planner: Planner, bunt: bool = False) -> float:
    """As `make_contact`, and the batter drops the bat to run."""
    time = make_contact(planner, bunt)
    planner.fielder(PITCHER).act(Pose.STAND, time + 0.2)
    planner.show(Show.DROPPED_BAT, time + FOLLOW_THROUGH, 1.3, BATTERS_SPOT - 8 + 14j)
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
            planner.batter.act(Pose.SWING, time)
            planner.ball.go(OFF_THE_BAT, time, time + 0.12, Pose.BALL)
            planner.decide(time)


def ball(planner: Planner, balls: int = BALLS_FOR_WALK, on_purpose: bool = False) -> None:
    wide, catcher = 112 if on_purpose else planner.luck.uniform(58, 72), planner.fielder(CATCHER)
    height = OVERHEAD if on_purpose else CHEST
    target = catcher.last.spot + wide - 40 if on_purpose else MITT + wide
    time = deliver(planner, Stance(target, Pose.BALL, height), 50 if on_purpose else 8)
    if on_purpose:
        catcher.run(Stance(target, Pose.REACH), max(time - 0.5, 0), time - 0.15, Pose.REACH)
    else:
        catcher.go(catcher.last._replace(spot=catcher.last.spot + wide), time - 0.14, time)
    catcher.go(catcher.last, time, time + 0.16)
    if balls == BALLS_FOR_WALK and not on_purpose:
        planner.fielder(PITCHER).act(Pose.SLUMP, time + 0.1)
    _call(planner, Show.BALL, balls, balls == BALLS_FOR_WALK, time)


def strike(planner: Planner, strikes: int = STRIKES_FOR_OUT) -> None:
    time = deliver(planner)
    third = strikes == STRIKES_FOR_OUT
    if third or planner.luck.random() < 0.6:
        swing(planner, time)
        planner.sound("whiff", time - 0.08)
    _call(planner, Show.STRIKE, strikes, third, time)


def _call(planner: Planner, call: Show, marks: int, last: bool, time: float) -> None:
    planner.show(Show.ZONE, time - _FLIGHT, _FLIGHT + (0.6 if last else 0.3), MITT, CHEST)
    signal = Effect(call, time, 1.0 if last else 0.42, _CALL + 20 * marks, 80, marks=marks)
    planner.plan.effects.append(signal)
    planner.sound("glove", time)
    planner.ball.go(planner.ball.last, time, time + (0.5 if last else 0.16))
    planner.decide(time)


def _foul(planner: Planner) -> None:
    time, way = make_contact(planner), planner.luck.choice((-1, 1))
    seats = Stance(HOME + way * 660 - 40j, Pose.GONE, 30)
    planner.ball.go(seats, time, time + 0.42, Pose.BALL, 36)
    planner.show(Show.FOUL, time + 0.14, 0.3, _CALL + 20, 90)
    planner.decide(time + 0.14)


def hit_batter(planner: Planner) -> None:
    time = deliver(planner, Stance(BATTERS_SPOT, Pose.BALL, 38))
    planner.batter.go(Stance(BATTERS_SPOT - 16, Pose.STUMBLE), time, time + 0.55, arc=16, hops=3)
    planner.ball.go(Stance(MITT + 8, Pose.BALL), time, time + 0.55, arc=34, hops=2)
    planner.show(Show.IMPACT, time, 0.45, BATTERS_SPOT, 38)
    planner.fielder(PITCHER).act(Pose.SLUMP, time + 0.2)
    planner.sound("bonk", time)
    planner.decide(time)


def wild_pitch(planner: Planner) -> float:
    """It bounces past the catcher, who sets off after it. Says when it gets by him."""
    time, catcher = deliver(planner, Stance(HOME + 58 - 6j, Pose.BALL)), planner.fielder(CATCHER)
    planner.roll(Stance(BACKSTOP, Pose.BALL), time, time + 0.5, 70, 2)
    catcher.go(Stance(catcher.last.spot + 14, Pose.DIVE), time - 0.06, time + 0.25)
    chasing = Stance(between(catcher.last.spot, BACKSTOP, 0.4), Pose.RUN)
    catcher.run(chasing, time + 0.3, time + 0.5)
    planner.show(Show.DUST, time, 0.4, HOME + 58 - 6j)
    planner.sign(Show.WILD_PITCH, time + 0.1, catcher, 0.5)
    planner.sound("bonk", time)
    planner.decide(time + 0.15)
    return time


def balk(planner: Planner) -> None:
    """The pitcher trips in mid-wind-up, and drops the ball."""
    pitcher, time = planner.fielder(PITCHER), max(wind_up(planner), planner.now)
    mound = pitcher.last.spot
    pitcher.go(Stance(mound + 10, Pose.STUMBLE), time, time + 0.7, arc=12, hops=3)
    planner.ball.go(Stance(mound + 36 + 12j, Pose.BALL), time, time + 0.5, arc=22, hops=2)
    planner.ball.go(planner.ball.last, time + 0.5, time + 1.0)
    planner.sign(Show.BALK, time, pitcher, 1.2)
    planner.sound("bonk", time)
    planner.in_play = True
    planner.decide(time + 0.2)
