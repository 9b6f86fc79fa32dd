"""The voice's own process, with an engine that behaves as Windows' does."""

import pytest
from PySide6.QtCore import QLocale, QObject, QTimer, Signal

speech = pytest.importorskip("ui.sound.speech", exc_type=ImportError)
State = speech.QTextToSpeech.State


class LateEngine(QObject):
    """It is ready, and not speaking, until its audio starts."""

    State, BoundaryHint = State, speech.QTextToSpeech.BoundaryHint
    stateChanged = Signal()

    def __init__(self, parent):
        super().__init__(parent)
        self.states = [State.Ready]
        self.stop = self.setRate = self.setVolume = lambda _: None

    def locale(self):
        return QLocale("en_US")

    def state(self):
        return self.states[-1]

    def say(self, words):
        QTimer.singleShot(500, self, lambda: self._become(State.Speaking))
        QTimer.singleShot(600, self, lambda: self._become(State.Ready))

    def _become(self, state):
        self.states.append(state)
        self.stateChanged.emit()


def test_a_sentence_that_is_slow_to_start_is_waited_for(qtbot, monkeypatch):
    monkeypatch.setattr(speech, "QTextToSpeech", LateEngine)
    when_done = []
    voice = speech.Speech(lambda _: when_done.append(list(voice.findChild(LateEngine).states)))
    voice.say(1, "Play ball!")
    qtbot.waitUntil(lambda: bool(when_done))
    assert when_done == [[State.Ready, State.Speaking, State.Ready]]
