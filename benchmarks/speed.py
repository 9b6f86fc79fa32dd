"""Launch, painting, clicks, the engine, saving and memory, each beside its baseline."""

import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sized
from functools import partial
from typing import Any, Final

import chess

from benchmarks.record_book import fill
from engine.core.game import Game, Level
from engine.core.playout import play_out
from engine.core.prompts import PASS
from engine.core.timeline import Timeline
from engine.folders import data_folder
from engine.games import GAME_KEYS, game_named
from engine.match import Match
from engine.simulation import simulate
from saves.database import Database
from saves.games import GameStore, SavedGame

LAUNCHES: Final = 21
STORED_GAMES: Final = 5000
_BARE_WINDOW: Final = """
from PySide6.QtWidgets import QApplication, QLabel
app = QApplication([])
window = QLabel("Sandlot")
window.resize(1280, 800)
window.show()
window.grab()
"""
# Neither frame is made into a PNG, which would time how much there is in the picture.
_OUR_WINDOW: Final = """
from app.cli import main
from app.commands import open
open._save_frame = lambda window, path: window.grab()
main(["open", "--screenshot", "unwritten.png"])
"""


def main() -> None:
    _engine()
    _saving()
    for density in ("1", "2"):
        window = [sys.executable, "-m", "benchmarks._window"]
        subprocess.run(window, env=os.environ | {"QT_SCALE_FACTOR": density}, check=True)
    _launch("no saved games")
    fill(Database(), STORED_GAMES)
    _launch(f"{STORED_GAMES:,} saved games")


def _rate(work: Callable[[], Sized]) -> float:
    """The best of five, in units of work a second."""
    rates = []
    for _ in range(5):
        start = time.perf_counter()
        rates.append(len(work()) / (time.perf_counter() - start))
    return max(rates)


def _chess_plies() -> list[chess.Move]:
    luck, plies = random.Random(1), []
    for _ in range(30):
        board = chess.Board()
        while board.ply() < 200 and (moves := list(board.legal_moves)):
            board.push(luck.choice(moves))
        plies += board.move_stack
    return plies


def _engine() -> None:
    baseline = _rate(_chess_plies)
    print(f"python-chess: {baseline:,.0f} random plies a second")
    for key in GAME_KEYS:
        if not (game := game_named(key)).physics:
            answers = partial(_answers, game)
            rate = _rate(answers)
            written = rate * (1 - answers().count(PASS) / len(answers()))
            print(
                f"{key}: {rate:,.0f} steps a second ({rate / baseline:.1f} times); "
                f"{written:,.0f} ({written / baseline:.1f} times) not counting declined calls"
            )


def _answers(game: Game[Any]) -> list[str]:
    games = simulate(game, game.exhibition(), (Level.REGULAR, Level.REGULAR), 200, 1)
    return [answer for played in games for answer in played.answers]


def _saving() -> None:
    store = GameStore(Database(data_folder() / "steps.sqlite"))
    for key in GAME_KEYS:
        game = game_named(key)
        timeline = Timeline(game, game.exhibition(), 1)
        saved, times = SavedGame.new(Match(timeline)), []
        store.save(saved)
        manager = game.managers[Level.REGULAR](timeline.rules, random.Random(1))
        for answer, _, _ in play_out(game, timeline.rules, [manager, manager], 1):
            timeline.play(answer)
            start = time.perf_counter()
            store.save(saved)
            times.append(1000 * (time.perf_counter() - start))
        median, worst = statistics.median(times), statistics.quantiles(times, n=100)[-1]
        print(f"{key}: a step is saved in {median:.1f} ms (99th percentile {worst:.1f})")


def _launch(condition: str) -> None:
    commands = [[sys.executable, "-c", program] for program in (_BARE_WINDOW, _OUR_WINDOW)]
    times: tuple[list[float], list[float]] = ([], [])
    for _ in range(LAUNCHES):
        for command, taken in zip(commands, times, strict=True):
            start = time.perf_counter()
            subprocess.run(command, check=True, capture_output=True)
            taken.append(1000 * (time.perf_counter() - start))
    bare, ours = map(statistics.median, times)
    print(f"Launch with {condition}: {ours:.0f} ms, {ours / bare:.2f} times bare Qt's {bare:.0f}")
