"""Work that must not hold up the window."""

from collections.abc import Callable
from functools import cache, partial
from threading import Event, Thread
from typing import Generic, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal
from shiboken6 import isValid

from engine.core.game import Progress

T = TypeVar("T")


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
        Thread(target=self._run, args=(work, done, failed or _raise), daemon=True).start()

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
