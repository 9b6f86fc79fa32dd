"""Square dice striking each other and the rails, in pymunk."""

from itertools import pairwise
from math import degrees, radians
from typing import Any, Final

from pymunk import Arbiter, Body, GearJoint, PivotJoint, Poly, Segment, Space, Vec2d, moment_for_box

from engine.games.shuffle.motion import (
    FALLEN,
    KEYFRAME_TICKS,
    MOST_TICKS,
    SLOWING,
    SPIN_SLOWING,
    TICKS_A_SECOND,
    Keyframe,
    Tracks,
)
from engine.games.shuffle.table import DIE, RAIL, Dice, Point, rounded

_MOMENT: Final = moment_for_box(1, (DIE, DIE))
_ROUNDING: Final = 3.0  # of a die's corners
# Chipmunk multiplies the figures of the two things that meet.
_DIE_BOUNCE, _RAIL_BOUNCE, _GRIP = 0.9, 0.6, 0.4
_RAIL_DEPTH: Final = 60.0  # many times what a die covers in a tick
_STILL: Final = 0.5  # in mm/s, and in degrees a second


def collide(dice: Dice, flicked: int, velocity: Point, spin: float) -> Tracks:
    """A fresh space each time, so that one flick leaves no trace on the next."""
    space = _railed_space()
    bodies = {die: _add_die(space, *pose) for die, pose in dice.items()}
    numbers = {body: die for die, body in bodies.items()}
    bodies[flicked].velocity, bodies[flicked].angular_velocity = velocity, -radians(spin)
    tracks: Tracks = {flicked: [Keyframe(0, dice[flicked])]}
    struck: list[int] = []

    def begin(arbiter: Arbiter, space: Space, data: Any) -> None:
        struck.extend(numbers[body] for body in arbiter.bodies if body in numbers)

    space.on_collision(begin=begin)
    for tick in range(1, MOST_TICKS + 1):
        space.step(1 / TICKS_A_SECOND)
        if not struck and tick % KEYFRAME_TICKS:
            continue
        # A blow bends a die's path, so it gets a keyframe of its own.
        for die in struck:
            tracks.setdefault(die, [Keyframe(tick, dice[die])])
        struck.clear()
        moving = False
        for die in tracks.keys() & bodies.keys():
            body, frames = bodies[die], tracks[die]
            position = body.position
            if frames[-1].tick < tick:
                frames.append(Keyframe(tick, rounded(*position, -degrees(body.angle))))
            if position.length > FALLEN:
                space.remove(*body.shapes, *body.constraints, bodies.pop(die))
            elif body.velocity.length > _STILL or abs(body.angular_velocity) > radians(_STILL):
                moving = True
        if not moving:
            break
    tracks = {die: _without_rests(frames) for die, frames in tracks.items()}
    return {die: frames for die, frames in tracks.items() if die == flicked or len(frames) > 1}


def _railed_space() -> Space:
    space = Space()
    space.iterations = 5
    space.collision_slop = 0.3  # more than a record's rounding, so dice that lie touching lie still
    for start, end in pairwise(Vec2d(*corner) for corner in RAIL):
        along = (end - start).normalized() * _RAIL_DEPTH
        outward = -along.perpendicular()
        rail = Segment(
            space.static_body, start + outward - 4 * along, end + outward + 4 * along, _RAIL_DEPTH
        )
        rail.elasticity, rail.friction = _RAIL_BOUNCE, _GRIP
        space.add(rail)
    return space


def _add_die(space: Space, x: float, y: float, turn: float) -> Body:
    body = Body(1, _MOMENT)
    body.position, body.angle = (x, y), -radians(turn)
    shape = Poly.create_box(body, (DIE - 2 * _ROUNDING,) * 2, _ROUNDING)
    shape.elasticity, shape.friction = _DIE_BOUNCE, _GRIP
    # Seen from above, the table's friction is a pair of weak joints that never pull back.
    drag = PivotJoint(space.static_body, body, (0, 0), (0, 0))
    twist = GearJoint(space.static_body, body, 0, 1)
    drag.max_force, twist.max_force = SLOWING, _MOMENT * radians(SPIN_SLOWING)
    drag.max_bias = twist.max_bias = 0
    space.add(body, shape, drag, twist)
    return body


def _without_rests(frames: list[Keyframe]) -> list[Keyframe]:
    while len(frames) > 1 and frames[-1].pose == frames[-2].pose:
        frames.pop()
    return frames
