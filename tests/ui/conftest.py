import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtPrintSupport import QPrintDialog

from ui.sound.voice import voice
from ui.window import Window


class UnseenPrintDialog(QPrintDialog):
    def setVisible(self, visible):
        pass


@pytest.fixture(autouse=True)
def no_system_print_dialog(monkeypatch):
    """On Windows and macOS it is the system's own, which needs a printer and a person."""
    if sys.platform != "linux":
        monkeypatch.setattr("ui.print.print_dialog.QPrintDialog", UnseenPrintDialog)
        monkeypatch.setattr("ui.print.print_dialog.can_be_chosen", lambda printer: True)


@pytest.fixture(autouse=True)
def no_speakers(monkeypatch):
    """A test that listens diverts the sound to a tape."""
    monkeypatch.setattr("ui.sound.output.speaker", lambda: SimpleNamespace(send=lambda *_: None))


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
