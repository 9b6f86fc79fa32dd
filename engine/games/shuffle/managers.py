"""The computer tries flicks in the physics, takes the best, and makes it with a shaky hand."""

from collections import Counter
from functools import cache, lru_cache
from math import hypot
from random import Random
from statistics import fmean
from typing import Final, NamedTuple

from engine.core.count import STRIKES_FOR_OUT
from engine.core.game import Level
from engine.core.prompts import PASS, Choice, Flick
from engine.games.shuffle import worth
from engine.games.shuffle.aim import REACH, Aim, is_clear, push, stopping_point
from engine.games.shuffle.calls import fielded
from engine.games.shuffle.physics import WOBBLE, AimError, deviation, travel
from engine.games.shuffle.state import State
from engine.games.shuffle.table import (
    BALL,
    BANDS,
    COINS,
    DIE,
    POSITIONS,
    Dice,
    Lie,
    Zone,
    middle,
    zone_of,
)


class Skill(NamedTuple):
    """How steady a computer level's hand is, and how much it thinks."""

    hand: AimError  # on top of the table's wobble
    swings: int  # tries at each of the batter's aims
    pushes: int  # how many fielding flicks it weighs,
    tries: int  # and its tries at each

    @property
    def spread(self) -> AimError:
        return AimError(*map(hypot, self.hand, WOBBLE))


SKILLS: Final = {
    Level.ROOKIE: Skill(AimError(10.0, 0.65), swings=21, pushes=1, tries=1),
    Level.REGULAR: Skill(AimError(4.0, 0.37), swings=89, pushes=2, tries=1),
    Level.EXPERT: Skill(AimError(1.0, 0.04), swings=144, pushes=5, tries=8),
}
_ROOM: Final = 1.2 * DIE  # about how near two turning dice pass before they touch
_GOLDEN: Final = 0.6180339887


class FlickingManager:
    """A computer player, which plans a flick and then misses by as much as its skill says."""

    def __init__(self, skill: Skill, rules: object, rng: Random) -> None:
        self._skill = skill
        self._rng = rng

    def choose(self, state: State, prompt: Choice | Flick) -> str:
        aim = self.plan(state)
        if aim is None:
            return PASS
        shakes = deviation(self._rng.random()), deviation(self._rng.random())
        return str(self._skill.hand.shaken(aim, *shakes))

    def plan(self, state: State) -> Aim | None:
        """The flick that it means to make, before its hand shakes. None lets a hit stand."""
        return self._field(state) if state.grounder else self._bat(state)

    def _bat(self, state: State) -> Aim:
        """Works back from two strikes, since a short flick costs only a strike until then."""
        now, swings = state.situation, _swings(tuple(state.dice.items()), self._skill)
        values = {zone: worth.of_landing(now, zone) for zone in Zone}
        best = worth.of_out(now)
        for _ in range(STRIKES_FOR_OUT - state.strikes):
            values[Zone.INFIELD] = values[Zone.FOUL] = best
            best, aim = max(
                (sum(values[zone] * times for zone, times in zones.items()) / zones.total(), aim)
                for aim, zones in swings.items()
            )
        return aim

    def _field(self, state: State) -> Aim | None:
        dice, now, skill = state.dice, state.situation, self._skill
        band = zone_of(dice[BALL])

        def cost(aim: Aim) -> float:
            costs = []
            for sideways, lengthways, twist in _scatter(skill.tries):
                tracks = travel(dice, skill.spread.shaken(aim, sideways, lengthways), twist)
                rest = {die: frames[-1].pose for die, frames in tracks.items()}
                costs.append(worth.of_fielding(now, band, *fielded(dice, rest)))
            return fmean(costs)

        least, aim = min((cost(aim), aim) for aim in pushes(dice)[: skill.pushes])
        # A few tries prove little, so it declines only what is plainly worse than the hit.
        doubt = (worth.of_hit(now, BANDS[band]) - worth.of_out(now)) / skill.tries
        return None if least > worth.of_hit(now, BANDS[band]) + doubt / 2 else aim


def pushes(dice: Dice) -> list[Aim]:
    """The likeliest first: fielders with a clear run, who need the least power."""
    others = {die: pose for die, pose in dice.items() if die != BALL}

    def difficulty(aim: Aim) -> float:
        run = Aim.at(dice, aim.die, dice[BALL].point)
        return aim.power + 2 * run.power + (not is_clear(others, run, _ROOM))

    first, second, *_ = aims = sorted((push(dice, die) for die in POSITIONS), key=difficulty)
    varied = [first._replace(power=min(first.power * scale, 1)) for scale in (0.85, 1.2)]
    return [first, second, *varied, *aims[2:]]


@lru_cache(256)
def _swings(standing: tuple[tuple[int, Lie], ...], skill: Skill) -> dict[Aim, Counter[Zone]]:
    """Where each likely aim lands in its tries. One that would hit a fielder counts as short."""
    dice, spread = dict(standing), skill.spread
    lane = _widest_lane(dice)
    depths = (
        middle(Zone.SINGLE),
        sum(map(middle, (Zone.SINGLE, Zone.DOUBLE))) / 2,
        middle(Zone.DOUBLE),
    )
    aims = [Aim(BALL, lane, depth / REACH) for depth in depths]
    coins = (Aim.at(dice, BALL, coin) for coin in COINS)
    aims += [aim for aim in coins if is_clear(dice, aim, _ROOM)]

    def lands(aim: Aim) -> Zone:
        clear = is_clear(dice, aim, _ROOM)
        return zone_of(Lie(*stopping_point(dice, aim))) if clear else Zone.INFIELD

    scatter = _scatter(skill.swings)
    return {aim: Counter(lands(spread.shaken(aim, *z[:2])) for z in scatter) for aim in aims}


def _widest_lane(dice: Dice) -> float:
    """The bearing with the most open ground on either side of it."""
    power, bearings = middle(Zone.DOUBLE) / REACH, range(-44, 45, 2)
    shut = [b for b in bearings if not is_clear(dice, Aim(BALL, b, power), _ROOM)]
    return max(bearings, key=lambda bearing: min(abs(bearing - b) for b in (-46, *shut, 46)))


@cache
def _scatter(tries: int) -> list[tuple[float, float, float]]:
    """Deviations that cover the chances evenly, which tell more than as many random ones."""
    return [
        (
            deviation((0.5 + n * _GOLDEN) % 1),
            deviation((n + 0.5) / tries),
            deviation((0.5 + n * 2**0.5) % 1),
        )
        for n in range(tries)
    ]
