"""Going from screen to screen."""

import gc
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QCloseEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow

from ui.kit.backdrop import Backdrop
from ui.screens.shell import Screen

if TYPE_CHECKING:
    from saves.games import SavedGame
    from ui.screens.unsaved import UnsavedWork


class _DoubleClickFilter(QObject):
    """Drops the second half of a double click, for as long as one can take."""

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        interval = QGuiApplication.styleHints().mouseDoubleClickInterval()
        QTimer.singleShot(interval, self, self.deleteLater)
        if handle := window.windowHandle():
            handle.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return event.type() == QEvent.Type.MouseButtonDblClick


class ScreenStack(QMainWindow):
    """A window that shows its top screen, and asks before it closes one with unsaved work."""

    def __init__(self) -> None:
        super().__init__()
        self._may_close = False
        self._screens: list[Screen] = []
        # A closed screen is a knot of references, with a whole game and its odds tied into it.
        self._tidy = QTimer(self, singleShot=True, interval=200)
        self._tidy.timeout.connect(lambda: gc.collect())
        self._backdrop = Backdrop()
        self.setCentralWidget(self._backdrop)

    @property
    def current(self) -> Screen:
        return self._screens[-1]

    def game_on_table(self) -> "SavedGame | None":
        return next(filter(None, (s.game_on_table() for s in reversed(self._screens))), None)

    def game_shown(self) -> str:
        return next(filter(None, (screen.game_shown() for screen in reversed(self._screens))), "")

    def unsaved_work(self, depth: int = 0) -> "list[UnsavedWork]":
        """On every screen but the lowest so many, from the top down."""
        return [work for s in reversed(self._screens[depth:]) if (work := s.unsaved_work())]

    def push(self, screen: Screen, replace: bool = False) -> None:
        depth = len(self._screens) - replace
        self._before_leaving(depth, partial(self._change_screens, depth, screen))

    def back(self, screens: int = 1) -> None:
        depth = max(len(self._screens) - screens, 1)
        self._before_leaving(depth, partial(self._change_screens, depth))

    def start_over(self) -> None:
        """Close every screen, with no questions asked."""
        self._change_screens(1)
        self.current.entered()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.unsaved_work() and not self._may_close:
            event.ignore()
            self._before_leaving(0, self._close_anyway)
            return
        self.current.left()

    def _close_anyway(self) -> None:
        self._may_close = True
        QTimer.singleShot(0, self, self.close)  # Qt ignores a close from inside a close

    def _before_leaving(self, depth: int, leave: Callable[[], object]) -> None:
        """`leave` is about to close all but the lowest so many screens."""
        if works := self.unsaved_work(depth):
            from ui.screens.unsaved import save_or_ask

            save_or_ask(self, works, leave)
        else:
            leave()

    def _change_screens(self, depth: int, new: Screen | None = None) -> None:
        if depth >= len(self._screens) and new is None:
            return
        if self._screens:
            self.current.left()
        while len(self._screens) > depth:
            self._discard()
        if new is not None:
            self._screens.append(new)
            self._backdrop.addWidget(new)
        self._show_current()

    def _discard(self) -> None:
        screen = self._screens.pop()
        self._backdrop.removeWidget(screen)
        screen.deleteLater()
        self._tidy.start()

    def _show_current(self) -> None:
        if self.menuBar().isHidden() != self.current.fills_window:
            self._change_menu_bar()
        self._backdrop.setCurrentWidget(self.current)
        self.current.show()
        self.current.entered()
        _DoubleClickFilter(self)  # or it would press whatever now lies under the pointer

    def _change_menu_bar(self) -> None:
        """While no screen shows, since a park that is resized has to be painted afresh."""
        if leaving := self._backdrop.currentWidget():
            leaving.hide()
        self.menuBar().setHidden(self.current.fills_window)
        if layout := self.layout():
            layout.activate()

    def _go_home(self, then: Callable[[], object] = lambda: None) -> None:
        def leave() -> None:
            self._change_screens(1)
            then()

        self._before_leaving(1, leave)
