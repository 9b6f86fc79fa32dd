"""Undo, opening and the sheet, in a game of usual length and in far longer ones."""

from collections.abc import Callable
from itertools import cycle, islice
from statistics import median
from time import perf_counter
from typing import Final

from PySide6.QtWidgets import QApplication

from benchmarks._window import idle
from engine.core.timeline import Timeline
from engine.games import game_named
from engine.match import Match
from engine.scoring.scorebook import Scorebook
from saves.games import SavedGame
from ui.screens.playing import TableScreen
from ui.startup.application import start_qt
from ui.table.overlays.play_by_play import PlayByPlay
from ui.window import Window

LENGTHS: Final = (400, 4_000, 10_000, 99_000)
SHAPES: Final = {"Scoreless innings": ("strike",), "One endless half": ("contact", "4-5")}
UNDOS: Final = 9


def longest_freeze(begin: Callable[[], object], done: Callable[[], bool] = lambda: True) -> float:
    """The longest that the window went without handling events, in milliseconds."""
    started = perf_counter()
    begin()
    QApplication.processEvents()
    longest = perf_counter() - started
    while not done():
        started = perf_counter()
        QApplication.processEvents()
        longest = max(longest, perf_counter() - started)
    return 1000 * longest


def measure(window: Window, answers: tuple[str, ...], length: int) -> list[float]:
    game = game_named("wab-basic")
    timeline = Timeline(game, game.exhibition(), 1)
    for answer in islice(cycle(answers), length):
        timeline.play(answer)
    window.games.save(saved := SavedGame.new(Match(timeline)))
    assert saved.id
    resumed = window.games.load(saved.id)
    opening = longest_freeze(
        lambda: window.play(resumed), lambda: isinstance(window.current, TableScreen)
    )
    table = window.current
    assert isinstance(table, TableScreen)
    idle(1000)  # the new screen finishes its own work first, as it would before a person's press
    undos = [longest_freeze(table.act.undo.trigger) for _ in range(UNDOS)]
    # The baseline: what an undo would cost at the least if it made the book and the log afresh.
    afresh = longest_freeze(lambda: PlayByPlay(lambda *_: "").catch_up(Scorebook.of(timeline)))
    sheet = longest_freeze(table.stage.sheet.switch.trigger)
    window.start_over()
    return [undos[0], median(undos), afresh, opening, sheet]


def main() -> None:
    start_qt()
    window = Window()
    window.settings.change(speed="instant", muted=True, coach=False)
    window.show()
    measure(window, ("strike",), 20)  # loads the code
    print("| Game | Steps | First undo after resuming | Median undo | Book and log afresh ", end="")
    print("| Longest freeze on opening | Showing the sheet |\n" + "|---" * 7 + "|")
    for shape, answers in SHAPES.items():
        for length in LENGTHS:
            figures = " | ".join(f"{ms:,.0f} ms" for ms in measure(window, answers, length))
            print(f"| {shape} | {length:,} | {figures} |", flush=True)
    window.close()
