"""The bat, the ball and the dice, from wood and leather percussion; and the air of the park."""

# ruff: noqa: RUF001  (the voices are given phonemes)

from collections.abc import Callable, Iterator
from random import Random
from typing import Final

import numpy as np

from installer.sounds.sources import DRUM_KIT, Instrument, hiss, sonic_pi, struck
from installer.sounds.voices import said
from installer.sounds.waves import (
    Wave,
    at_level,
    band,
    damped,
    frames,
    layered,
    looped,
    outdoors,
    placed,
    shaped,
    sped,
    trimmed,
)

_SIDE_STICK, _CABASA, _CLAVES, _HIGH_BLOCK, _LOW_BLOCK = 37, 69, 75, 76, 77  # keys of the drum kit
_GLOCKENSPIEL, _BIRD = Instrument(9), Instrument(123)
_TEMPLE_BLOCKS, _CASTANETS = Instrument(115, 1), Instrument(115, 8)
_PARK_SECONDS, _ROLL_SECONDS = 19, 3


def _drum(key: int, speed: float, seconds: float) -> Wave:
    return damped(sped(struck(DRUM_KIT, key), speed), seconds)


def _slap(luck: Random) -> Wave:
    """A flat hand on a drum's skin."""
    return sped(sonic_pi(f"tabla_ke{luck.randint(1, 3)}"), luck.uniform(0.75, 1))


def _bat(luck: Random, crack: float) -> Wave:
    """With more crack it is brighter, and rings further round the park."""
    speed = luck.uniform(0.88, 1.12)
    parts = [
        _drum(_SIDE_STICK, speed, 0.16),
        0.7 * _drum(_HIGH_BLOCK, luck.uniform(1, 1.25), 0.09),
        0.5 * _slap(luck),
        0.5 * crack * _drum(_CLAVES, 0.7 * speed, 0.08),
        crack * damped(sped(sonic_pi("perc_snap"), 0.8 * speed), 0.14),
    ]
    blow = band(layered((0, part) for part in parts), 120, 2500 + 8000 * crack)
    return outdoors(np.tanh(1.5 * blow), 0.1 + 0.25 * crack)


def _glove(luck: Random) -> Wave:
    snap = damped(sped(sonic_pi("perc_snap2"), luck.uniform(0.45, 0.6)), 0.09)
    thud = damped(sped(sonic_pi("drum_tom_lo_soft"), luck.uniform(1.4, 1.8)), 0.08)
    leather = layered([(0, _slap(luck)), (0, 0.8 * snap), (0, 0.4 * thud)])
    return outdoors(np.tanh(1.5 * band(leather, 110, 5000)), 0.12, 0.4)


def _bounce(luck: Random) -> Wave:
    thud = damped(sped(sonic_pi("drum_tom_lo_soft"), luck.uniform(1.3, 1.7)), 0.09)
    return band(layered([(0, thud), (0, 0.7 * _slap(luck))]), 90, 1200)


def _slide(luck: Random) -> Wave:
    """Grit, as many strokes of a cabasa."""
    grit = layered(
        (0.4 * luck.random() ** 1.5, _drum(_CABASA, luck.uniform(0.3, 0.6), 0.2)) for _ in range(30)
    )
    scuff = layered(
        [(0, trimmed(band(band(grit, 200, 2200), 200, 3500))), (0, 0.4 * trimmed(_bounce(luck)))]
    )
    return shaped(scuff, (0, 0.6), (0.06, 1), (0.5, 0))


def _swish(luck: Random) -> Wave:
    return trimmed(band(sped(sonic_pi("perc_swash"), luck.uniform(0.85, 1.3)), 200, 6000), 0.12)


def _die(luck: Random) -> Wave:
    """Something small and hard, on a wooden table."""
    click = damped(sped(struck(_CASTANETS, 60), luck.uniform(0.95, 1.4)), 0.04)
    table = _drum(_LOW_BLOCK, luck.uniform(0.75, 1), 0.05)
    second_corner = luck.uniform(0.012, 0.028), luck.uniform(0.15, 0.35) * click
    return band(layered([(0, click), (0, 0.5 * table), second_corner]), 200, 9000)


def _rattle(luck: Random) -> Wave:
    """One shake of a closed hand."""
    times = [0, *(luck.uniform(0.015, 0.1) for _ in range(3))]
    clicks = layered((time, _die(luck) * luck.uniform(0.5, 1)) for time in times)
    return band(sped(clicks, 1.2), 900, 5500)


