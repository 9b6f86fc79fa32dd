"""Measuring samples, in decibels under full scale."""

import numpy as np

from ui.sound.clips import RATE
from ui.sound.cues import Levels
from ui.sound.tape import Tape

FULL_SCALE = 32_767
FULL_VOLUME = Levels()


def decibels(samples):
    return 10 * np.log10(np.mean((samples / FULL_SCALE) ** 2) + 1e-12)


def windows(samples, seconds):
    """The level of each stretch of so long, begun at each hundredth of a second."""
    size = round(seconds * RATE)
    power = ((samples / FULL_SCALE) ** 2).mean(axis=1)
    total = np.pad(power, (1, max(size - len(power), 0))).cumsum()
    return 10 * np.log10((total[size:] - total[:-size])[:: RATE // 100] / size + 1e-12)


def loudest(samples, seconds=0.4):
    return windows(samples, seconds).max()


def mixed(seconds, *orders, levels=FULL_VOLUME):
    tape = Tape()
    tape.send(levels, *orders)
    tape.run(seconds)
    return tape.samples
