import pytest
from PySide6.QtCore import QEvent

from ui.sound.voice import voice
from ui.window import Window


@pytest.fixture
def launch(qtbot, qapp, monkeypatch):
    """Starts Sandlot afresh, quitting the copy before, at instant speed and with no coach."""
    windows = []
    monkeypatch.setattr("ui.sound.voice.command", lambda: ["no-voice-in-tests"])

    def close():
        while windows:
            window = windows.pop()
            window.close()
            window.deleteLater()
            qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def start(**preferences):
        close()
        window = Window()
        windows.append(window)
        window.settings.change(**{"speed": "instant", "coach": False, "muted": True, **preferences})
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window

    yield start
    close()
    voice().close()


@pytest.fixture
def window(launch):
    return launch()
