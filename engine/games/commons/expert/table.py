"""The solved reduced game as it is shipped: two billion chances packed into a few matrices.

For each half-inning, a chance is a product of three factors (a Tucker decomposition): one for
the cards in play, one for the waiting cards, and a core for the lead, outs and bases. What is
packed is the angle whose sine squared is the chance, so errors shrink as a game nears certainty.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import pi, prod
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from assets import ASSETS
from engine.games.commons.expert.reduced import CARDS_SHAPE, WAITING_SHAPE

Array = NDArray[Any]

PATH: Final = ASSETS / "tables" / "commons.npz"
HALVES: Final = 18
MAX_LEAD: Final = 12
LEADS: Final = range(-MAX_LEAD, MAX_LEAD + 1)
SPOTS: Final = range(25)  # 8 × outs + bases, and last the end of the half

_GRAIN: Final = 0.1  # factors are kept as whole multiples of this, which compress well
_EVEN: Final = pi / 4
# Between real decks a lead holds up better than in the reduced game. Fitted to Expert's games
# against itself, the log of the odds is this much greater for each half still to follow.
_SHARPENING: Final = 0.0095
_DOUBT: Final = 0.002  # so that a win now beats a win that the table says is coming


@lru_cache(maxsize=512)
def angles(halves_left: int, waiting: tuple[int, ...], in_play: tuple[int, ...]) -> Sequence[float]:
    """The batting side's chance as an angle, for each of `LEADS` and within that each spot."""
    row = _core(halves_left, waiting) @ _factors(halves_left)[0][in_play]
    row = np.minimum(np.maximum(row + _EVEN, _DOUBT), pi / 2 - _DOUBT)
    values: Sequence[float] = np.arctan(np.tan(row) ** (1 + _SHARPENING * halves_left)).data
    return values


@lru_cache(maxsize=16)
def _core(halves_left: int, waiting: tuple[int, ...]) -> Array:
    _, by_waiting, core, sizes = _factors(halves_left)
    rows: Array = (by_waiting[waiting] @ core.astype(np.float32)).reshape(-1, len(sizes))
    return rows * (_GRAIN * _GRAIN / sizes)


@cache
def _factors(halves_left: int) -> tuple[Array, Array, Array, Array]:
    """The two big ones stay as small whole numbers, to save memory."""
    with np.load(PATH) as file:
        in_play, waiting, core, sizes = (
            np.ascontiguousarray(file[f"{name}_{halves_left}"])
            for name in ("in_play", "waiting", "core", "sizes")
        )
    in_play, waiting = in_play.reshape(*CARDS_SHAPE, -1), waiting.reshape(*WAITING_SHAPE, -1)
    return in_play, waiting, core.reshape(len(core), -1), sizes


def pack(
    chances: Sequence[Array], in_play_terms: int, waiting_terms: int
) -> tuple[dict[str, Array], float]:
    """One half's factors from its chances at each lead and spot, and their RMS error."""
    whole = [
        np.arcsin(np.sqrt(c.clip(0, 1))).reshape(prod(CARDS_SHAPE), -1) - _EVEN for c in chances
    ]
    waiting = _main_axes(np.sum([part.T @ part for part in whole], 0, float), waiting_terms)
    rows = np.stack([part @ waiting for part in whole]).transpose(2, 0, 1)
    rows = rows.reshape(-1, prod(CARDS_SHAPE))
    # A few rounds of subspace iteration cost far less than a whole decomposition.
    span = np.random.default_rng(0).standard_normal((rows.shape[1], 2 * in_play_terms), np.float32)
    for _ in range(3):
        span = np.linalg.qr(rows.T @ np.linalg.qr(rows @ span).Q).Q
    narrow = (rows @ span).astype(float)
    in_play = span @ _main_axes(narrow.T @ narrow, in_play_terms)
    core = rows @ in_play
    sizes = np.linalg.norm(core, axis=0)
    in_play = np.rint(in_play * sizes / _GRAIN)
    core = np.rint(core / _GRAIN).reshape(waiting_terms, len(chances), -1)

    misses = []
    for index in range(0, len(chances), 7):
        angle = (in_play * _GRAIN / sizes) @ (core[:, index].T * _GRAIN) @ waiting.T + _EVEN
        misses.append(np.mean((np.sin(angle).ravel() ** 2 - chances[index].ravel()) ** 2))
    arrays = {
        "in_play": np.asfortranarray(in_play, np.int16),
        "waiting": waiting,
        "core": np.asfortranarray(core, np.int16),
        "sizes": sizes,
    }
    return arrays, float(np.sqrt(np.mean(misses)))


def _main_axes(products: Array, count: int) -> Array:
    return np.linalg.eigh(products).eigenvectors[:, : -count - 1 : -1].astype(np.float32)


def save(halves: Sequence[dict[str, Array]]) -> None:
    named: dict[str, Any] = {
        f"{name}_{halves_left}": array
        for halves_left, arrays in enumerate(halves)
        for name, array in arrays.items()
    }
    np.savez_compressed(PATH, **named)
