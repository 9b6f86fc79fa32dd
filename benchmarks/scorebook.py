"""How long does a scorebook take, from the saves to a PDF, and does it grow with the games?"""

from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Final

from msgspec.structs import replace

from app.headless import start_headless_qt
from engine.competition.competition import Competition, Entrant, Format
from engine.core.game import Level
from engine.games import game_named
from saves.competitions import CompetitionStore
from saves.database import Database
from saves.running import simulate
from ui.print.bound_scorebook import BoundScorebook
from ui.print.pages import Paper, write_pdf
from ui.print.scorebook_contents import competition_contents
from ui.print.sheets.styles import SheetStyle

GAMES: Final = 100


def timed(
    database: Database, key: str, teams: int, rounds: int, games: int, style: SheetStyle
) -> float:
    setup, store = game_named(key).exhibition(), CompetitionStore(database)
    entrants = tuple(
        Entrant(
            team=replace(setup.away, name=f"Team {n + 1}", emblem="owl"), computer=Level.REGULAR
        )
        for n in range(teams)
    )
    made = store.create(
        Competition(
            game=key,
            name="Season",
            options=setup.options,
            entrants=entrants,
            format=Format(rounds=rounds),
            seed=1,
        )
    )
    for _ in simulate(store, made.id):
        pass
    with TemporaryDirectory() as folder:
        path, start = Path(folder, "book.pdf"), perf_counter()
        contents = competition_contents(database, store.load(made.id))
        assert len(contents.chapters) >= games
        book = BoundScorebook(
            contents._replace(chapters=contents.chapters[:games]), Paper.LETTER, style
        )
        write_pdf(book, path)
        seconds, size = perf_counter() - start, path.stat().st_size / 1e6
    print(
        f"{key:<13} {style:<9} {games:>5,} games "
        f"{book.page_count:>6,} pages {size:>6.1f} MB {seconds:>6.1f} s",
        flush=True,
    )
    return seconds


def main(tenfold: bool = True) -> None:
    start_headless_qt()
    database = Database()
    hundred = timed(database, "wab-advanced", 5, 10, GAMES, SheetStyle.SIDES)
    for key, style in (
        ("commons", SheetStyle.SIDES),
        ("draft", SheetStyle.SIDES),
        ("wab-advanced", SheetStyle.ONE_PAGE),
        ("wab-advanced", SheetStyle.CHILD),
    ):
        timed(database, key, 5, 10, GAMES, style)
    print("Target: 15 s for 100 games")
    if tenfold:
        ratio = timed(database, "wab-advanced", 15, 10, 10 * GAMES, SheetStyle.SIDES) / hundred
        print(f"Ten times the games take {ratio:.1f} times as long (target 12)")
