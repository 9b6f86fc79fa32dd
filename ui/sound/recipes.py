"""The sounds themselves, made from noise and sine waves."""

from collections.abc import Callable
from functools import cache
from typing import Final, Literal

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
Part = Literal["crowd", "tune", "effect"]

RATE: Final = 22_050


def _time(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _noise(seconds: float, pitch: float, octaves: float) -> Wave:
    """Hiss, kept to a band around a pitch."""
    count = len(_time(seconds))
    spectrum = np.fft.rfft(np.random.default_rng(round(pitch)).standard_normal(count))
    distance = np.log2(np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1) / pitch) / octaves
    wave = np.fft.irfft(spectrum * np.exp(-(distance**2)), count)
    return wave / float(np.abs(wave).max())


def _knock(pitch: float, ring: float, hiss: float) -> Wave:
    time = _time(6 * ring)
    tone = np.sin(2 * np.pi * pitch * time) + 0.4 * np.sin(2 * np.pi * 2.7 * pitch * time)
    return (0.5 * tone + hiss * _noise(6 * ring, 2 * pitch, 1.2)) * np.exp(-time / ring)


def _crowd(seconds: float) -> Wave:
    time = _time(seconds)
    swell = np.minimum(time / 0.25, 1) * (1 - time / seconds) ** 1.5
    voices = _noise(seconds, 900, 0.9) + 0.5 * _noise(seconds, 2400, 0.6)
    return voices * swell * (1 + 0.25 * _noise(seconds, 7, 1))


def _organ(pitch: float, seconds: float) -> Wave:
    time = _time(seconds)
    pipes = np.sum([np.sin(2 * np.pi * pitch * n * time) / n for n in (1, 2, 3, 4)], axis=0)
    return np.asarray(0.2 * pipes * np.minimum(np.minimum(time, seconds - time) / 0.015, 1))


def _together(*parts: tuple[float, Wave]) -> Wave:
    """Each wave from its own starting time."""
    whole = np.zeros(max(round(start * RATE) + len(wave) for start, wave in parts))
    for start, wave in parts:
        whole[round(start * RATE) :][: len(wave)] += wave
    return whole


def _dice() -> Wave:
    bounces = ((0, 1500, 0.6), (0.17, 1900, 0.5), (0.3, 1700, 0.35), (0.4, 2100, 0.2))
    return _together(*((at, loud * _knock(pitch, 0.008, 0.8)) for at, pitch, loud in bounces))


def _fanfare() -> Wave:
    tune = ((0, 392, 0.14), (0.15, 523, 0.14), (0.3, 659, 0.14), (0.45, 587, 0.14), (0.6, 784, 0.7))
    return _together((0, 0.25 * _crowd(2.8)), *((at, 1.5 * _organ(p, t)) for at, p, t in tune))


def _whoosh(seconds: float, pitch: float) -> Wave:
    swell: Wave = np.sin(np.pi * _time(seconds) / seconds) ** 2
    return swell * _noise(seconds, pitch, 0.9)


def _glide(start: float, end: float, seconds: float) -> Wave:
    """A note that slides from one pitch to another as it dies away."""
    time = _time(seconds)
    turns = np.cumsum(start + (end - start) * time / seconds) / RATE
    fade: Wave = np.minimum(time / 0.005, 1) * (1 - time / seconds)
    return fade * np.sin(2 * np.pi * turns)


def _tune(beat: float, *pitches: float) -> Wave:
    """On the organ, with the last note held."""
    lengths = [beat] * (len(pitches) - 1) + [3 * beat]
    notes = zip(pitches, lengths, strict=True)
    return _together(*((beat * n, _organ(*note)) for n, note in enumerate(notes)))


def _applause() -> Wave:
    claps = np.random.default_rng(5).uniform(0, 1, 70) ** 1.6
    clap = _noise(0.04, 1800, 1) * np.exp(-_time(0.04) / 0.007)
    wave = _together(*((at, clap * (1.1 - at)) for at in claps))
    return 0.3 * wave / float(np.abs(wave).max())


RECIPES: Final[dict[str, Callable[[], Wave]]] = {
    "dice": _dice,
    "knock": lambda: 0.6 * _knock(1700, 0.008, 0.8),
    "bat": lambda: 0.7 * _knock(880, 0.018, 1),
    "glove": lambda: 0.8 * _knock(170, 0.02, 0.9),
    "whiff": lambda: 0.3 * _whoosh(0.16, 1100),
    "bounce": lambda: 0.55 * _knock(120, 0.015, 0.4),
    "slide": lambda: 0.3 * _whoosh(0.32, 2600),
    "bonk": lambda: 0.5 * _glide(520, 150, 0.28),
    "out": lambda: 0.3 * _together((0, _glide(330, 320, 0.12)), (0.12, _glide(247, 220, 0.22))),
    "run": lambda: 0.25 * _together((0, _glide(1047, 1047, 0.2)), (0.08, _glide(1568, 1568, 0.35))),
    "pop": lambda: 0.3 * _knock(240, 0.04, 1.2),
    "charge": lambda: 0.8 * _tune(0.11, 392, 523, 659, 784),
    "applause": _applause,
    "cheer": lambda: 0.45 * _crowd(1.3),
    "roar": lambda: 0.75 * _crowd(2.6),
    "fanfare": _fanfare,
}


def part_of(name: str) -> Part:
    if name in ("cheer", "roar", "applause"):
        return "crowd"
    return "tune" if name in ("fanfare", "charge") else "effect"


@cache
def wave_of(name: str) -> Wave:
    return RECIPES[name]()
