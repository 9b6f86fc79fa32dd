"""The files in assets/sounds, as samples."""

from functools import cache
from pathlib import Path
from typing import Final

import miniaudio
import numpy as np
from numpy.typing import NDArray

from assets import ASSETS
from ui.sound.cues import Noise, Sound, Umpire

Clip = NDArray[np.int16]  # a row for each instant, and a column for each of one or two channels

RATE: Final = 44_100


@cache
def files_of(sound: Sound) -> list[Path]:
    """One for each variant."""
    return sorted((ASSETS / "sounds").glob(f"{sound.replace('_', '-')}.*.ogg"))


def clip_of(sound: Sound, variant: int) -> Clip:
    """Short ones stay in memory. The crowd's and the organ's would take too much of it."""
    is_short = isinstance(sound, Noise | Umpire) and sound is not Noise.PARK
    return (_remembered if is_short else _decoded)(files_of(sound)[variant])


def _decoded(path: Path) -> Clip:
    decoded = miniaudio.vorbis_read(path.read_bytes())
    return np.frombuffer(decoded.samples, np.int16).reshape(-1, decoded.nchannels)


_remembered = cache(_decoded)
