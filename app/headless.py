"""Qt without a display, for the commands that only write a file."""

import os
import sys

from PySide6.QtCore import QCoreApplication, QLoggingCategory
from PySide6.QtGui import QGuiApplication


def hush_qt() -> None:
    """Keeps standard error for Sandlot's own message."""
    QLoggingCategory.setFilterRules("*=false")
    os.environ.pop("QT_QPA_PLATFORMTHEME", None)  # GTK's theme exits if there is no display


def start_headless_qt() -> QCoreApplication:
    """Text cannot be set without an application object."""
    if running := QGuiApplication.instance():
        return running
    hush_qt()
    # On Windows the offscreen platform sees no system font, and the usual one needs no display.
    return QGuiApplication(
        ["sandlot", "-platform", "windows" if sys.platform == "win32" else "offscreen"]
    )
