"""Where each of a plan's sounds comes from, how hard it is, and what the umpire calls."""

from collections.abc import Iterator
from typing import Final

from ui.sound.cues import Cue, Noise, Umpire
from ui.table.plan.ground import FENCE, HOME, WIDTH, Spot, feet_of
from ui.table.plan.plan import Effect, Plan, Show

_WIDEST_PAN: Final = 0.8  # nothing is in one ear alone
_AT_THE_FENCE: Final = 0.5  # how loud a sound from there is
_A_CALL: Final = 1.0  # seconds
_SOFT_WITHIN, _HARD_BEYOND = 70, 165  # feet that a batted ball goes


def cues_of(plan: Plan) -> Iterator[tuple[float, Cue]]:
    """Each with its time."""
    for time, noise, place in plan.sounds:
        source = plan.ball.at(time).spot if place is None else place
        yield time, _bat(plan, time) if noise is Noise.BAT else _placed(noise, source)
    for effect in plan.effects:
        if (call := _call_of(effect)) and not _says_it_again(plan, effect):
            source = effect.follows.at(effect.start).spot if effect.follows else HOME
            yield effect.start, Cue(call, pan=pan_at(source.real / WIDTH) / 2)
        elif effect.show is Show.FIREWORK:
            yield effect.start, Cue(Noise.FIREWORK, pan=pan_at(effect.spot.real / WIDTH))


def _says_it_again(plan: Plan, effect: Effect) -> bool:
    """The batter's "You're out!" would cut "Strike three!" short."""
    return effect.show is Show.OUT and any(
        _call_of(other) is Umpire.STRIKE_THREE and 0 <= effect.start - other.start < _A_CALL
        for other in plan.effects
    )


def pan_at(across: float) -> float:
    """From a share of the way across the park."""
    return _WIDEST_PAN * min(max(2 * across - 1, -1), 1)


def _placed(noise: Noise, source: Spot) -> Cue:
    far = min(abs(feet_of(source)) / FENCE, 1)
    return Cue(noise, 1 - (1 - _AT_THE_FENCE) * far, pan_at(source.real / WIDTH))


def _bat(plan: Plan, time: float) -> Cue:
    """It is as hard as the flight that is seen to follow it."""
    lands = next((flight.end for flight in plan.ball.flights if flight.end > time + 0.01), time)
    feet = min(abs(feet_of(plan.ball.at(lands).spot)), FENCE)
    noise = Noise.SOFT_BAT if feet < _SOFT_WITHIN else Noise.BAT
    return Cue(Noise.HARD_BAT if feet > _HARD_BEYOND else noise, 0.7 + 0.3 * feet / FENCE)


def _call_of(effect: Effect) -> Umpire | None:
    if effect.show is Show.BALL:
        return Umpire.ball(effect.marks)
    if effect.show is Show.STRIKE:
        return Umpire.strike(effect.marks)
    calls = {Show.FOUL: Umpire.FOUL_BALL, Show.OUT: Umpire.OUT, Show.SAFE: Umpire.SAFE}
    return calls.get(effect.show)
