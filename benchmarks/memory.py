"""100 whole games of every kind in one window, each with its review, and the memory watched."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Final

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from engine.core.game import Level
from engine.core.timeline import Timeline
from engine.games import GAME_KEYS, game_named
from engine.match import Match
from saves.games import SavedGame
from ui.screens.game_over import GameOverScreen
from ui.screens.results.reports import ReportsScreen
from ui.startup.application import start_qt
from ui.window import Window

GAMES: Final = 100


def main() -> None:
    """In a process of its own, where no other benchmark has been."""
    subprocess.run([sys.executable, "-m", __name__], check=True)


def _play() -> None:
    start_qt()
    window = Window()
    window.settings.change(speed="instant", muted=True, coach=True)
    window.show()
    for number in range(1, GAMES + 1):
        game = game_named(GAME_KEYS[number % len(GAME_KEYS)])
        match = Match(Timeline(game, game.exhibition(), number))
        match.computers = dict.fromkeys(range(len(match.seats)), Level.ROOKIE)
        window.play(SavedGame.new(match))
        while not (isinstance(top := window.current, ReportsScreen) and top.review.review):
            if isinstance(top, GameOverScreen):
                top.open_reports()
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        window.back(3)
        if number % 20 == 0:
            pages = int(Path("/proc/self/statm").read_text().split()[1])
            megabytes = pages * os.sysconf("SC_PAGE_SIZE") / 2**20
            print(f"After {number} games in one window: {megabytes:.0f} MB resident", flush=True)


if __name__ == "__main__":
    _play()
