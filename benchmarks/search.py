"""How long the deck builder takes, in the real window, from a key to the painted list."""

from collections.abc import Callable
from functools import partial
from statistics import median
from time import perf_counter, thread_time

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication

from benchmarks._window import idle, peak_memory
from ui.games.commons.builder.finder import CardFinder
from ui.kit.backdrop import Backdrop
from ui.window import Window

NAMES = ("Ken Griffey Jr. 1990", "acuña", "martinez", "smith")


class Stopwatch(QObject):
    """It stops only when the watched widget has been painted."""

    _painted = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self._painted |= event.type() == QEvent.Type.Paint
        return False

    def time(self, act: Callable[[], object], watched: QObject) -> tuple[float, float]:
        """Milliseconds by the clock, and of this thread's CPU, which load disturbs less."""
        self._painted, started, used = False, perf_counter(), thread_time()
        watched.installEventFilter(self)
        act()
        while not self._painted:
            QApplication.processEvents()
        watched.removeEventFilter(self)
        return 1000 * (perf_counter() - started), 1000 * (thread_time() - used)


def _open(window: Window) -> CardFinder:
    for text in ("Real ballplayers", "Commons decks", "New deck"):
        idle(2000)
        buttons = window.current.findChildren(QAbstractButton)
        button = next(b for b in buttons if text in (b.text(), b.accessibleName()))
        taken, used = Stopwatch().time(button.click, window.findChildren(Backdrop)[0])
        print(f"{text}: painted {taken:.0f} ms after the click (CPU {used:.0f})")
    started, finder = perf_counter(), window.current.findChildren(CardFinder)[0]
    while not finder.ready:
        idle(10)
    print(f"the library is ready {1000 * (perf_counter() - started):.0f} ms later")
    return finder


def main() -> None:
    app = QApplication.instance() or QApplication([])
    window = Window(warm_up=True)
    window.show()
    finder = _open(window)

    def key(code: int, text: str = "") -> Callable[[], object]:
        event = QKeyEvent(QEvent.Type.KeyPress, code, Qt.KeyboardModifier.NoModifier, text)
        return partial(app.sendEvent, finder.text, event)

    def report(title: str, acts: list[Callable[[], object]]) -> None:
        idle(100)
        times = [Stopwatch().time(act, finder.table.viewport()) for act in acts * 3]
        clock, cpu = zip(*times, strict=True)
        print(
            f"{title}: median {median(clock):.0f} ms, worst {max(clock):.0f} "
            f"(CPU {median(cpu):.0f} and {max(cpu):.0f}; target 50)"
        )

    keys = []
    for name in NAMES:
        keys += [key(0, letter) for letter in name] + [key(Qt.Key.Key_Backspace)] * len(name)
    report("a keystroke", keys)
    orders = [finder.filters.order.itemData(n) for n in range(finder.filters.order.count())]
    report("sorting the whole library", [partial(finder.filters.sort_by, by) for by in orders])
    for figure in ("season", "rank", "at_bats", "average", "homers"):
        finder.filters.ranges[figure][0].setText("0")
        finder.filters.ranges[figure][1].setText("9999")
    report("a keystroke, sorted and with five wide limits", keys)
    print(f"peak resident memory, if this benchmark is run alone: {peak_memory()}")
    window.close()
