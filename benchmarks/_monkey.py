"""A toddler at the keyboard: seeded random clicking, typing and resizing, all over the window."""

from collections import Counter
from pathlib import Path
from random import Random
from typing import Final

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QAccessible, QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMenu,
    QProgressDialog,
    QTabBar,
    QTextBrowser,
    QWidget,
)

from ui.kit.widgets import Painted
from ui.sound import voice
from ui.window import Window

_TEXTS: Final = (
    *("", " ", "Mia", "Mia, Dad", "ruth", "José", "=1+1", "<b>&amp;</b>", "'; --", "山田", "🙂"),
    *("0", "-3", "1984", ".300", "58.2", "4535", "1e9", "W" * 300),
)
_KEYS: Final = (
    *(Qt.Key.Key_Space,) * 6,
    *(Qt.Key.Key_Tab, Qt.Key.Key_Return, Qt.Key.Key_Escape, Qt.Key.Key_Delete),
    *(Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Left, Qt.Key.Key_Right),
    *(Qt.Key.Key_A, Qt.Key.Key_H, Qt.Key.Key_C, Qt.Key.Key_1, Qt.Key.Key_6),
)
_TOUCHABLE: Final = (
    *(QAbstractButton, QAbstractScrollArea, QAbstractSlider, QAbstractSpinBox),
    *(QComboBox, QLineEdit, QTabBar, Painted),
)
# These would end the run, or reach outside it.
_LEFT_ALONE: Final = ("Quit", "applications menu", "Full screen")
# Taken seldom, or the monkey would never get far from the home screen.
_WAYS_OUT: Final = ("‹ Back", "Done", "Close", "Cancel")
_LEFT: Final = Qt.MouseButton.LeftButton


def nameless(top: QWidget) -> list[QWidget]:
    """The controls on show that a screen reader could not name."""

    def name(widget: QWidget) -> str:
        return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)

    return [
        widget
        for widget in top.findChildren(QWidget)
        if widget.isVisible()
        and widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        and not (widget.focusProxy() or widget.accessibleName() or name(widget))
    ]


class Monkey:
    def __init__(self, window: Window, seed: int, folder: Path) -> None:
        voice.command = lambda: ["no-voice"]  # it presses the announcer's keys too
        """It saves and opens files only in `folder`."""
        self._window, self._luck, self._folder = window, Random(seed), folder
        self.visits: Counter[str] = Counter()

    def act(self) -> None:
        luck, window = self._luck, self._window
        top = QApplication.activePopupWidget() or QApplication.activeModalWidget() or window
        self.visits[type(window.current if top is window else top).__name__] += 1
        whim = luck.random()
        if isinstance(top, QFileDialog):
            self._pick_file(top)
        elif isinstance(top, QDialog) and top.inherits("QPrintDialog"):
            top.reject()
        elif isinstance(top, QProgressDialog):
            QTest.qWait(5)
        elif top is QApplication.activePopupWidget():
            self._use_popup(top)
        elif whim < 0.01:
            window.resize(luck.randint(1024, 1900), luck.randint(640, 1100))
        elif whim < 0.02 and top is window:
            self._trigger(
                [a for menu in window.menuBar().findChildren(QMenu) for a in menu.actions()]
            )
        elif whim < 0.3:
            top.activateWindow()
            QTest.keyClick(top.focusWidget() or top, luck.choice(_KEYS))
        else:
            self._touch(top)
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def _touch(self, top: QWidget) -> None:
        luck = self._luck
        widgets = [
            widget
            for widget in top.findChildren(QWidget)
            if isinstance(widget, _TOUCHABLE) and widget.isVisible() and widget.isEnabled()
        ]
        if not any(isinstance(widget, QAbstractButton) for widget in widgets):
            raise AssertionError(
                f"a dead end: nothing to press in {top}, on {self._window.current}"
            )
        if unnamed := nameless(top):
            raise AssertionError(f"no accessible name for {unnamed[0]} in {unnamed[0].parent()}")
        (widget,) = luck.choices(widgets, [self._appeal(widget) for widget in widgets])
        if isinstance(widget, QLineEdit):
            widget.setFocus()
            widget.selectAll()
            widget.insert(luck.choice(_TEXTS))
        elif isinstance(widget, QComboBox):
            QTest.keyClick(widget, luck.choice((Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_End)))
        elif isinstance(widget, QAbstractButton):
            menu = widget.findChild(QMenu)
            if menu:  # a button's menu would wait for a real mouse
                menu.popup(QPoint())
            else:
                widget.click()
        else:
            self._drag(widget.viewport() if isinstance(widget, QAbstractScrollArea) else widget)

    def _appeal(self, widget: QWidget) -> float:
        if isinstance(widget, QTextBrowser) and widget.openExternalLinks():
            return 0
        if isinstance(widget, QAbstractButton):
            ways_out = widget.text() in _WAYS_OUT and not isinstance(widget.window(), QDialog)
            return 0.25 if ways_out else 5 if widget.property("primary") else 1
        return 0.7

    def _drag(self, widget: QWidget) -> None:
        start, end = (
            QPoint(
                self._luck.randint(1, widget.width() + 1),
                self._luck.randint(1, widget.height() + 1),
            )
            for _ in range(2)
        )
        end = self._luck.choice((start, end))
        QTest.mousePress(widget, _LEFT, pos=start)
        if not isinstance(widget.parent(), QAbstractItemView):
            QTest.mouseMove(widget, end)  # in a list it would start a drag, and wait for the drop
        QTest.mouseRelease(widget, _LEFT, pos=end)

    def _use_popup(self, popup: QWidget) -> None:
        popup.close()
        if isinstance(popup, QMenu):
            self._trigger(popup.actions())

    def _trigger(self, actions: list[QAction]) -> None:
        usable = [
            action
            for action in actions
            if action.isEnabled()
            and action.text()
            and not any(w in action.text() for w in _LEFT_ALONE)
        ]
        if usable:
            action = self._luck.choice(usable)
            if isinstance(menu := action.menu(), QMenu):
                menu.popup(QPoint())
            else:
                action.trigger()

    def _pick_file(self, dialog: QFileDialog) -> None:
        files = sorted(path for path in self._folder.iterdir() if path.is_file())
        if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            path = self._folder / f"{self._luck.randrange(5)}.{dialog.defaultSuffix()}"
        elif dialog.fileMode() == QFileDialog.FileMode.Directory or not files:
            path = self._folder
        else:
            path = self._luck.choice(files)
        dialog.fileSelected.emit(str(path))
        dialog.reject()
