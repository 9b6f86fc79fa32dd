"""The announcer's voice, as the window sees it.

It is another process, since a system's voice takes seconds to start and may hang or crash. Nothing
here waits for it, so the worst that it can do is to stay silent.
"""

import json
import sys
from collections import deque
from functools import cache
from typing import Final

from PySide6.QtCore import QCoreApplication, QObject, QProcess, QTimer, Signal

from assets import ASSETS
from engine.core.names import unfenced
from ui.kit import screen_reader
from ui.settings import Preferences, Settings

_RATES: Final = {"slow": -0.25, "normal": 0.0, "fast": 0.35}
_PATIENCE_MS: Final = 3000  # for the voice to finish, and a little more for each letter
_PER_LETTER_MS: Final = 150


def command() -> list[str]:
    module = [] if getattr(sys, "frozen", False) else ["-m", "app"]
    return [sys.executable, *module, "say", "--serve"]


class Voice(QObject):
    """Speaks sentences in turn. A new matter cuts in, so it is never behind the play."""

    began = Signal()  # to say something
    fell_silent = Signal()
    broke = Signal()

    def __init__(self) -> None:
        super().__init__(QCoreApplication.instance())
        self.broken = False  # this computer has no voice, or it has stopped working
        self._ready = False
        self._waiting: deque[dict[str, object]] = deque()
        self._sent = 0
        self._patience = QTimer(self, singleShot=True)  # runs while something is being said
        self._patience.timeout.connect(self._lose_patience)
        self._process = QProcess(self)
        self._process.setWorkingDirectory(str(ASSETS.parent))
        self._process.setStandardErrorFile(QProcess.nullDevice())
        self._process.readyReadStandardOutput.connect(self._hear)
        self._process.finished.connect(self._give_up)
        self._process.errorOccurred.connect(self._give_up)
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.close)

    @property
    def speaking(self) -> bool:
        return self._patience.isActive()

    def start(self) -> None:
        if not self.broken and self._process.state() == QProcess.ProcessState.NotRunning:
            program, *arguments = command()
            self._process.start(program, arguments)

    def say(self, words: str, preferences: Preferences, cut_in: bool = True) -> None:
        """Unless it cuts in, it follows whatever is being said."""
        self.start()
        if cut_in:
            self._waiting.clear()
        rate, volume = _RATES[preferences.announcer_speed], (preferences.volume / 100) ** 2
        self._waiting.append({"words": unfenced(words), "rate": rate, "volume": volume})
        if self._ready and (cut_in or not self.speaking):
            self._send()

    def hush(self) -> None:
        self._waiting.clear()
        if self.speaking:
            self._waiting.append({"words": ""})
            self._send()

    def close(self) -> None:
        """It starts afresh when it is next wanted, even if it was broken."""
        self._process.blockSignals(True)
        self._process.closeWriteChannel()
        if not self._process.waitForFinished(100):  # long enough to stop in mid-sentence
            self._process.kill()
            self._process.waitForFinished()
        self._process.blockSignals(False)
        self._reset(broken=False)

    def _send(self) -> None:
        self._sent += 1
        request = {"number": self._sent, **self._waiting.popleft()}
        self._process.write(json.dumps(request).encode() + b"\n")
        self._patience.start(_PATIENCE_MS + _PER_LETTER_MS * len(str(request["words"])))
        self.began.emit()

    def _hear(self) -> None:
        done = bytes(self._process.readAllStandardOutput().data()).split()
        if self._ready and b"%d" % self._sent not in done:
            return
        self._ready = True
        self._patience.stop()
        if self._waiting:
            self._send()
        else:
            self.fell_silent.emit()

    def _lose_patience(self) -> None:
        if not self._process.waitForReadyRead(0):  # it may be the window that was slow
            self._give_up()

    def _give_up(self) -> None:
        self._process.kill()
        self._reset(broken=True)
        self.broke.emit()

    def _reset(self, broken: bool) -> None:
        self.broken, self._ready = broken, False
        self._waiting.clear()
        self._patience.stop()
        self.fell_silent.emit()


voice = cache(Voice)


def announcing(preferences: Preferences) -> bool:
    audible = preferences.volume and not preferences.muted
    return bool(preferences.announcer and audible and not voice().broken)


def announce(words: str, preferences: Preferences) -> None:
    """For words on show, which a screen reader reads for itself."""
    if announcing(preferences):
        voice().say(words, preferences)


def speak(words: str, preferences: Preferences, cut_in: bool = True) -> None:
    """By the announcer, or else to any screen reader, so that nothing is heard twice."""
    if announcing(preferences):
        voice().say(words, preferences, cut_in)
    else:
        screen_reader.tell(unfenced(words))


def switch_announcer(settings: Settings, on: bool) -> None:
    """Switching it on says hello, and tries again a voice that was broken."""
    if not on or voice().broken:
        voice().close()
    settings.change(announcer=on)
    if announcing(settings.now):
        voice().say("Hello, baseball fans!", settings.now)
