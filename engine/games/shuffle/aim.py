"""A flick as the player means it, and where it would stop with nothing in the way."""

import re
from math import dist, hypot
from typing import Final, NamedTuple

from engine.errors import IllegalStep
from engine.games.shuffle.table import (
    BALL,
    COINS,
    DIAGONAL,
    FENCE,
    Dice,
    Point,
    Zone,
    bearing_to,
    middle,
    polar,
    rail_gap,
)

REACH: Final = 800.0  # how far a die slides at full power; the distance is in proportion
_CARRY: Final = 0.65  # a struck die goes about this share of the way that the striker had left
_COIN_PULL: Final = 45.0  # how near an assisted aim must be to a coin,
_BALL_PULL: Final = 35.0  # and in degrees to the batter's die
_WIDEST: Final = 40  # degrees from centre field that an assisted batter may aim
_AIM: Final = re.compile(r"aim:([0-9]):(-?[0-9]{1,3}(?:\.[0-9]+)?):([01](?:\.[0-9]+)?)")


class Aim(NamedTuple):
    """Which die is flicked, which way and how hard."""

    die: int  # `BALL`, or a fielder's number
    bearing: float
    power: float  # from 0 to 1

    def __str__(self) -> str:
        return f"aim:{self.die}:{_signed(self.bearing):.2f}:{min(max(self.power, 0.0), 1):.4f}"

    @classmethod
    def parse(cls, text: str) -> "Aim":
        if not (match := _AIM.fullmatch(text)) or float(match[3]) > 1:
            raise IllegalStep(f"{text[:40]!r} is not an aim, which is written like aim:0:-12.5:0.6")
        return cls(int(match[1]), float(match[2]), float(match[3]))

    @classmethod
    def at(cls, dice: Dice, die: int, target: Point) -> "Aim":
        """The flick that would stop on a point, or come as near as it can."""
        start = dice[die].point
        return cls(die, bearing_to(target, start), min(dist(start, target) / REACH, 1))


def stopping_point(dice: Dice, aim: Aim) -> Point:
    return polar(aim.bearing, aim.power * REACH, dice[aim.die].point)


def is_clear(dice: Dice, aim: Aim, room: float = DIAGONAL) -> bool:
    """Whether a flick keeps `room` between centres. By default it is sure to touch nothing."""
    x, y, _ = dice[aim.die]
    (east, north), length = polar(aim.bearing, 1), aim.power * REACH
    for die, (other_x, other_y, _) in dice.items():
        dx, dy = other_x - x, other_y - y
        if die != aim.die and abs(dx * north - dy * east) < room:
            along = min(max(dx * east + dy * north, 0), length)
            if (dx - along * east) ** 2 + (dy - along * north) ** 2 < room**2:
                return False
    return min(rail_gap(x, y), rail_gap(*stopping_point(dice, aim))) > room / 2


def push(dice: Dice, fielder: int) -> Aim:
    """Straight at the batter's die, and about hard enough to send it on into the gutter."""
    ball, aim = dice[BALL].point, Aim.at(dice, fielder, dice[BALL].point)
    onward, goal = 0.0, middle(Zone.GUTTER)
    while hypot(*polar(aim.bearing, onward, ball)) < goal:
        onward += 10
    return aim._replace(power=min(aim.power + onward / _CARRY / REACH, 1))


def steadied(dice: Dice, aim: Aim) -> Aim:
    """What a small child most likely meant. Steadying an aim twice changes nothing more."""
    if aim.die != BALL:
        best = push(dice, aim.die)
        return best if abs(_signed(aim.bearing - best.bearing)) <= _BALL_PULL else aim
    stop = stopping_point(dice, aim)
    for coin in COINS:
        if dist(stop, coin) <= _COIN_PULL and hypot(*stop) > FENCE:
            return Aim.at(dice, BALL, coin)
    bearing = min(max(_signed(aim.bearing), -_WIDEST), _WIDEST)
    power = min(max(aim.power, middle(Zone.SINGLE) / REACH), middle(Zone.DOUBLE) / REACH)
    nearest = sorted(range(-_WIDEST, _WIDEST + 1), key=lambda other: abs(other - bearing))
    aims = [Aim(BALL, way, power) for way in (bearing, *nearest)]
    return next((aim for aim in aims if is_clear(dice, aim)), aims[0])


def _signed(bearing: float) -> float:
    return (bearing + 180) % 360 - 180
