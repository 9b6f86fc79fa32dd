"""Opening each set-up form with ten people, teams and decks in the saves, and with thousands."""

import os
import time
from tempfile import TemporaryDirectory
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
from saves.database import Database
from saves.documents import Document, DocumentStore
from saves.games import SavedGame, write_game
from saves.people import enrol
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
    with database.writing() as connection:
        for number in range(size):
            enrol(connection, write_game(connection, saved), [f"Person {number}"])


def _open(window: Window, key: str) -> float:
    """The processor's milliseconds from New game to the painted form."""
    window.settings.change(last_game=key)
    start = time.process_time()
    window.push(NewGameScreen(window))
    QApplication.processEvents()
    taken = time.process_time() - start
    window.back()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return 1000 * taken


def main() -> None:
    start_qt()
    for size in SIZES:
        with TemporaryDirectory() as home:
            os.environ["SANDLOT_HOME"] = home
            window = Window()
            window.show()
            _fill(window.database, size)
            keys = [key for key, listing in window.listings.items() if not listing.edition_of]
            times = {key: min(_open(window, key) for _ in range(REPEATS)) for key in keys}
            print(f"{size} of each:", ", ".join(f"{key} {ms:.0f} ms" for key, ms in times.items()))
            window.close()
