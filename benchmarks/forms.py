"""Opening each set-up form with ten people, teams and decks in the saves, and with thousands."""

import gc
import os
import time
from pathlib import Path
from typing import Final

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from engine.core.timeline import Timeline
from engine.family import FAMILY_TEAMS, FamilyTeam
from engine.games import game_named
from engine.games.commons.collection.editable_deck import EditableDeck
from engine.games.commons.documents import SAVED_DECKS
from engine.games.commons.ready_decks import ready_decks
from engine.match import Match
from saves.casts import write_cast
from saves.database import Database
from saves.documents import Document, DocumentStore
from saves.games import SavedGame, write_game
from saves.people import PeopleStore
from saves.people_rows import CASTS
from ui.screens.new_game import NewGameScreen
from ui.startup.application import start_qt
from ui.window import Window

SIZES: Final = (10, 300, 3000)
REPEATS: Final = 5


def _fill(database: Database, size: int) -> None:
    deck, game = EditableDeck.of(ready_decks()[0]), game_named("wab-basic")
    decks, teams = DocumentStore(database, SAVED_DECKS), DocumentStore(database, FAMILY_TEAMS)
    saved = SavedGame.new(Match(Timeline(game, game.exhibition(), 1)))
    for number in range(size):
        decks.save(Document(deck))
        teams.save(Document(FamilyTeam(name=f"Team {number}", colour="teal", emblem="frog")))
    people = PeopleStore(database).welcome([f"Person {number}" for number in range(size)])
    with database.writing() as connection:
        for person in people:
            game_id = write_game(connection, saved)
            write_cast(connection, CASTS, {person.name: person.id}, game_id=game_id)


def _open(window: Window, key: str) -> float:
    """The processor's milliseconds from New game to the painted form."""
    window.settings.change(last_game=key)
    gc.collect()
    start = time.process_time()
    window.push(NewGameScreen(window))
    QApplication.processEvents()
    taken = time.process_time() - start
    window.back()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return 1000 * taken


def main() -> None:
    start_qt()
    home, windows = os.environ["SANDLOT_HOME"], {}
    for size in SIZES:
        os.environ["SANDLOT_HOME"] = str(Path(home) / str(size))
        windows[size] = window = Window()
        window.show()
        _fill(window.database, size)
    for key in (key for key, listing in window.listings.items() if not listing.edition_of):
        # The sizes take turns, so that a busy moment falls on all alike.
        rounds = [[_open(window, key) for window in windows.values()] for _ in range(REPEATS)]
        best = zip(SIZES, map(min, *rounds), strict=True)
        print(f"{key}:", ", ".join(f"{ms:.0f} ms with {size:,} of each" for size, ms in best))
