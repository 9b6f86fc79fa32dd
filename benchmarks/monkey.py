"""50,000 random actions all over the window."""

import sys
import traceback
from collections import Counter
from random import Random
from typing import Final
from unittest.mock import patch

from PySide6.QtCore import QEvent, qInstallMessageHandler
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks._monkey import Monkey
from engine.folders import data_folder
from ui.screens.home import NEW_GAME, home_entries
from ui.startup.application import start_qt
from ui.window import Window

SEEDS: Final = 25
ACTIONS: Final = 2000  # for each seed
SPEEDS: Final = ("normal", "instant", "fast", "instant")  # sound and the coach go with animation


def main() -> None:
    start_qt()
    faults: Counter[str] = Counter()
    sys.excepthook = lambda *error: faults.update(["".join(traceback.format_exception(*error))])
    qInstallMessageHandler(lambda kind, where, text: faults.update([text]))
    visits = rampage(range(SEEDS), ACTIONS)
    print(f"{visits.total():,} actions on {len(visits)} kinds of screen and dialog")
    # The offscreen platform warns of each thing that a real screen would do and it cannot.
    real = {text: times for text, times in faults.items() if "plugin does not support" not in text}
    print(f"{sum(real.values())} exceptions or Qt warnings", *real, sep="\n")


def rampage(seeds: range, actions: int) -> Counter[str]:
    visits: Counter[str] = Counter()
    for seed in seeds:
        with patch("engine.core.dice.secrets", randbits=Random(seed).getrandbits):
            visits += _visit(seed, actions)
    return visits


def _visit(seed: int, actions: int) -> Counter[str]:
    files = data_folder() / "files"
    files.mkdir(parents=True, exist_ok=True)
    window = Window()
    speed = SPEEDS[seed % len(SPEEDS)]
    lively = speed != "instant"
    window.settings.change(speed=speed, muted=not lively, coach=lively)
    window.show()
    screens = (NEW_GAME, *home_entries(window.listings).values())
    window.enter(screens[seed % len(screens)])  # or most of its time would go at the table
    monkey = Monkey(window, seed, files)
    for _ in range(actions):
        monkey.act()
        if lively:
            QTest.qWait(8)  # so that plays are caught at every stage
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return monkey.visits
