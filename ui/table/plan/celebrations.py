"""Changes of sides, and the moments that outdo a home run."""

from collections.abc import Sequence
from typing import Final

from engine.core.events import HalfOver, Play, Step
from engine.core.teams import AWAY, Side
from ui.art.poses import CELEBRATING, Pose
from ui.table.plan.ground import WIDTH
from ui.table.plan.places import THE_UMPIRE
from ui.table.plan.plan import Effect, Show
from ui.table.plan.planner import Planner
from ui.table.plan.snapshot import Ending, Snapshot
from ui.table.plan.tracks import Track

COMEBACK_FROM: Final = 3  # runs down
_SAD, _HANDSHAKE = 1.2, 0.9  # seconds
_FIREWORKS: Final = {Show.GRAND_SLAM: 6, Show.COMEBACK: 5, Show.WALK_OFF: 9, Show.CHAMPIONS: 16}


def is_comeback(steps: Sequence[Step]) -> bool:
    """Whether the last of these steps put a side ahead for the first time since it was far down."""
    runs, deepest, batting, came_back = [0, 0], [0, 0], AWAY, False
    for step in steps:
        came_back = False
        for event in step.events:
            if isinstance(event, HalfOver):
                batting = event.batting.other
            elif isinstance(event, Play):
                runs[batting] += event.runs
                if (lead := runs[batting] - runs[batting.other]) > 0:
                    came_back |= deepest[batting] >= COMEBACK_FROM
                    deepest[batting] = 0
                    deepest[batting.other] = max(deepest[batting.other], lead)
    return came_back


def change_sides(planner: Planner, position: Snapshot) -> None:
    start = planner.now + 0.45
    planner.settle(position, start)
    planner.show(Show.CALL_UP, start + 0.2, 1.25)


def big_moment(planner: Planner, moment: Show, start: float, side: Side) -> None:
    rockets, effects = _FIREWORKS[moment], planner.plan.effects
    effects.append(Effect(moment, start, 1.2 + 0.14 * rockets, side=side))
    effects.append(Effect(Show.OVATION, start, 1.2 + 0.16 * rockets))
    for rocket in range(rockets):
        across = (0.26 + 0.12 * planner.luck.random()) * WIDTH
        place = complex(WIDTH - across if rocket % 2 else across, planner.luck.uniform(40, 150))
        effects.append(Effect(Show.FIREWORK, start + 0.16 * rocket, 0.8, place, side=side))


def celebrate(pawn: Track, start: float, seconds: float) -> None:
    """In his own way."""
    pose = CELEBRATING[pawn.outfit.look.celebration]
    if pose is Pose.CHEER:
        pawn.jump_for_joy(start, seconds)
    else:
        pawn.go(pawn.at(start)._replace(pose=Pose.CHEER), start, start + seconds, pose)


def end_game(planner: Planner, ending: Ending, played_out: bool) -> None:
    """The winners run in and jump about. The losers are sad, and then come to shake hands."""
    start, winner = planner.now + 0.3, ending.winner
    walk_off = played_out and winner is planner.position.batting
    if played_out and winner is not None:
        for role, pawn in planner.cast.items():
            if role.side is not winner and role != THE_UMPIRE:
                seated = pawn.last.pose in (Pose.SIT, Pose.SIT_SAD)
                sad = max(pawn.end, planner.plan.moment)
                pawn.act(Pose.SIT_SAD if seated else Pose.SLUMP, sad, max(start + _SAD - sad, 0))
    planner.settle(planner.after, start)
    if not played_out:
        return
    until = planner.set_at + (1.2 if ending.cup else 0.1)
    for role, pawn in planner.cast.items():
        final, arrives = pawn.last, max(pawn.end, start)
        if role.job == "winner" and final.pose is Pose.LIFT_CUP:
            pawn.jump_for_joy(arrives, until - arrives, final.pose)
        elif role.job == "winner":
            celebrate(pawn, arrives, until - arrives)
        if role.job in ("winner", "loser"):
            pawn.go(final, until, until + _HANDSHAKE)
    planner.plan.effects += [
        Effect(Show.OVATION, start, 2.4),
        Effect(Show.CONFETTI, start + 0.6, 1.9),
    ]
    if winner is not None and (ending.cup or walk_off):
        big_moment(planner, Show.CHAMPIONS if ending.cup else Show.WALK_OFF, start, winner)
    elif winner is not None:
        planner.plan.effects.append(Effect(Show.WINNERS, start, 2.2, side=winner))
