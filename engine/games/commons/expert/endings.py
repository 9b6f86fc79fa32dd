"""How far mercy and ties move the odds, since the table knows only the published ending."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

import numpy as np
from msgspec.structs import replace

from engine.ai.halves import MAX_LEAD, Chances
from engine.ai.run_table import BATTER, RunTable, run_chances
from engine.core.bases import EMPTY, Bases, Moves, batter_out, pushed
from engine.core.events import HIT_BASES, PlayKind
from engine.core.innings import Situation
from engine.core.teams import Options
from engine.games.commons.expert.reduced import ORDINARY_DELIVERY, ORDINARY_SWING
from engine.games.commons.expert.scouting import results_of

_LEAST: Final = 1e-6  # no chance is taken as smaller, so that odds stay finite


def odds_factor(now: Situation, lead: int, spot: int) -> float:
    """What the ending multiplies the batting side's odds by, in a game of ordinary players."""
    index = MAX_LEAD + max(-MAX_LEAD, min(MAX_LEAD, lead))
    return float(_factors(replace(now, outs=0, bases=EMPTY, runs=(0, 0)))[spot, index])


@lru_cache(maxsize=32)
def _factors(half: Situation) -> Chances:
    published = Options(innings=half.innings)
    house, usual = (
        _table(options).during(half).clip(_LEAST, 1 - _LEAST)
        for options in (replace(published, mercy=half.mercy, ties=half.ties), published)
    )
    factors: Chances = house / (1 - house) / (usual / (1 - usual))
    return factors


@lru_cache(maxsize=2)
def _table(options: Options) -> RunTable:
    spots = run_chances(_ordinary_plays)
    runs = np.vstack([spots, np.eye(spots.shape[1])[:1]])  # and the end of the half
    return RunTable(options, (runs, runs))


def _ordinary_plays(outs: int, bases: Bases) -> Iterable[tuple[float, PlayKind, Moves]]:
    out, *hits = results_of(ORDINARY_SWING, ORDINARY_DELIVERY)
    yield out, PlayKind.OUT, (batter_out(BATTER),)
    for chance, (kind, to) in zip(hits, HIT_BASES.items(), strict=True):
        yield chance, kind, pushed(bases, BATTER, to)
