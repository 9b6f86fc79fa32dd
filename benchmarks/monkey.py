"""50,000 random actions all over the window, and then 100 games in it with memory watched."""

import gc
import sys
import traceback
from collections import Counter
from pathlib import Path
from random import Random
from typing import Final

from PySide6.QtCore import QEvent, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from benchmarks._monkey import Monkey
from engine.core.game import Level
from engine.core.timeline import Timeline
from engine.folders import data_folder
from engine.games import GAME_KEYS, game_named
from engine.match import Match
from saves.games import SavedGame
from ui.screens.game_over import GameOverScreen
from ui.screens.home import NEW_GAME, ROOMS, enter
from ui.window import Window

SEEDS: Final = 25
ACTIONS: Final = 2000  # for each seed
GAMES: Final = 100


def main() -> None:
    app = QApplication.instance() or QApplication([])
    faults: Counter[str] = Counter()
    sys.excepthook = lambda *error: faults.update(["".join(traceback.format_exception(*error))])
    qInstallMessageHandler(lambda kind, where, text: faults.update([text]))
    visits = rampage(range(SEEDS), ACTIONS)
    print(f"{visits.total():,} actions on {len(visits)} kinds of screen and dialog")
    # The offscreen platform warns of each thing that a real screen would do and it cannot.
    real = {text: times for text, times in faults.items() if "plugin does not support" not in text}
    print(f"{sum(real.values())} exceptions or Qt warnings", *real, sep="\n")
    _many_games()
    app.quit()


def rampage(seeds: range, actions: int) -> Counter[str]:
    files = data_folder() / "files"
    files.mkdir(parents=True, exist_ok=True)
    visits: Counter[str] = Counter()
    for seed in seeds:
        window = Window()
        speed = Random(seed).choice(("instant", "instant", "fast"))
        window.settings.change(speed=speed, muted=True)
        window.show()
        rooms = (NEW_GAME, *ROOMS.values())
        enter(window, rooms[seed % len(rooms)])  # or most of its time would go at the table
        monkey = Monkey(window, seed, files)
        for _ in range(actions):
            monkey.act()
        visits += monkey.visits
        window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return visits


def _many_games() -> None:
    window = Window()
    window.settings.change(speed="instant", muted=True, coach=True)
    window.show()
    for number in range(1, GAMES + 1):
        game = game_named(GAME_KEYS[number % len(GAME_KEYS)])
        match = Match(Timeline(game, game.exhibition(), number))
        match.computers = dict.fromkeys(range(len(match.seats)), Level.ROOKIE)
        window.play(SavedGame.new(match))
        while not isinstance(window.current, GameOverScreen):
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        window.back(2)
        if number % 20 == 0:
            gc.collect()
            pages = int(Path("/proc/self/statm").read_text().split()[1])
            print(f"After {number} games in one window: {pages * 4096 / 2**20:.0f} MB resident")
