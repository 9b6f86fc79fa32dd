"""Starting Qt, at a size that suits the screen."""

import ctypes
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Final

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from ui.startup.launcher import DESKTOP_NAME

# The style is named here because `setStyle` makes PySide6 build all of QStyle's enums.
QT_ARGUMENTS: Final = ("sandlot", "-style", "Fusion")
_SCALE: Final = "QT_SCALE_FACTOR"
_ROOMY_WIDTH, _ROOMY_HEIGHT = 1920, 1080
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8  # from malloc.h


def start_qt(arguments: Sequence[str] = ()) -> QApplication:
    if isinstance(running := QApplication.instance(), QApplication):
        return running
    _keep_the_heap_small()
    # A thinking thread then keeps an animation waiting a millisecond at a time, not five.
    sys.setswitchinterval(0.001)
    app = QApplication([*QT_ARGUMENTS, *arguments])
    sizes = [screen.size() for screen in app.screens()]
    scale = min(min(s.width() // _ROOMY_WIDTH, s.height() // _ROOMY_HEIGHT) for s in sizes)
    if scale > 1 and _SCALE not in os.environ:
        # Lettering would be tiny on this unscaled screen, and Qt reads its scale only as it starts.
        os.environ[_SCALE] = str(scale)
        app.shutdown()
        app = QApplication([*QT_ARGUMENTS, *arguments])
    app.setApplicationName("Sandlot")
    app.setDesktopFileName(DESKTOP_NAME)
    return app


class _SentFiles(QObject):
    """Hears of the files that Finder's "Open With" sends to the application."""

    def __init__(self, parent: QObject, take: Callable[[Path], object]) -> None:
        super().__init__(parent)
        self._take = take

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._take(Path(event.file()))
        return isinstance(event, QFileOpenEvent)


def on_file_sent(
    owner: QObject, take: Callable[[Path], object], platform: str = sys.platform
) -> None:
    """Only a Mac sends files. The others pass them as arguments, and are spared the filter."""
    if platform == "darwin" and (application := QApplication.instance()):
        application.installEventFilter(_SentFiles(owner, take))


def _keep_the_heap_small() -> None:
    """glibc otherwise gives each job's thread a heap, and keeps big blocks that have been freed."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_ARENA_MAX, 1)
        mallopt(_M_MMAP_THRESHOLD, 128 * 1024)
