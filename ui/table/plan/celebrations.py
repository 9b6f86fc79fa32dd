"""Changes of sides, and the moments that outdo a home run."""

from collections.abc import Sequence
from typing import Final

from engine.core.events import HOME_PLATE, HalfOver, Play, Step
from engine.core.teams import AWAY, Side
from ui.table.plan.ground import WIDTH
from ui.table.plan.planner import Planner
from ui.table.plan.snapshot import Ending, Role, Snapshot, cast_of
from ui.table.plan.tracks import Effect, Show

COMEBACK_FROM: Final = 3  # runs down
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
    planner.sound("charge", start + 0.2)


def big_moment(planner: Planner, moment: Show, start: float, side: Side) -> None:
    rockets, effects = _FIREWORKS[moment], planner.plan.effects
    effects.append(Effect(moment, start, 1.2 + 0.14 * rockets, side=side))
    effects.append(Effect(Show.OVATION, start, 1.2 + 0.16 * rockets))
    for rocket in range(rockets):
        across = (0.07 + 0.2 * planner.luck.random()) * WIDTH
        place = complex(WIDTH - across if rocket % 2 else across, planner.luck.uniform(70, 190))
        effects.append(Effect(Show.FIREWORK, start + 0.16 * rocket, 0.8, place, side=side))
        planner.sound("pop", start + 0.16 * rocket)


def end_game(planner: Planner, ending: Ending, played_out: bool) -> None:
    """The winners who are on the field stay there, and the rest run out to join them."""
    start, winner = planner.now + 0.3, ending.winner
    walk_off = played_out and winner is planner.position.batting
    places = [role for role in cast_of(planner.after) if role.job == "winner"]
    for side in Side:
        own = sorted((role for role in planner.cast if role.side is side), key=_heroes_first)
        for place, role in zip((p for p in places if p.side is side), own, strict=False):
            planner.cast[place] = planner.cast.pop(role)
    planner.settle(planner.after, start)
    if not played_out:
        return
    until = planner.set_at + (2.3 if ending.cup else 1.3)
    for pawn in (planner.cast[role] for role in places):
        arrives = max(pawn.end, start)
        pawn.jump_for_joy(arrives, until - arrives, pawn.last.pose)
    planner.sound("fanfare", start)
    planner.plan.effects += [
        Effect(Show.OVATION, start, 2.4),
        Effect(Show.CONFETTI, planner.set_at - 0.6, 1.9),
    ]
    if winner is not None and (ending.cup or walk_off):
        big_moment(planner, Show.CHAMPIONS if ending.cup else Show.WALK_OFF, start, winner)
    elif winner is not None:
        planner.plan.effects.append(Effect(Show.WINNERS, start, 2.2, side=winner))


def _heroes_first(role: Role) -> tuple[bool, bool, int]:
    """The pitcher, or the batter who has just come home, has the middle."""
    return role.job == "bench", role.job == "runner" and role.number < HOME_PLATE, role.number
