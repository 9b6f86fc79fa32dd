"""Ctrl+C in the terminal, and the system's own request to stop."""

import signal
import socket
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QCoreApplication, QSocketNotifier
from PySide6.QtWidgets import QWidget


@contextmanager
def closing_on_interrupt(window: QWidget) -> Iterator[None]:
    """The first is like closing the window, which may ask about a game. A second insists."""
    # Python hears of a signal only when it next runs, so the signal must wake Qt.
    heard, told = socket.socketpair()
    told.setblocking(False)
    notifier = QSocketNotifier(heard.fileno(), QSocketNotifier.Type.Read)
    asked = False

    def close() -> None:
        nonlocal asked
        heard.recv(1)
        if asked or window.close():
            QCoreApplication.exit(0)
        asked = True

    notifier.activated.connect(close)
    wakeup = signal.set_wakeup_fd(told.fileno())
    handlers = {n: signal.signal(n, lambda *_: None) for n in (signal.SIGINT, signal.SIGTERM)}
    with heard, told:
        try:
            yield
        finally:
            notifier.setEnabled(False)
            signal.set_wakeup_fd(wakeup)
            for number, handler in handlers.items():
                signal.signal(number, handler)
