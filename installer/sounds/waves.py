"""Cutting, filtering and layering. A wave has a row for each instant, and one or two columns."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Final

import numpy as np
from numpy.typing import NDArray
from scipy import signal

Wave = NDArray[np.float64]

RATE: Final = 44_100
_LOUDEST_PEAK: Final = 0.7


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def sped(wave: Wave, speed: float) -> Wave:
    """As a tape is, so that it is higher as well as shorter."""
    ratio = Fraction(1 / speed).limit_denominator(160)
    return np.asarray(signal.resample_poly(wave, ratio.numerator, ratio.denominator))


def band(wave: Wave, low: float, high: float) -> Wave:
    sections = signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos")
    return np.asarray(signal.sosfilt(sections, wave, axis=0))


def shaped(wave: Wave, *points: tuple[float, float]) -> Wave:
    """With a gain that goes straight from each (second, gain) to the next, and ends at the last."""
    times, gains = zip(*points, strict=True)
    wave = wave[: frames(times[-1])]
    return np.asarray(wave * np.interp(np.arange(len(wave)) / RATE, times, gains)[:, None])


def damped(wave: Wave, seconds: float) -> Wave:
    """It has all but died away after so long."""
    wave = wave[: frames(seconds)]
    return np.asarray(wave * np.exp(-6 * np.arange(len(wave)) / frames(seconds))[:, None])


def trimmed(wave: Wave, start: float = 0.03, end: float = 0.003) -> Wave:
    """Without what is under these shares of its peak at each end, and with a peak of 1."""
    height = np.abs(wave).max(axis=1) / np.abs(wave).max()
    first = max(int(np.flatnonzero(height > start)[0]) - frames(0.001), 0)
    wave = wave[first : np.flatnonzero(height > end)[-1]] / np.abs(wave).max()
    seconds = len(wave) / RATE
    return shaped(wave, (0, 0), (0.001, 1), (seconds - min(0.03, seconds / 4), 1), (seconds, 0))


def placed(wave: Wave, pan: float) -> Wave:
    """In stereo, from -1 on the left to 1 on the right."""
    angle = (pan + 1) * np.pi / 4
    return np.asarray(wave * (np.cos(angle), np.sin(angle)))


def layered(parts: Iterable[tuple[float, Wave]]) -> Wave:
    """Each from its own starting time."""
    starts = [(frames(max(start, 0)), wave) for start, wave in parts]
    length = max(start + len(wave) for start, wave in starts)
    whole = np.zeros((length, max(wave.shape[1] for _, wave in starts)))
    for start, wave in starts:
        whole[start : start + len(wave)] += wave
    return whole


def looped(wave: Wave, seconds: float) -> Wave:
    """Whatever runs past the end is laid over the start, so that there is no join."""
    length = frames(seconds)
    padded = np.pad(wave, ((0, -len(wave) % length), (0, 0)))
    return np.asarray(padded.reshape(-1, length, wave.shape[1]).sum(axis=0))


def outdoors(wave: Wave, wet: float, seconds: float = 0.7) -> Wave:
    """With the echoes of a fence and some houses, at `wet` of its own strength."""
    hiss = np.random.default_rng(1).standard_normal((frames(seconds), wave.shape[1]))
    echoes = band(damped(hiss, seconds), 200, 3500)
    echoes *= wet / np.sqrt((echoes**2).sum(axis=0))
    return layered([(0, wave), (0.025, signal.fftconvolve(wave, echoes, axes=0))])


def evened(wave: Wave, most: float) -> Wave:
    """With its quiet parts brought up towards its loud ones, by so many times at `most`."""
    window = np.hanning(frames(0.06))
    level = np.sqrt(np.abs(signal.fftconvolve((wave**2).mean(axis=1), window, "same")))
    gain = np.minimum((level.max() / (level + 1e-9)) ** 0.6, most)
    return np.asarray(wave * gain[:, None])


def at_level(wave: Wave, decibels: float) -> Wave:
    """So loud over its loudest tenth of a second, or as near as its peak allows."""
    power = np.pad((wave**2).mean(axis=1), frames(0.1)).cumsum()
    loudest = np.sqrt((power[frames(0.1) :] - power[: -frames(0.1)]).max() / frames(0.1))
    gain = min(10 ** (decibels / 20) / loudest, _LOUDEST_PEAK / np.abs(wave).max())
    return np.asarray(wave * gain)
