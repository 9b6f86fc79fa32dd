"""Progress and a Cancel button, for work that a person has to wait for."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, Final, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressDialog, QWidget

from engine.core.game import Progress, no_progress
from engine.errors import SandlotError
from ui.kit import dialogs
from ui.threads import Job

T = TypeVar("T")

_WHOLE: Final = 1000


def wait_for(
    parent: QWidget, doing: str, work: Callable[[Progress], T], done: Callable[[T], object]
) -> None:
    """Do the work off the window's thread. If the person cancels, `done` is never called."""
    bar = _bar(parent, doing)
    bar.open()

    def finish(then: Callable[[Any], object], result: object) -> None:
        bar.reset()
        bar.deleteLater()
        with dialogs.reporting(parent):
            then(result)

    failed = partial(finish, partial(dialogs.report, parent))
    job = Job(bar, work, partial(finish, done), partial(_advance, bar), failed)
    bar.canceled.connect(job.cancel)
    bar.canceled.connect(bar.deleteLater)


def wait_if_many(
    parent: QWidget,
    doing: str,
    items: int,
    work: Callable[[Progress], T],
    done: Callable[[T], object],
    few: int = 1000,
) -> None:
    """As `wait_for`, except that work on a `few` items is done at once, with no bar."""
    if items > few:
        wait_for(parent.window(), doing, work, done)
    else:
        with dialogs.reporting(parent.window()):
            done(work(no_progress))


@contextmanager
def counting(parent: QWidget, doing: str, abort: Callable[[], object]) -> Iterator[Progress]:
    """For work that must stay on the window's thread. The bar appears only if it is slow."""
    bar = _bar(parent, doing)
    bar.setMinimumDuration(500)

    def progress(share: float) -> None:
        _advance(bar, share)  # a modal bar lets the window run meanwhile
        if bar.wasCanceled():
            abort()
            raise SandlotError("Cancelled")

    try:
        yield progress
    finally:
        bar.reset()
        bar.deleteLater()


def _bar(parent: QWidget, doing: str) -> QProgressDialog:
    bar = QProgressDialog(doing, "Cancel", 0, _WHOLE, parent, autoReset=False)
    bar.setWindowTitle("Sandlot")
    bar.setWindowModality(Qt.WindowModality.WindowModal)
    return bar


def _advance(bar: QProgressDialog, share: float) -> None:
    bar.setValue(round(share * _WHOLE))
