"""Recording what the speakers would have played, at whatever pace a film is made."""

import wave
from pathlib import Path
from typing import Final

import numpy as np

from engine.files import replacing
from ui.sound.clips import RATE, Clip
from ui.sound.cues import Levels, Order
from ui.sound.mixer import FRAME_BYTES, Mixer

_EDGE: Final = RATE // 200  # frames over which a file fades in and out, so as not to click


class Tape:
    """It takes orders as the speaker does, but its time passes only when it is run."""

    def __init__(self, seed: int = 0) -> None:
        self._mixer, self._recorded = Mixer(seed), bytearray()

    @property
    def samples(self) -> Clip:
        return np.frombuffer(bytes(self._recorded), np.int16).reshape(-1, 2)

    @property
    def seconds(self) -> float:
        return len(self._recorded) / FRAME_BYTES / RATE

    def send(self, levels: Levels, *orders: Order) -> None:
        for order in (levels, *orders):
            self._mixer.obey(order)

    def run(self, seconds: float) -> None:
        self._recorded += self._mixer.take(round(seconds * RATE))

    def skip(self, seconds: float) -> None:
        """Let time pass unrecorded."""
        self._mixer.take(round(seconds * RATE))

    def save(self, path: Path) -> None:
        samples = self.samples
        frames = np.arange(len(samples))
        edges = np.minimum(np.minimum(frames, frames[::-1]) / _EDGE, 1)
        with replacing(path) as scratch, scratch.open("wb") as file, wave.open(file, "wb") as out:
            out.setparams((2, 2, RATE, len(samples), "NONE", ""))
            out.writeframes((samples * edges[:, None]).astype(np.int16).tobytes())