def _knock(luck: Random) -> Wave:
    return layered([(0, _drum(_LOW_BLOCK, luck.uniform(1.1, 1.5), 0.08)), (0, 0.5 * _die(luck))])


def _bonk(luck: Random) -> Wave:
    block = sped(struck(_TEMPLE_BLOCKS, 60), luck.uniform(0.7, 0.9))
    return layered([(0, block), (0.13, 0.5 * sped(block, 0.8))])


def _firework(luck: Random) -> Wave:
    burst = sped(sonic_pi("perc_impact1"), luck.uniform(0.7, 1.1))
    return outdoors(band(damped(burst, 0.45), 70, 1600), 0.6, 0.9)


def _chime(keys: tuple[int, int]) -> Wave:
    low, high = (damped(struck(_GLOCKENSPIEL, key), 1.2) for key in keys)
    return band(layered([(0, low), (0.09, high)]), 300, 2500)


def _bark(luck: Random) -> Wave:
    yap = trimmed(sped(said("ɹˈʌf!", "am_fenrir"), luck.uniform(1.7, 2.1)), 0.3, 0.25)
    hoarse = band(np.tanh(5 * damped(yap, 0.5)), 350, 2600)
    return outdoors(layered([(0, hoarse), (luck.uniform(0.24, 0.32), sped(hoarse, 0.95))]), 0.45)


def _crow(luck: Random) -> Wave:
    caw = band(sped(sonic_pi("misc_crow"), luck.uniform(0.92, 1.08)), 500, 3500)
    return outdoors(layered([(0, caw), (0.55, 0.8 * caw)]), 0.7)


def _park() -> Wave:
    """A breeze in the trees, and birds."""
    luck, seconds = Random(3), _PARK_SECONDS
    gusts = (0, 0), (0.5, 0.6), (1, 0.8), (5, 1), (9, 0.65), (14, 0.95), (seconds, 0.8)
    leaves = band(hiss(seconds + 1, 3, channels=2), 180, 900)
    breeze = shaped(leaves, *gusts, (seconds + 0.5, 0.6), (seconds + 1, 0))
    songs = [
        (start, placed(struck(_BIRD, luck.randint(57, 66), luck.uniform(0.5, 1.4)), pan))
        for start, pan in ((0.6, -0.8), (3.9, 0.7), (6.1, -0.4), (10.2, 0.9), (12, 0.3), (16, -0.7))
    ]
    birds = outdoors(band(layered(songs), 1200, 8000), 0.4)
    return looped(layered([(0, at_level(breeze, -45)), (0, at_level(birds, -36))]), seconds)


def _drum_roll() -> Wave:
    roll, end = band(sonic_pi("drum_roll")[frames(1) :], 100, 6000), _ROLL_SECONDS
    overlapping = shaped(roll, (0, 0), (0.25, 0.7), (0.5, 1), (end, 1), (end + 0.25, 0.7), (3.5, 0))
    return at_level(looped(overlapping, end), -24)


# Each with how many variants, and how loud in decibels.
_RECIPES: Final[dict[str, tuple[Callable[[Random], Wave], int, float]]] = {
    "soft-bat": (lambda luck: _bat(luck, 0), 4, -24),
    "bat": (lambda luck: _bat(luck, 0.45), 4, -20),
    "hard-bat": (lambda luck: _bat(luck, 1), 4, -16),
    "glove": (_glove, 5, -21),
    "bounce": (_bounce, 4, -26),
    "slide": (_slide, 4, -24),
    "swish": (_swish, 4, -28),
    "die": (_die, 6, -30),
    "rattle": (_rattle, 5, -32),
    "knock": (_knock, 4, -25),
    "bonk": (_bonk, 3, -23),
    "firework": (_firework, 4, -26),
    "bark": (_bark, 3, -25),
    "crow": (_crow, 2, -27),
}


def clips() -> Iterator[tuple[str, list[Wave]]]:
    for name, (recipe, variants, level) in _RECIPES.items():
        waves = [recipe(Random(f"{name} {variant}")) for variant in range(variants)]
        yield name, [at_level(trimmed(wave), level) for wave in waves]
    chimes = (79, 84), (76, 84), (79, 88)
    yield "run", [at_level(trimmed(_chime(keys)), -24) for keys in chimes]
    yield "park", [_park()]
    yield "drum-roll", [_drum_roll()]
