"""Runners, and the throws that beat them or come too late."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final

from engine.core.bases import after
from engine.core.events import HOME_PLATE, Move
from ui.art.poses import Pose
from ui.sound.cues import Noise
from ui.table.plan.ground import BASES, CATCHER, COVERS, HOME, PITCHER, SHORTSTOP, between, size_at
from ui.table.plan.places import LOW, facing
from ui.table.plan.plan import Show
from ui.table.plan.planner import Planner
from ui.table.plan.tracks import Stance, Track, length_of

TRANSFER: Final = 0.14  # from glove to throwing hand
_CLOSE: Final = 0.12  # the gap between ball and runner
_SLIDE: Final = 0.2
_TAG_REACH: Final = 52  # from a fielder to a runner whose foot he can touch
# By the base that he came from: where a runner who has scored goes to cheer, about the plate.
_CLEAR_OF_THE_PLATE: Final = (-10 + 54j, -100 + 60j, -190 + 52j, -280 + 60j)
# By base: who takes a throw there, and who does if that fielder is busy.
_COVERED_BY: Final = {1: (3, 1, 4), 2: (6, 4, 1), 3: (5, 6, 1), 4: (2, 1, 3)}


def running_time(planner: Planner, move: Move) -> float:
    """The further he has to go, the faster, so that a triple does not drag."""
    here, ahead = planner.cast[planner.runner_role(move.start)].last.spot, BASES[move.start + 1]
    left = min(abs(ahead - here) / abs(ahead - BASES[move.start]), 1)
    return 0.5 + 0.36 * (left + move.end - move.start - 1)


def run_bases(
    planner: Planner,
    move: Move,
    start: float,
    end: float,
    gait: Pose = Pose.RUN,
    slide: bool = False,
) -> Track:
    """One who is out stops short of the bag."""
    pawn = planner.cast[planner.runner_role(move.start)]
    path = [pawn.at(start).spot, *BASES[move.start + 1 : move.end + 1]]
    if move.out:
        path[-1] = between(BASES[move.end - 1], path[-1], 0.84)
    pace = (end - start) / length_of(path)
    for here, ahead in pairwise(path):
        arrives = start + pace * abs(ahead - here)
        pawn.run(Stance(ahead, Pose.STAND, 0, facing(here, ahead)), start, arrives, gait)
        start = arrives
    if slide:
        pawn.go(pawn.last._replace(pose=Pose.SLIDE), end - _SLIDE, end)
        pawn.act(Pose.SLIDE, end, 0.3 if move.out else 0.14)
        planner.show(Show.DUST, end - _SLIDE / 2, 0.5, between(path[-2], path[-1], 0.93))
        planner.sound(Noise.SLIDE, end - _SLIDE, path[-1])
    return pawn


def arrive(
    planner: Planner,
    move: Move,
    start: float,
    end: float,
    gait: Pose = Pose.RUN,
    slide: bool = False,
    aside: complex | None = None,
) -> None:
    """One who scores goes on to cheer, so far from the plate."""
    pawn = run_bases(planner, move, start, end, gait, slide)
    if move.scores:
        planner.show(Show.RUN, end, 0.7, HOME + 215 - 50j, 60)
        planner.sound(Noise.RUN, end, HOME)
        planner.plan.runs.append(end)
        aside = _CLEAR_OF_THE_PLATE[move.start] if aside is None else aside
        if slide:  # he gets up before he turns round
            pawn.act(Pose.CHEER, pawn.end, 0.12)
        cheering = Stance(HOME + aside, Pose.CHEER)
        pawn.run(cheering, pawn.end, pawn.end + 0.1 + abs(aside) / 800, Pose.TROT)


def put_out(planner: Planner, pawn: Track, time: float) -> None:
    planner.sign(Show.OUT, time, pawn, 0.7)
    pawn.act(Pose.SLUMP, max(pawn.end, time), 0.22)
    planner.umpire.act(Pose.CALL_OUT, time, 0.45)
    for mate in planner.bench(planner.position.batting):
        mate.act(Pose.SLUMP if planner.position.tense else Pose.SIT_SAD, time + 0.05)
    planner.decide(time)


def keep_running(planner: Planner) -> None:
    """Those who are on their way gain a little ground while the dice tumble."""
    for base in planner.position.running if planner.now else ():
        pawn = planner.cast[planner.runner_role(base)]
        further = between(pawn.last.spot, BASES[base + 1], 0.2)
        pawn.run(pawn.last._replace(spot=further, pose=Pose.RUN), 0, planner.now)


def stroll(planner: Planner, moves: Sequence[Move], start: float) -> None:
    """Bases that are given, with no play to be made."""
    for move in _advancing(moves):
        arrive(planner, move, start, start + 1.0, Pose.JOG)


def race(
    planner: Planner,
    moves: Sequence[Move],
    start: float,
    thrower: int,
    ready: float,
    late_to: int = 0,
) -> None:
    """The runners go at `start`, and a fielder has the ball at `ready`.

    It goes to each base where there is an out. With none, it goes to `late_to`, if that is a base.
    """
    moves, busy = _advancing(moves), {thrower}
    outs = [move for move in moves if move.out]
    safe = {move: start + running_time(planner, move) for move in moves if not move.out}
    last = max(safe.values(), default=start)
    for move in outs:
        # No sooner than makes it close, if the runner has only just set off.
        due = start + running_time(planner, move) - _CLOSE
        thrower, ready = _throw_to(planner, move.end, thrower, busy, ready, due)
        pawn = run_bases(planner, move, start, ready + _CLOSE, slide=move.end > 1)
        forced = any(not each.start for each in moves)
        put_out(planner, pawn, ready if forced else _tag(planner, thrower, pawn, ready))
    if late_to and not outs:
        _, ready = _throw_to(planner, late_to, thrower, busy, ready, last + _CLOSE)
    for move, time in safe.items():
        close = not outs and move.end == late_to and ready < time + 0.35
        arrive(planner, move, start, time, slide=close and move.end > 1)
        if close and move.end > 1:
            planner.plan.close_plays.append((time, BASES[move.end]))
        if close:
            planner.umpire.act(Pose.CALL_SAFE, time, 0.45)
        if not move.scores and (close or not move.start):
            planner.sign(Show.SAFE, time, planner.cast[planner.runner_role(move.start)])
    planner.ball.stay_until(planner.ball.end + 0.12)
    planner.decide(last)


def take_bases(planner: Planner, moves: Sequence[Move]) -> None:
    """From here on each runner goes by the base that he has reached."""
    cast, position = planner.cast, planner.position
    pawns = [(move, cast.pop(planner.runner_role(move.start), None)) for move in moves]
    for move, pawn in pawns:
        if pawn:  # one who has no base is numbered past them, and so goes to the dugout
            base = HOME_PLATE + len(planner.plan.pawns) + move.start
            stays = not (move.out or move.scores)
            cast[planner.runner_role(move.end if stays else base)] = pawn
    planner.position = position._replace(bases=after(position.bases, tuple(moves)))
    planner.in_play = True


def _tag(planner: Planner, number: int, runner: Track, ready: float) -> float:
    """The glove comes down on the runner's feet. Says when."""
    fielder, time = planner.fielder(number), ready + _CLOSE
    feet, _, _, way = runner.last
    place = feet + way * _TAG_REACH * size_at(feet) - 2j
    fielder.go(Stance(place, Pose.SCOOP, 0, -way), ready + 0.02, time)
    fielder.act(Pose.SCOOP, time, 0.2)
    fielder.act(Pose.REACH, time + 0.24, 0.2)  # to show that he has the ball
    planner.ball.stay_until(time + 0.4)
    planner.show(Show.IMPACT, time, 0.3, between(feet, place, 0.5), LOW)
    planner.plan.close_plays.append((time, feet))
    return time


def _advancing(moves: Sequence[Move]) -> list[Move]:
    return [move for move in moves if move.end > move.start]


def _throw_to(
    planner: Planner, base: int, thrower: int, busy: set[int], ready: float, due: float
) -> tuple[int, float]:
    """Says who takes the throw, and when: at `due`, or as soon after it as can be."""
    if base == 2 and thrower in (5, 7):  # the shortstop has moved towards the ball
        busy.add(SHORTSTOP)
    receiver = next(number for number in _COVERED_BY[base] if number not in busy)
    busy.add(receiver)
    place = BASES[2] + 6 - 20j if (base, receiver) == (2, 4) else COVERS[base]
    leaves = max(ready + TRANSFER, due - planner.throw_time(place))
    if (base, thrower) == (2, CATCHER):  # it goes just over the pitcher's head
        planner.fielder(PITCHER).act(Pose.SCOOP, leaves - 0.1, 0.45)
    return receiver, planner.throw(
        planner.fielder(thrower), planner.fielder(receiver), place, leaves
    )
