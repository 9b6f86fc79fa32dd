"""What everyone does while a roll is waited for."""

from random import Random
from typing import Final

from ui.art.poses import Pose
from ui.table.plan.plan import Plan
from ui.table.plan.planner import Planner
from ui.table.plan.snapshot import Snapshot
from ui.table.plan.tracks import Grip

# By the pose that somebody is in: what he may do for a moment, and for how many seconds.
_FIDGETS: Final = {
    Pose.BAT: ((Pose.WAGGLE, 1.4),),
    Pose.READY: ((Pose.STAND, 1.2), (Pose.HOLD, 0.5), (Pose.WAVE, 0.8)),
    Pose.STAND: ((Pose.LEAD_OFF, 1.3), (Pose.CLAP, 0.78)),
    Pose.LEAD_OFF: ((Pose.READY, 0.5),),
    Pose.ANXIOUS: ((Pose.CLAP, 1.04),),
    Pose.WATCH: ((Pose.STAND, 1.5),),
    Pose.CHEER: ((Pose.DANCE, 1.0), (Pose.CLAP, 1.04)),
}
_RESTLESS: Final = (Pose.BAT, Pose.LEAD_OFF, Pose.ANXIOUS, Pose.CHEER)


def at_rest(now: Snapshot) -> Plan:
    """A plan in which nothing moves."""
    return Planner(now, now, Random(0)).plan


def fidgets(before: Snapshot, now: Snapshot, seconds: float) -> Plan:
    """The benches rise or sit as the stakes have changed, and everyone ends as he began."""
    luck = Random(now.whim)
    planner = Planner(before, now, luck)
    planner.settle(now, 0.1)
    holder = planner.ball.holder_at(0)
    for pawn in planner.cast.values():
        rest = pawn.last
        if pawn is holder or rest.pose not in _FIDGETS:
            continue
        pause = 1.6 if rest.pose in _RESTLESS else 14
        time = 0.3 + luck.uniform(0, pause)
        while time < seconds - 2:
            pose, takes = luck.choice(_FIDGETS[rest.pose])
            pawn.go(rest, time, time + takes, pose)
            time += takes + luck.uniform(pause / 2, pause)
    if holder and holder.last.pose is Pose.HOLD:  # he tosses the ball up, and catches it
        for time in (1.5, 2.3, 6.0):
            holder.go(holder.last, time - 0.1, time + 0.55, Pose.CATCH)
            planner.ball.go(Grip(holder), time, time + 0.5, Pose.TOSSED, 44)
    return planner.plan
