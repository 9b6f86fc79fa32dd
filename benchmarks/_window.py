"""The part of `speed` that runs in a window, in a process of its own so that memory tells."""

import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Final

from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from engine.core.game import Level
from engine.core.playout import play_out
from engine.core.timeline import Timeline
from engine.games import GAME_KEYS, game_named
from engine.match import Match
from saves.games import SavedGame
from ui.screens.home import TILES
from ui.screens.playing import TableScreen
from ui.startup.application import start_qt
from ui.table.board.diamond import LIVELY_FOR
from ui.window import Window

STEPS: Final = 70
BACK: Final = "‹ Back"


class _PaintCounter(QObject):
    paints = 0

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self.paints += event.type() == QEvent.Type.Paint
        return False


def idle(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def _until_painted(act: Callable[[], object]) -> float:
    start = time.perf_counter()
    act()
    QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    QApplication.sendPostedEvents(None, QEvent.Type.MetaCall)
    QApplication.sendPostedEvents(None, QEvent.Type.UpdateRequest)
    return 1000 * (time.perf_counter() - start)


def _click(window: Window, text: str) -> tuple[float, float]:
    """From the press until the button is seen to sink, and from the release to the new screen."""
    found = window.current.findChildren(QAbstractButton)
    button = next(b for b in found if text in (b.text(), b.accessibleName()) and b.isVisible())
    left = Qt.MouseButton.LeftButton
    pressed = _until_painted(partial(QTest.mousePress, button, left))
    released = _until_painted(partial(QTest.mouseRelease, button, left))
    idle(1500)
    return pressed, released


def peak_memory() -> str:
    if sys.platform == "win32":
        return "not measured on Windows"
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return f"{peak / (2**20 if sys.platform == 'darwin' else 2**10):.0f} MB"


def _animate(app: QApplication, window: Window, key: str) -> str:
    """A game's opening steps, with the coach on."""
    game = game_named(key)
    timeline = Timeline(game, game.exhibition(), 3)
    manager = game.managers[Level.ROOKIE](timeline.rules, Random(1))
    answers = [step[0] for step in play_out(game, timeline.rules, [manager, manager], 3)]
    window.play(SavedGame.new(Match(timeline)))
    table = window.current
    assert isinstance(table, TableScreen)
    table.session.pause(True)
    while table.coaching.on and not table.coaching.coach:
        idle(100)
    presses = []
    for answer in answers[:STEPS]:
        presses.append(_until_painted(partial(table.session.answer, answer)))
        animator, frame = table.stage.animator, 0
        while animator.playing:
            frame += 1
            _until_painted(partial(animator.seek, frame / 10))
    idle(round(1000 * LIVELY_FOR) + 1000)
    counter = _PaintCounter()
    app.installEventFilter(counter)
    idle(1000)
    app.removeEventFilter(counter)
    press_99 = statistics.quantiles(presses, n=100)[-1]
    return (
        f"{key}: a roll answers in {press_99:.0f} ms; {counter.paints} repaints in an idle second"
    )


def main() -> None:
    app = start_qt()
    window = Window(warm_up=True)
    window.settings.change(muted=True)
    window.show()
    idle(2500)
    print(f"At 1280×800, pixel density {app.devicePixelRatio():g}:")
    clicks = [_click(window, text) for text in ("New game", "Play ball!")]
    window.back()
    for key in GAME_KEYS:
        print(f"  {_animate(app, window, key)}")
        window.back()
        idle(500)
    after_games = peak_memory()
    rooms = [*(tile.title for tile in TILES), "Settings"]
    clicks += [_click(window, text) for room in rooms for text in (room, BACK)]
    presses, screens = zip(*clicks, strict=True)
    print(
        f"  a button sinks in {max(presses):.0f} ms at most; the next screen is whole in "
        f"{statistics.median(screens[:2] + screens[2::2]):.0f} ms ({max(screens):.0f} at most)"
    )
    for text in ("Real ballplayers", "Commons decks", "New deck"):
        _click(window, text)
    print(
        f"  peak resident memory: {after_games} after all the games, "
        f"and {peak_memory()} after every room and the deck builder as well"
    )


if __name__ == "__main__":
    main()
