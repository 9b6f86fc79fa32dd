"""Listing people and decks for a form, with ten of each and with thousands."""

import timeit
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

from engine.core.timeline import Timeline
from engine.games import game_named
from engine.games.commons.collection.editable_deck import EditableDeck
from engine.games.commons.documents import SAVED_DECKS
from engine.games.commons.ready_decks import ready_decks
from engine.match import Match
from saves.database import Database
from saves.documents import Document, DocumentStore
from saves.games import SavedGame, write_game
from saves.people import PeopleStore, enrol

SIZES: Final = (10, 300, 3000)


def _fill(database: Database, size: int) -> None:
    editable, game = EditableDeck.of(ready_decks()[0]), game_named("wab-basic")
    decks = DocumentStore(database, SAVED_DECKS)
    for _ in range(size):
        decks.save(Document(editable))
    saved = SavedGame.new(Match(Timeline(game, game.exhibition(), 1)))
    with database.writing() as connection:
        for number in range(size):
            enrol(connection, write_game(connection, saved), [f"Person {number}"])


def _ms(work: Callable[[], object], repeat: int = 5) -> str:
    return f"{1000 * min(timeit.repeat(work, number=1, repeat=repeat)):.1f} ms"


def main() -> None:
    for size in SIZES:
        with TemporaryDirectory() as home:
            _fill(database := Database(Path(home) / "sandlot.sqlite"), size)
            people, decks = PeopleStore(database), DocumentStore(database, SAVED_DECKS)
            print(
                f"{size} of each: the latest ten people {_ms(partial(people.everyone, 10))}, "
                f"everyone {_ms(people.everyone)}; "
                f"the latest ten decks {_ms(partial(decks.listed, 10))}, "
                f"every deck {_ms(decks.listed)} (decoding them all: {_ms(decks.bodies, 1)})"
            )
