"""From a press to the next puzzle on the table, with no saved games and with 5,000."""

from collections.abc import Callable
from itertools import pairwise
from statistics import median
from time import perf_counter, process_time
from typing import Final

from PySide6.QtCore import QEventLoop, QTimer

from benchmarks._window import idle
from benchmarks.record_book import fill
from saves.database import Database
from ui.screens.home import PRACTICE
from ui.screens.practice.puzzle_table import PuzzleTable
from ui.screens.practice.rooms import PuzzlesScreen
from ui.screens.practice.screen import PracticeScreen
from ui.startup.application import start_qt
from ui.window import Window

PUZZLES: Final = 12
THINKING_MS: Final = 1000  # before each press, which is far quicker than anybody reads


def until_next(window: Window, press: Callable[[], object]) -> tuple[float, float]:
    """By the clock, and in CPU time on all threads."""
    before, clock, cpu = window.current, perf_counter(), process_time()
    press()
    while window.current is before:
        idle(1)
    window.repaint()
    return 1000 * (perf_counter() - clock), 1000 * (process_time() - cpu)


def longest_freeze(milliseconds: int) -> float:
    """The longest that the window goes unanswered, while it is left alone for so long."""
    ticks, timer = [perf_counter()], QTimer(interval=5)
    timer.timeout.connect(lambda: ticks.append(perf_counter()))
    timer.start()
    idle(milliseconds)
    return 1000 * max(after - before for before, after in pairwise([*ticks, perf_counter()]))


def measure(window: Window, game: int) -> str:
    window.start_over()
    window.enter(PRACTICE)
    practice = window.current
    assert isinstance(practice, PracticeScreen)
    practice.puzzles.click()
    room = window.current
    assert isinstance(room, PuzzlesScreen)
    freezes = [longest_freeze(THINKING_MS)]
    first, times = until_next(window, room.signs[game].click), []
    for _ in range(PUZZLES):
        table = window.current
        assert isinstance(table, PuzzleTable)
        freezes.append(longest_freeze(THINKING_MS))
        table.act.answer(table.puzzle.best)
        times.append(until_next(window, table.controls.primary.click))
    clock, cpu = zip(*times, strict=True)
    return (
        f"{room.signs[game].text()} | {first[0]:.0f} ({first[1]:.0f}) | "
        f"{median(clock):.0f} ({median(cpu):.0f}) | {max(clock):.0f} ({max(cpu):.0f}) | "
        f"{max(freezes):.0f}"
    )


def main() -> None:
    start_qt()
    window, launched = Window(warm_up=True), QEventLoop()
    window.settings.change(speed="instant", muted=True)
    window.show()
    window.after_painting(launched.quit)
    launched.exec()
    print("In ms by the clock, with CPU time in brackets.\n")
    print("| Saved games | Game | First | Next: median | Next: longest | Longest freeze |")
    print("|---" * 6 + "|")
    for games in (0, 5000):
        fill(Database(), games)
        for game in range(3):
            print(f"| {games:,} | {measure(window, game)} |", flush=True)
    window.close()
