"""Errors that nobody expected: written down, and owned up to."""

import platform
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from traceback import extract_tb, format_exception_only
from typing import Final

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QMessageBox
from shiboken6 import isValid

from engine.errors import SandlotError
from engine.folders import data_folder
from ui.kit import dialogs
from ui.screens.stack import ScreenStack

LOG_BYTES: Final = 200_000  # and as much again in the one older file
MOST_DIALOGS: Final = 5  # in one run
SORRY: Final = "Sorry: something went wrong in Sandlot."

_logging = threading.RLock()


def log_path() -> Path:
    return data_folder() / "errors.log"


def log(error: BaseException) -> bool:
    """Whether it could be written."""
    import logging.handlers  # slow to import, and seldom needed

    words = f"Python {platform.python_version()} on {platform.platform()}"
    record = logging.makeLogRecord(
        {"msg": words, "exc_info": (type(error), error, error.__traceback__)}
    )
    with _logging, suppress(OSError):
        log_path().parent.mkdir(parents=True, exist_ok=True)
        handler = logging.handlers.RotatingFileHandler(
            log_path(), "a", LOG_BYTES, 1, "utf-8", errors="backslashreplace"
        )
        handler.setFormatter(logging.Formatter("\n%(asctime)s %(threadName)s, %(message)s"))
        handler.emit(record)
        handler.close()
        return True
    return False


class _Reporter(QObject):
    """What logs each unexpected error and shows it once, never on top of another."""

    _caught = Signal(str, bool)

    def __init__(self, window: ScreenStack) -> None:
        super().__init__(window)
        self._window = window
        self._seen: set[object] = set()
        self._shown = 0
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def catch(self, error: BaseException | None) -> None:
        """On any thread."""
        if error is None:
            return
        logged = log(error)
        place = [(frame.filename, frame.lineno) for frame in extract_tb(error.__traceback__)]
        if (fault := (type(error), *place)) in self._seen:
            return
        self._seen.add(fault)
        sys.__excepthook__(type(error), error, error.__traceback__)
        plain = isinstance(error, SandlotError)
        words = str(error) if plain else format_exception_only(error)[-1].strip()
        if isValid(self):
            self._caught.emit(words[:300], logged)

    def _show(self, words: str, logged: bool) -> None:
        window = self._window
        if self._shown == MOST_DIALOGS or any(
            box.isVisible() and box.text().startswith(SORRY)
            for box in window.findChildren(QMessageBox)
        ):
            return
        self._shown += 1
        detail = words + (f"\n\nThe details are in {log_path()}." if logged else "")
        answers = {}
        if saved := window.game_on_table():
            from ui.print.exports import export_record

            detail += "\n\nThis game's record can be opened later to play on, or sent in a report."
            answers["Save the game's record…"] = partial(export_record, window, saved)
        dialogs.ask(window, SORRY, detail, answers, "Carry on")


@contextmanager
def reporting_faults(window: ScreenStack) -> Iterator[None]:
    reporter = _Reporter(window)
    before = sys.excepthook, threading.excepthook, sys.unraisablehook
    sys.excepthook = lambda _kind, error, _trace: reporter.catch(error)
    threading.excepthook = lambda failure: reporter.catch(failure.exc_value)
    sys.unraisablehook = lambda failure: failure.exc_value and log(failure.exc_value)
    try:
        yield
    finally:
        sys.excepthook, threading.excepthook, sys.unraisablehook = before
