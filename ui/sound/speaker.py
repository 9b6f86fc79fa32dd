"""Mixing sounds and sending them to the audio device, away from the window's thread."""

from collections.abc import Generator
from contextlib import suppress
from functools import cache
from queue import Empty, SimpleQueue
from threading import Event, Lock, Thread, main_thread
from typing import Final

import numpy as np

from ui.sound.recipes import RATE, Part, Wave, part_of, wave_of

_FULL_SCALE: Final = 32_767
_CEILING: Final = 0.8  # of full scale, which leaves room for the device's resampling to overshoot
_UNDER_A_TUNE: Final = 0.25
_LOOK_AHEAD: Final = RATE // 20
_RECOVERY_SECONDS: Final = 0.8
_IDLE_TURNS, _TURN_SECONDS = 40, 0.1  # the device is let go after this much quiet


class Mixer:
    """Adds sounds up. The crowd drops under a tune, and all is turned down before it clips."""

    def __init__(self) -> None:
        self._ahead: dict[Part, Wave] = dict.fromkeys(("crowd", "tune", "effect"), np.zeros(0))
        self._crowd = self._gain = 1.0  # as they stood at the end of the last block
        self._lock = Lock()

    def add(self, wave: Wave, part: Part = "effect") -> None:
        with self._lock:
            ahead = np.pad(self._ahead[part], (0, max(len(wave) - len(self._ahead[part]), 0)))
            ahead[: len(wave)] += wave
            self._ahead[part] = ahead

    def take(self, frames: int) -> bytes:
        """The next so many 16-bit samples."""
        with self._lock:
            crowd, tune, effects = (
                _first(wave, frames + _LOOK_AHEAD) for wave in self._ahead.values()
            )
            self._ahead = {part: wave[frames:] for part, wave in self._ahead.items()}
        recovery = frames / RATE / _RECOVERY_SECONDS
        level = _UNDER_A_TUNE if tune.any() else min(self._crowd + recovery, 1)
        mixed = (
            tune
            + effects
            + crowd * np.interp(np.arange(len(crowd)), (0, frames), (self._crowd, level))
        )
        room = _CEILING / max(float(np.abs(mixed).max()), _CEILING)
        gain = min(self._gain + recovery, room)
        samples = mixed[:frames] * np.linspace(min(self._gain, room), gain, frames)
        self._crowd, self._gain = level, gain
        return (samples * _FULL_SCALE).astype(np.int16).tobytes()

    def stream(self) -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            frames = yield self.take(frames)


def _first(wave: Wave, frames: int) -> Wave:
    return np.pad(wave[:frames], (0, max(frames - len(wave), 0)))


class Speaker:
    """Plays sounds by name. It opens the device on a thread of its own, when first needed."""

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
                mixer.add(wave_of(name) * volume**2, part_of(name))  # ears hear on a curve
                idle = 0


speaker = cache(Speaker)
