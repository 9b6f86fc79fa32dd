"""Importing a large collection in the real window, typing in it, and how even its deals are."""

import csv
import os
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean, median, pstdev
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from typing import Final

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from benchmarks._window import idle, peak_memory
from benchmarks.search import Stopwatch
from engine.core.game import Level
from engine.core.teams import Side
from engine.games.commons.collection.card_files import read_card_file
from engine.games.commons.collection.readings import read_rows
from engine.games.commons.collection.sheet_writing import write_grid
from engine.games.commons.deck import CommonsSetup, Deck
from engine.games.commons.game import COMMONS
from engine.games.commons.shoebox.dealing import two_decks
from engine.games.commons.shoebox.importing import cards_in
from engine.library import library
from engine.simulation import simulate
from ui.games.commons.builder.import_review import ImportReviewScreen
from ui.games.commons.listing import SHOEBOX_SCREEN
from ui.games.commons.shoebox.screen import ShoeboxScreen
from ui.startup.application import start_qt
from ui.window import Window

ROWS: Final = 20_000
DEALS: Final = 8
GAMES: Final = 400  # for each deal
_SETS: Final = ("Topps", "Donruss", "Fleer", "Score", "Upper Deck", "Topps Traded")


def write_collection(path: Path, rows: int) -> None:
    """Seasons since 1950, of which one in twenty is misspelt, and as many tagged or no player's."""
    rng, seasons = Random(rows), library()
    recent = [row for row, year in enumerate(seasons.column("year")) if year >= 1950]
    grid = [["Sport", "Set", "Card #", "Player", "Team", "Qty", "Condition"]]
    for season in map(seasons.at, rng.choices(recent, k=rows)):
        name = season.person.name
        forms = [name, name[:-2] + name[-1], f"{name} AS, UER", "Checklist CL", f"Zz{name[::-1]}"]
        card = f"{season.year + 1} {rng.choice(_SETS)}", str(rng.randint(1, 792))
        (name,), copies = rng.choices(forms, [85, 5, 5, 2.5, 2.5]), str(rng.choice((1, 1, 1, 2, 3)))
        grid.append(["Baseball", *card, name, season.clubs[-1].name, copies, "NM"])
    write_grid(path, "Cards", grid, [False] * len(grid[0]), lambda _: None)


def _until(ready: Callable[[], object]) -> None:
    while not ready():
        idle(10)


def _open(window: Window) -> ShoeboxScreen:
    window.enter(SHOEBOX_SCREEN)
    screen = window.current
    assert isinstance(screen, ShoeboxScreen)
    _until(lambda: screen.body.isEnabled() and screen.finder.ready)
    return screen


def _keys(box: QLineEdit, text: str, last: Qt.Key | None = None) -> list[Callable[[], object]]:
    def key(code: int, letter: str = "") -> Callable[[], object]:
        event = QKeyEvent(QEvent.Type.KeyPress, code, Qt.KeyboardModifier.NoModifier, letter)
        return partial(QApplication.sendEvent, box, event)

    ending = [key(last)] if last else [key(Qt.Key.Key_Backspace)] * len(text)
    return [key(0, letter) for letter in text] + ending


def _report(title: str, acts: list[Callable[[], object]], watched: QWidget) -> None:
    idle(100)
    clock, cpu = zip(*(Stopwatch().time(act, watched) for act in acts), strict=True)
    print(
        f"  {title}: median {median(clock):.0f} ms, worst {max(clock):.0f} "
        f"(CPU {median(cpu):.0f} and {max(cpu):.0f}; target 50)"
    )


def in_the_window(path: Path, typing: bool) -> None:
    """From choosing the file, through accepting the sure suggestions, to the cards being saved."""
    start_qt(["sandlot", "-platform", "offscreen"])
    window = Window()
    window.resize(1366, 768)
    window.show()
    screen = _open(window)
    started, used = perf_counter(), process_time()
    screen.import_file(path)
    _until(lambda: isinstance(window.current, ImportReviewScreen))
    review = window.current
    assert isinstance(review, ImportReviewScreen)
    review.accept_sure.click()
    _until(lambda: not review.accept_sure.isVisible())
    review.finish.click()
    _until(lambda: screen.news.text().startswith("Added"))
    print(
        f"{path.name}: {perf_counter() - started:.2f} s (CPU {process_time() - used:.2f}), "
        f"peak memory {peak_memory()}. {screen.news.text()}"
    )
    if typing:
        window.back()
        started, screen = perf_counter(), _open(window)
        print(f"  opening the shoebox again: {perf_counter() - started:.2f} s")
        texts = ("ken griffey 1990", "87 topps 32", "robert", "s")
        keys = [key for text in texts for key in _keys(screen.text, text)]
        _report("a keystroke of a search", keys * 2, screen.table.viewport())
        screen.finder.text.setText("barry bonds 87")
        enter = _keys(screen.finder.text, "", Qt.Key.Key_Return)
        _report("Enter, which adds a card and saves it", enter * 20, screen.table.viewport())


def _evenness(path: Path) -> None:
    owned = list(cards_in(read_rows(read_card_file(path))).values())

    def share(first: Deck, second: Deck) -> float:
        wins = 0
        for side, (away, home) in zip(Side, ((first, second), (second, first)), strict=True):
            setup, levels = CommonsSetup(away=away, home=home), (Level.REGULAR, Level.REGULAR)
            games = simulate(COMMONS, setup, levels, GAMES // 2, first.rank_total + side)
            wins += sum(game.final.leader is side for game in games)
        return wins / GAMES

    deals = [[deck.deck for deck in two_decks(owned, Random(seed))] for seed in range(DEALS)]
    rivals = [other for _, other in deals[1:] + deals[:1]]
    for title, shares in (
        ("dealt together", [share(*deal) for deal in deals]),
        (
            "from different deals",
            [share(d[0], rival) for d, rival in zip(deals, rivals, strict=True)],
        ),
    ):
        print(
            f"decks {title}: the first wins {fmean(shares):.1%}, with a spread of "
            f"{pstdev(shares, 0.5):.1%} over {DEALS} pairs; luck alone gives {0.5 / GAMES**0.5:.1%}"
        )


def main() -> None:
    with TemporaryDirectory() as folder:
        for rows, suffix in ((ROWS // 10, "csv"), (ROWS, "csv"), (ROWS, "xlsx")):
            write_collection(path := Path(folder, f"{rows}-rows.{suffix}"), rows)
            home = os.environ | {"SANDLOT_HOME": str(Path(folder, f"{rows}{suffix}"))}
            command = [sys.executable, "-m", "benchmarks.shoebox", str(path)]
            subprocess.run(command, env=home, check=True)
        print("targets: 10 s and 300 MB, and ten times the rows in twelve times as long")
        started = perf_counter()
        with Path(folder, f"{ROWS}-rows.csv").open(encoding="utf-8-sig") as file:
            sum(1 for _ in csv.reader(file))
        print(f"baseline, Python's csv module alone: {perf_counter() - started:.2f} s")
        _evenness(Path(folder, f"{ROWS // 10}-rows.csv"))


if __name__ == "__main__":
    in_the_window(Path(sys.argv[1]), typing=sys.argv[1].endswith(".csv"))
