"""Qt without a display, for the commands that only write a PDF."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QGuiApplication


def start_headless_qt() -> QCoreApplication:
    """Text cannot be set without an application object."""
    return QGuiApplication.instance() or QGuiApplication(["sandlot", "-platform", "offscreen"])
