"""The system's voice. This runs in a process of its own: see `voice`."""

import json
import os
from collections.abc import Callable
from threading import Thread
from typing import Final

from PySide6.QtCore import QCoreApplication, QLocale, QObject, QTimer, Signal
from PySide6.QtTextToSpeech import QTextToSpeech

from engine.errors import SandlotError

_TO_STOP_MS: Final = 250  # until then, an engine's state may be that of the sentence before
_TO_BEGIN_MS: Final = 2500  # Windows admits to speaking only once its audio has started
_LOOK_MS: Final = 40
_STDIN, _STDOUT = 0, 1  # by number, since a Windows program with no console has no `sys.stdout`


class Speech(QObject):
    """Says one thing at a time, and calls `done` with its number when it has been said."""

    asked = Signal(object)  # from any thread, with a request
    dismissed = Signal()

    def __init__(self, done: Callable[[int], object]) -> None:
        super().__init__()
        self._engine, self._done, self._number = QTextToSpeech(self), done, 0
        if self._engine.state() == QTextToSpeech.State.Error:
            raise SandlotError("this computer has no voice that Sandlot can use")
        if self._engine.locale().language() != QLocale.Language.English:  # as the words are
            self._engine.setLocale(QLocale("en_US"))
        self._beginning = QTimer(self, singleShot=True)  # runs until the engine is seen to speak
        self._engine.stateChanged.connect(self._note_beginning)
        self._watch = QTimer(self, singleShot=True)
        self._watch.timeout.connect(self._look)
        self.asked.connect(self._obey)
        self.dismissed.connect(self._quit)

    def say(self, number: int, words: str, rate: float = 0, volume: float = 1) -> None:
        """Whatever is being said is cut short."""
        self._number = number
        self._engine.stop(QTextToSpeech.BoundaryHint.Immediate)
        self._engine.setRate(rate)
        self._engine.setVolume(volume)
        self._beginning.start(_TO_BEGIN_MS if words else 0)
        self._engine.say(words)
        self._watch.start(_TO_STOP_MS if words else 0)

    def _obey(self, request: bytes) -> None:
        self.say(**json.loads(request))

    def _quit(self) -> None:
        self._engine.stop(QTextToSpeech.BoundaryHint.Immediate)
        QCoreApplication.quit()

    def _note_beginning(self) -> None:
        if self._engine.state() != QTextToSpeech.State.Ready:
            self._beginning.stop()

    def _look(self) -> None:
        self._note_beginning()
        if self._beginning.isActive() or self._engine.state() == QTextToSpeech.State.Speaking:
            self._watch.start(_LOOK_MS)
        else:
            self._done(self._number)


def _start_qt() -> QCoreApplication:
    # A Mac's voice tells of its progress through a CFRunLoop, which Qt runs only if asked.
    os.environ["QT_EVENT_DISPATCHER_CORE_FOUNDATION"] = "1"
    return QCoreApplication.instance() or QCoreApplication([])


def say_once(words: str) -> None:
    application = _start_qt()
    speech = Speech(lambda _: application.quit())
    speech.say(1, words)
    application.exec()


def serve() -> None:
    """A request is a line of JSON. Its number is written back when it is done; 0 means ready."""
    application = _start_qt()
    speech = Speech(lambda number: os.write(_STDOUT, b"%d\n" % number))

    def listen() -> None:
        with os.fdopen(_STDIN, "rb") as requests:
            for line in requests:
                speech.asked.emit(line)
        speech.dismissed.emit()  # the window has gone

    Thread(target=listen, daemon=True).start()
    os.write(_STDOUT, b"0\n")
    application.exec()
