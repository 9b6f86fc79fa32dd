"""Telling a screen reader something that has no control of its own."""

import sys
from functools import cache
from typing import Final

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QTabBar, QWidget
from shiboken6 import isValid

_SETTLE_MS: Final = 500  # a screen reader drops what it is told while it is following the focus


def listening() -> bool:
    return QAccessible.isActive()


def confirm_focus() -> None:
    """Tell it where the focus is, in a moment, after something that may have misled it."""
    tell("")


def tell(words: str) -> None:
    if listening():
        _messenger().add(words)


class _Messenger(QObject):
    """Passes words on through the control in focus, once the focus has settled."""

    def __init__(self) -> None:
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        super().__init__(application)
        self._words: list[str] = []
        self._borrowed: tuple[QWidget, str] | None = None  # a control, and its own description
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._send)
        self._timer.start(_SETTLE_MS)
        application.focusChanged.connect(self._focus_moved)

    def add(self, words: str) -> None:
        if words:
            self._words.append(words)
        if not self._timer.isActive():
            self._timer.start(0)

    def _focus_moved(self) -> None:
        self._timer.start(_SETTLE_MS)
        QTimer.singleShot(0, self, self._give_back)

    def _send(self) -> None:
        focus = QApplication.focusWidget()
        if not focus or isinstance(focus, QTabBar):  # it listens to the tab then, not the bar
            return
        words = " ".join(self._words)
        self._words.clear()
        if sys.platform != "linux":
            if words:
                QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(focus, words))
            return
        if words:
            # Orca 43 ignores announcements, but it reads a new description of the focused control.
            self._borrowed = self._borrowed or (focus, focus.accessibleDescription())
            if words == focus.accessibleDescription():
                words += " "  # or it would not count as new
            focus.setAccessibleDescription(words)
        if words or isinstance(focus, QAbstractButton):
            # A menu closing, or tabs being made, can mislead it. If they have not, it ignores this.
            QAccessible.updateAccessibility(QAccessibleEvent(focus, QAccessible.Event.Focus))

    def _give_back(self) -> None:
        """Only out of focus, so that the old description is not read as news."""
        if self._borrowed and self._borrowed[0] is not QApplication.focusWidget():
            (control, own), self._borrowed = self._borrowed, None
            if isValid(control):
                control.setAccessibleDescription(own)


_messenger = cache(_Messenger)
