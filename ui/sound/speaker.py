"""Mixing sounds and sending them to the audio device, away from the window's thread."""

from collections.abc import Generator
from contextlib import suppress
from functools import cache
from queue import Empty, SimpleQueue
from threading import Event, Lock, Thread, main_thread
from typing import Final

import numpy as np

from ui.sound.recipes import RATE, Wave, wave_of

_FULL_SCALE: Final = 32_767
_IDLE_TURNS, _TURN_SECONDS = 40, 0.1  # the device is let go after this much quiet


class Mixer:
    def __init__(self) -> None:
        self._ahead: Wave = np.zeros(0)
        self._lock = Lock()

    def add(self, wave: Wave) -> None:
        with self._lock:
            self._ahead = np.pad(self._ahead, (0, max(len(wave) - len(self._ahead), 0)))
            self._ahead[: len(wave)] += wave

    def take(self, frames: int) -> bytes:
        """The next so many 16-bit samples."""
        with self._lock:
            now, self._ahead = self._ahead[:frames], self._ahead[frames:]
        samples = np.pad(np.clip(now, -1, 1), (0, frames - len(now)))
        return (samples * _FULL_SCALE).astype(np.int16).tobytes()

    def stream(self) -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            frames = yield self.take(frames)


class Speaker:
    def __init__(self) -> None:
        self.silent = Event()  # there is no device, or no library
        self._asked: SimpleQueue[tuple[str, float]] = SimpleQueue()
        self._thread: Thread | None = None

    def play(self, name: str, volume: float) -> None:
        if self.silent.is_set():
            return
        self._asked.put((name, volume))
        if not (self._thread and self._thread.is_alive()):
            self._thread = Thread(target=self._run, name="sound")
            self._thread.start()

    def _run(self) -> None:
        mixer = Mixer()
        try:
            import miniaudio

            with miniaudio.PlaybackDevice(nchannels=1, sample_rate=RATE, buffersize_msec=60) as out:
                stream = mixer.stream()
                next(stream)
                out.start(stream)
                self._feed(mixer)
        except Exception:  # whatever is wrong with the audio system, the game goes on
            self.silent.set()

    def _feed(self, mixer: Mixer) -> None:
        """It also stops as Sandlot quits, so that the device is closed before Python is."""
        idle = 0
        while idle < _IDLE_TURNS and main_thread().is_alive():
            idle += 1
            with suppress(Empty):
                name, volume = self._asked.get(timeout=_TURN_SECONDS)
                mixer.add(wave_of(name) * volume**2)  # ears hear loudness on a curve
                idle = 0


speaker = cache(Speaker)
