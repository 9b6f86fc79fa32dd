"""Small unexpected things, about two to a game. They come from the seed, and change nothing."""

from typing import Final

from ui.art.poses import Pose
from ui.sound.cues import Noise
from ui.table.plan.ground import HOME
from ui.table.plan.plan import Prop
from ui.table.plan.planner import Planner
from ui.table.plan.tracks import Stance, Track

# The chance of each, whenever there is an opening for it.
_DOG, _CAP, _PIGEON = 0.03, 0.04, 0.03
_CAP_HEIGHT: Final = 84


def dog_takes_foul(planner: Planner, time: float, way: int) -> bool:
    """Now and then it leaps for a foul ball, and makes off with it. Says whether it did."""
    if planner.luck.random() >= _DOG:
        return False
    caught = time + 0.2
    jaws = Stance(HOME + way * 300 - 90j, Pose.RUN, 26, -way)
    planner.ball.go(Stance(jaws.spot - way * 50, Pose.GONE, 52), time, caught, Pose.BALL, 40)
    coming = Track(Stance(HOME + way * 780 - 190j, Pose.RUN))
    coming.go(jaws, max(caught - 0.5, 0), caught)
    going = Track(jaws)
    going.go(Stance(HOME + way * 170 - 84j, Pose.RUN), caught, caught + 0.3)
    going.go(Stance(HOME - way * 260 - 96j, Pose.RUN), caught + 0.3, caught + 1.4, arc=7, hops=5)
    going.go(Stance(HOME - way * 800 - 190j, Pose.RUN), caught + 1.4, caught + 2.5, arc=7, hops=5)
    planner.plan.props += [(Prop.DOG, coming), (Prop.DOG_WITH_BALL, going)]
    planner.sound(Noise.BARK, caught)
    return True


def cap_flies_off(planner: Planner, runner: Track, start: float, end: float) -> None:
    """Now and then a runner runs out from under his cap, and it comes down on him at the base."""
    if planner.luck.random() >= _CAP:
        return
    outfit = runner.last_outfit
    height = _CAP_HEIGHT + 56 * (outfit.look.measures.arms - 1)
    cap = Track(runner.at(start)._replace(height=height), outfit)
    cap.go(runner.at(end)._replace(height=height), start, end + 0.2, Pose.TOSSED, 110)
    runner.change_into(outfit._replace(look=outfit.look._replace(cap="")), start)
    runner.change_into(outfit, end + 0.2)
    planner.plan.props.append((Prop.CAP, cap))


def pigeon_dodges(planner: Planner, start: float, end: float) -> None:
    """Now and then a fly ball only just misses one."""
    if planner.luck.random() >= _PIGEON:
        return
    time, way = (start + end) / 2, planner.luck.choice((-1, 1))
    place, _, height, _ = planner.ball.at(time)
    bird = Track(Stance(HOME.real - way * 760 + place.imag * 1j, Pose.RUN, height - 30))
    bird.go(Stance(place - way * 40, Pose.RUN, height), 0, time)
    bird.go(Stance(place - way * 70, Pose.STUMBLE, height, way), time, time + 0.5, arc=26, hops=2)
    gone = Stance(HOME.real + way * 760 + place.imag * 1j, Pose.RUN, height + 60)
    bird.go(gone, time + 0.5, time + 1.7)
    planner.plan.props.append((Prop.PIGEON, bird))
