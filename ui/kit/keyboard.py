"""Making the keys do the same on every system, and with every keyboard layout."""

import sys
from typing import Final

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QWindow
from PySide6.QtWidgets import QAbstractItemView, QApplication

_ROWS: Final = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
# What a US keyboard has at each place: by a PC's scan code, and by a Mac's virtual key.
_PC_KEYS: Final = {code: key for first, row in _ROWS.items() for code, key in enumerate(row, first)}
_MAC_KEYS: Final = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"))
_X11_OFFSET: Final = 8  # Wayland's too
_ENTER: Final = Qt.Key.Key_Return, Qt.Key.Key_Enter
_PRESS, _RELEASE = QEvent.Type.KeyPress, QEvent.Type.KeyRelease


def us_key(event: QKeyEvent, platform: str = sys.platform) -> int:
    """The digit or Latin letter that a key stands for in shortcuts, or else the key itself.

    A French keyboard has its digits under Shift, and a Russian one has no Latin letters.
    """
    key = event.key()
    if platform == "darwin":
        usual = _MAC_KEYS.get(event.nativeVirtualKey(), " ")
    else:
        offset = _X11_OFFSET if platform == "linux" else 0
        usual = _PC_KEYS.get(event.nativeScanCode() - offset, " ")
    if usual == " " or key >= Qt.Key.Key_Escape:  # those are not characters
        return key
    if usual.isdigit():
        return key if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else ord(usual)
    return key if chr(key).isascii() else ord(usual)


class Keyboard(QObject):
    """Watches only the window and the list in focus, since a filter on everything is slow."""

    def __init__(self, parent: QObject, platform: str = sys.platform) -> None:
        super().__init__(parent)
        self._platform = platform
        self._released = 0, 0  # the latest key to come up, and when
        # A Mac otherwise tabs only to text boxes and lists.
        QGuiApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusWindowChanged.connect(self._watch_window)
        if platform == "darwin":
            application.focusChanged.connect(self._watch_list)

    def _watch_window(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def _watch_list(self) -> None:
        if isinstance(focus := QApplication.focusWidget(), QAbstractItemView):
            focus.installEventFilter(self)

    def _is_unmarked_repeat(self, event: QKeyEvent) -> bool:
        """X11 repeats a held key as a release and a press at one instant.

        Qt marks them as a repeat only if the press is already waiting when it reads the release,
        which on a busy computer it may not be.
        """
        if event.isAutoRepeat() or event.key() not in (*_ENTER, Qt.Key.Key_Space):
            return False
        if event.type() == _RELEASE:
            self._released = event.key(), event.timestamp()
            return False
        return event.timestamp() > 0 and (event.key(), event.timestamp()) == self._released

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        if isinstance(watched, QWindow) and self._is_unmarked_repeat(event):
            event.accept()  # so that no shortcut takes it either
            return True
        if event.type() not in (_PRESS, _RELEASE):
            return False
        if isinstance(watched, QAbstractItemView):
            _activate_on_enter(watched, event)
            return False
        if (key := us_key(event, self._platform)) == event.key():
            return False
        # It keeps its own text, so typing is as it was.
        same = QKeyEvent(event.type(), key, event.modifiers(), event.text(), event.isAutoRepeat())
        receiver = QApplication.activePopupWidget() or QApplication.focusWidget()
        QApplication.sendEvent(receiver or QApplication.activeWindow() or watched, same)
        return True


def _activate_on_enter(view: QAbstractItemView, event: QKeyEvent) -> None:
    """As Qt does for itself, except on a Mac."""
    editing = view.state() == QAbstractItemView.State.EditingState
    pressed = event.type() == _PRESS and event.key() in _ENTER
    if pressed and not editing and view.currentIndex().isValid():
        view.activated.emit(view.currentIndex())
