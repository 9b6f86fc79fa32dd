"""What each result is worth to the batting side, in runs. It is a rough guide for the computer."""

from typing import Final

from engine.core.bases import runners
from engine.core.events import HOME_PLATE
from engine.core.innings import OUTS_PER_HALF, Situation
from engine.games.shuffle.table import BANDS, Zone

# By outs: the runs to come with nobody on, and the chance that a runner on each base scores.
_TO_COME: Final = (0.62, 0.32, 0.11)
_SCORES: Final = ((0.48, 0.63, 0.76), (0.33, 0.47, 0.62), (0.17, 0.27, 0.38))
_FIELDED: Final = 0.7  # the share of ground balls that end as outs


def of_out(now: Situation) -> float:
    return _standing(now.outs + 1, [base for base, _ in runners(now.bases)])


def of_hit(now: Situation, bases: int) -> float:
    return _standing(now.outs, [bases, *(base + bases for base, _ in runners(now.bases))])


def of_landing(now: Situation, zone: Zone) -> float:
    """Of a batter's die that stops beyond the infield, before its face is seen."""
    out = of_out(now)
    if zone not in BANDS:
        return of_hit(now, HOME_PLATE) if zone is Zone.COIN else out
    hit, error = of_hit(now, BANDS[zone]), of_hit(now, BANDS[zone] + 1)
    grounder = _FIELDED * out + (1 - _FIELDED) * (hit + error) / 2
    return (out + 3 * grounder + hit + error) / 6


def of_fielding(now: Situation, band: Zone, zone: Zone | None, error: bool) -> float:
    """Of a fielding flick at a die that lay in `band`, and now lies in `zone`."""
    if zone is Zone.COIN:
        return of_hit(now, HOME_PLATE)
    if error:
        return of_hit(now, BANDS[band] + 1)
    if zone is Zone.GUTTER:
        return of_out(now)
    return of_hit(now, BANDS[zone if zone in BANDS else band])


def _standing(outs: int, bases: list[int]) -> float:
    if outs == OUTS_PER_HALF:
        return 0
    return _TO_COME[outs] + sum(1 if at >= HOME_PLATE else _SCORES[outs][at - 1] for at in bases)
