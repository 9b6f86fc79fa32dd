import pytest
from PySide6.QtWidgets import QMessageBox

from tests.ui.driver import dialog


@pytest.fixture
def message(qtbot):
    """Waits for the one message that a window has open, and checks what it says."""

    def wait(window, *words):
        qtbot.waitUntil(lambda: isinstance(dialog(window), QMessageBox))
        (box,) = [box for box in window.findChildren(QMessageBox) if box.isVisible()]
        for each in words:
            assert each in box.text() or each in box.informativeText()
        return box

    return wait
