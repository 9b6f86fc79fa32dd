"""Sending the mixer's samples to the audio device, away from the window's thread."""

import sys
from collections.abc import Generator
from functools import cache
from queue import Empty, SimpleQueue
from threading import Event, Lock, Thread, main_thread
from time import monotonic
from typing import TYPE_CHECKING, Final

from ui.sound.cues import Air, Levels, Order
from ui.threads import start_thread

if TYPE_CHECKING:
    from ui.sound.mixer import Mixer

# The device must hold enough to outlast a slow frame, during which Qt keeps the interpreter's lock.
# That is about 80 ms, since PulseAudio and PipeWire hold one period and other systems three.
_PERIOD_MS: Final = 80 if sys.platform == "linux" else 30
_TURN_SECONDS: Final = 0.2
_LETS_GO_AFTER: Final = 3  # seconds of silence, or of a device that has stopped asking for samples


class Speaker:
    """It has a thread, and holds the device, only while there is something to hear."""

    def __init__(self) -> None:
        self.silent = Event()  # there is no device, or no library
        self._orders: SimpleQueue[tuple[Levels, tuple[Order, ...]]] = SimpleQueue()
        self._lock, self._running = Lock(), False

    @property
    def is_running(self) -> bool:
        return self._running

    def send(self, levels: Levels, *orders: Order) -> None:
        """It never waits."""
        makes_a_sound = levels.gain > 0 and any(order is not Air.NONE for order in orders)
        with self._lock:
            if self.silent.is_set() or not (self._running or makes_a_sound):
                return
            self._orders.put((levels, orders))
            if not self._running:
                self._running = True
                start_thread(Thread(target=self._run, name="sound"))

    def _run(self) -> None:
        while self._running:
            try:
                self._play()
            except Exception:  # whatever is wrong with the audio system, the game goes on
                self.silent.set()
            with self._lock:
                is_usable = main_thread().is_alive() and not self.silent.is_set()
                if self._orders.empty() or not is_usable:
                    self._running = False
                    return

    def _play(self) -> None:
        import miniaudio  # here, so that the window never waits for it or for numpy

        from ui.sound.clips import RATE
        from ui.sound.mixer import Mixer

        mixer = Mixer()
        stream = _stream(mixer)
        next(stream)
        with miniaudio.PlaybackDevice(
            sample_rate=RATE, buffersize_msec=_PERIOD_MS, app_name="Sandlot"
        ) as device:
            device.start(stream)
            self._feed(mixer)

    def _feed(self, mixer: "Mixer") -> None:
        """It also stops as Sandlot quits, so that the device is closed before Python is."""
        last_heard, mixed = monotonic(), 0.0
        while monotonic() - last_heard < _LETS_GO_AFTER and main_thread().is_alive():
            try:
                levels, orders = self._orders.get(timeout=_TURN_SECONDS)
            except Empty:
                pass
            else:
                for order in (levels, *orders):
                    mixer.obey(order)
            if mixer.seconds > mixed and not mixer.is_silent:
                last_heard = monotonic()
            mixed = mixer.seconds


def _stream(mixer: "Mixer") -> Generator[bytes, int, None]:
    frames = yield b""
    while True:
        frames = yield mixer.take(frames)


speaker = cache(Speaker)
