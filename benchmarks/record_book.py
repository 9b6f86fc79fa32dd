"""With 5,000 stored games: how fast the saved games list and the record book open, and the size."""

from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from time import perf_counter, process_time
from typing import Any, Final

from msgspec.structs import replace

from engine.core.game import Level
from engine.core.timeline import Timeline
from engine.games import GAME_KEYS, game_named
from engine.match import Mark, Match
from engine.record_book.appearances import people_in
from engine.simulation import simulate
from saves.database import Database
from saves.games import GameStore, SavedGame, write_game
from saves.people import PeopleStore

FAMILY: Final = ("Mia", "Dad", "Gran", "Leo", "Mum", "Sam", "Ivy", "Grandpa")
DISTINCT: Final = 6  # games played for each kind; the rest are copies, since playing is slow


def played(key: str, count: int = DISTINCT) -> list[Match[Any]]:
    """Whole games between one or two of the family a side, or against the computer."""
    game, rng, matches = game_named(key), Random(key), []
    setup = game.exhibition()
    for number, result in enumerate(simulate(game, setup, (Level.ROOKIE,) * 2, count, 1)):
        names, size, solo = rng.sample(FAMILY, 4), 1 + number % 2, number % 3 == 0
        away = replace(setup.away, players=tuple(names[:size]))
        home = replace(setup.home, players=() if solo else tuple(names[2 : 2 + size]))
        timeline = Timeline(game, replace(setup, away=away, home=home), result.seed)
        for answer in result.answers:
            timeline.play(answer)
        marks = [Mark.UNDO] if number % 4 == 1 else []
        matches.append(Match(timeline, {1: rng.choice(list(Level))} if solo else {}, marks))
    return matches


def fill(database: Database, games: int, keys: tuple[str, ...] = GAME_KEYS) -> None:
    """Store so many finished nine-inning games, as the window would."""
    pool = [SavedGame.new(match) for key in keys for match in played(key, min(DISTINCT, games))]
    PeopleStore(database).welcome([name for saved in pool for name in people_in(saved.match)])
    rng = Random(games)
    with database.writing() as connection:
        for _ in range(games):
            write_game(connection, rng.choice(pool))


def main(games: int = 5000) -> None:
    for key in GAME_KEYS:
        database = Database(Database().path.with_name(f"{key}.sqlite"))
        fill(database, 0)
        empty = database.path.stat().st_size
        fill(database, 30, (key,))
        print(f"{key:<13}{(database.path.stat().st_size - empty) / 30_000:6.1f} KB a game")
    database = Database()
    fill(database, games)
    print(
        f"{games:,} games of all kinds: {database.path.stat().st_size / games / 1000:.1f} KB a game"
    )
    time_saves(database)
    time_screens()


def time_saves(database: Database) -> None:
    store = GameStore(database)
    for key in GAME_KEYS:
        whole = played(key, 1)[0].timeline
        saved, times = SavedGame.new(Match(Timeline(whole.game, whole.setup, whole.seed))), []
        for step in whole.steps:
            saved.match.timeline.play(step.answer)
            times.append(_timed(partial(store.save, saved)))
        clock, cpu = map(median, zip(*times[:-1], strict=True))
        print(
            f"{key:<13}saving a step: median {clock:.1f} ms ({cpu:.1f} of CPU); "
            f"the last out {times[-1][0]:.1f} ms ({times[-1][1]:.1f})"
        )


def time_screens() -> None:
    from PySide6.QtCore import QEvent, QEventLoop
    from PySide6.QtWidgets import QApplication, QDialog

    from ui.screens.home import home_entries
    from ui.screens.record_book.tables_screen import TablesScreen
    from ui.window import Window

    app = QApplication.instance() or QApplication([])
    window, ready = Window(warm_up=True), QEventLoop()
    window.show()
    window.after_painting(ready.quit)
    ready.exec()

    def opened(room: str) -> None:
        window.enter(home_entries(window.listings)[room])
        window.repaint()
        assert not window.findChildren(QDialog), (
            "it opened with an error, so the time means nothing"
        )

    for room in ("Games and score sheets", "Our family"):
        times = []
        for _ in range(6):
            times.append(_timed(partial(opened, room)))
            window.back()
            app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            app.processEvents()
        (first, first_cpu), (clock, cpu) = times[0], map(median, zip(*times[1:], strict=True))
        print(
            f"{room}, from click to painted: {first:.0f} ms at first ({first_cpu:.0f} of CPU), "
            f"then a median of {clock:.0f} ms ({cpu:.0f} of CPU)"
        )
    window.push(book := TablesScreen(window))

    def turned(page: int) -> None:
        book.tabs.setCurrentIndex(page)
        window.repaint()

    for page in range(1, book.tabs.count()):
        clock, cpu = _timed(partial(turned, page))
        print(f"  turning to {book.page}: {clock:.0f} ms ({cpu:.0f} of CPU)")
    window.close()


def _timed(act: Callable[[], None]) -> tuple[float, float]:
    clock, cpu = perf_counter(), process_time()
    act()
    return 1000 * (perf_counter() - clock), 1000 * (process_time() - cpu)
