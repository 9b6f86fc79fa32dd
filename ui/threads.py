"""Work that must not hold up the window."""

import gc
from collections.abc import Callable
from functools import cache, partial
from threading import Event, Thread
from typing import Final, Generic, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Qt, QTimer, Signal
from shiboken6 import isValid

from engine.core.game import Progress

T = TypeVar("T")

_COLLECT_MS: Final = 50
_DUE: Final = (700, 10, 50)  # as `gc.set_threshold`, but a full collection can cost a frame


class _Cancelled(Exception):
    """Raised inside a job's work, to stop it."""


class _Courier(QObject):
    """Carries calls from any thread to the window's. It outlives every job."""

    sent = Signal(object)

    def __init__(self) -> None:
        super().__init__(QCoreApplication.instance())
        self.sent.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def _deliver(self, call: Callable[[], None]) -> None:
        call()


_courier = cache(_Courier)


class _Collector(QTimer):
    """Collects garbage on the window's thread, in Python's place, while other threads run.

    Python collects on whichever thread is busy, and Qt crashes if its objects are freed on another.
    """

    def __init__(self) -> None:
        super().__init__(QCoreApplication.instance(), interval=_COLLECT_MS)
        self._threads: list[Thread] = []
        self.timeout.connect(self._collect)

    def start_thread(self, thread: Thread) -> None:
        gc.disable()
        thread.start()
        self._threads.append(thread)
        if not self.isActive():
            self.start()

    def _collect(self) -> None:
        self._threads = [thread for thread in self._threads if thread.is_alive()]
        due = [age for age, count in enumerate(gc.get_count()) if count > _DUE[age]]
        if not self._threads:
            self.stop()
            gc.enable()
        elif due:
            gc.collect(due[-1])


_collector = cache(_Collector)


def start_thread(thread: Thread) -> None:
    """Every thread beside the window's is started through this, from the window's."""
    if QCoreApplication.instance():
        _collector().start_thread(thread)
    else:
        thread.start()


class Job(Generic[T]):
    """Runs `work` on a thread of its own, and hands the result to `done` on the window's.

    Nothing is handed over once the job is cancelled or `owner` is gone, and the work is stopped
    when it next reports progress. An error goes to `failed`, or is raised on the window's thread.
    """

    def __init__(
        self,
        owner: QObject,
        work: Callable[[Progress], T],
        done: Callable[[T], object],
        progress: Progress | None = None,
        failed: Callable[[Exception], object] | None = None,
    ) -> None:
        self._owner, self._progress, self._courier = owner, progress, _courier()
        self._cancelled = Event()
        start_thread(Thread(target=self._run, args=(work, done, failed or _raise), daemon=True))

    def cancel(self) -> None:
        self._cancelled.set()

    @property
    def _wanted(self) -> bool:
        return not self._cancelled.is_set() and isValid(self._owner)

    def _run(
        self,
        work: Callable[[Progress], T],
        done: Callable[[T], object],
        failed: Callable[[Exception], object],
    ) -> None:
        try:
            self._send(partial(done, work(self._report)))
        except _Cancelled:
            pass
        except Exception as error:
            self._send(partial(failed, error))

    def _report(self, share: float) -> None:
        if not self._wanted:
            raise _Cancelled
        if self._progress:
            self._send(partial(self._progress, share))

    def _send(self, call: Callable[[], object]) -> None:
        if isValid(self._courier):
            self._courier.sent.emit(lambda: self._wanted and call())


def _raise(error: Exception) -> None:
    raise error
