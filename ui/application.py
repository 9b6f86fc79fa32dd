"""Starting Qt, at a size that suits the screen."""

import os
import sys
from collections.abc import Sequence
from typing import Final

from PySide6.QtWidgets import QApplication

from ui.launcher import DESKTOP_NAME

_SCALE: Final = "QT_SCALE_FACTOR"
_ROOMY_WIDTH, _ROOMY_HEIGHT = 1920, 1080


def start_qt(arguments: Sequence[str] = ()) -> QApplication:
    if isinstance(running := QApplication.instance(), QApplication):
        return running
    # A thinking thread then keeps an animation waiting a millisecond at a time, not five.
    sys.setswitchinterval(0.001)
    app = QApplication(["sandlot", *arguments])
    sizes = [screen.size() for screen in app.screens()]
    scale = min(min(s.width() // _ROOMY_WIDTH, s.height() // _ROOMY_HEIGHT) for s in sizes)
    if scale > 1 and _SCALE not in os.environ:
        # Lettering would be tiny on this unscaled screen, and Qt reads its scale only as it starts.
        os.environ[_SCALE] = str(scale)
        app.shutdown()
        app = QApplication(["sandlot", *arguments])
    app.setApplicationName("Sandlot")
    app.setDesktopFileName(DESKTOP_NAME)
    return app
