"""From an aim and a roll's luck to the motion of the dice.

Friction slows a die evenly, so a slide that touches nothing has a formula. The rest are simulated.
"""

from math import ceil, copysign, sqrt
from random import Random
from statistics import NormalDist
from typing import Final, NamedTuple

from engine.games.shuffle.aim import REACH, Aim, is_clear
from engine.games.shuffle.motion import (
    FALLEN,
    KEYFRAME_TICKS,
    SLOWING,
    SPIN_SLOWING,
    TICKS_A_SECOND,
    Keyframe,
    Motion,
    Tracks,
)
from engine.games.shuffle.table import BALL, Dice, Lie, polar, rounded

_SPIN: Final = 450.0  # degrees a second at full power, as a standard deviation
_NORMAL: Final = NormalDist()


class AimError(NamedTuple):
    """How far a flick at full power strays, as standard deviations. Softer ones stray less."""

    bearing: float  # degrees
    power: float  # a share of the power

    def shaken(self, aim: Aim, sideways: float, lengthways: float) -> Aim:
        power = aim.power * (1 + self.power * aim.power * lengthways)
        return Aim(aim.die, aim.bearing + self.bearing * aim.power * sideways, max(power, 0))


WOBBLE: Final = AimError(3.6, 0.13)  # the table's own, which nobody escapes


def deviation(share: float) -> float:
    """From an even chance to a normal one, short of the freakish ends."""
    return _NORMAL.inv_cdf(0.005 + 0.99 * share)


def flick(dice: Dice, aim: Aim, luck: float) -> Motion:
    draw = Random(luck).random
    face = 1 + int(draw() * 6)
    aim = WOBBLE.shaken(aim, deviation(draw()), deviation(draw()))
    return Motion(aim.die, face if aim.die == BALL else 0, travel(dice, aim, deviation(draw())))


def travel(dice: Dice, aim: Aim, twist: float) -> Tracks:
    """A flick with no wobble. `twist` is its spin, in standard deviations."""
    speed, spin = sqrt(2 * SLOWING * aim.power * REACH), _SPIN * aim.power * twist
    if is_clear(dice, aim):
        return {aim.die: _slide(dice[aim.die], aim.bearing, speed, spin)}
    # pymunk is slow to load, and a replay never needs it.
    from engine.games.shuffle.collisions import collide

    return collide(dice, aim.die, polar(aim.bearing, speed), spin)


def _slide(start: Lie, bearing: float, speed: float, spin: float) -> list[Keyframe]:
    last = ceil(max(speed / SLOWING, abs(spin) / SPIN_SLOWING) * TICKS_A_SECOND)
    frames = []
    for tick in (*range(0, last, KEYFRAME_TICKS), last):
        x, y = polar(bearing, _gone(speed, SLOWING, tick), start.point)
        turn = start.turn + copysign(_gone(abs(spin), SPIN_SLOWING, tick), spin)
        frames.append(Keyframe(tick, rounded(x, y, turn)))
        if x * x + y * y > FALLEN**2:
            break
    return frames


def _gone(speed: float, slowing: float, tick: int) -> float:
    seconds = min(tick / TICKS_A_SECOND, speed / slowing)
    return speed * seconds - slowing * seconds**2 / 2
