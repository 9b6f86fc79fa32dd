"""The player's own Commons decks, finished or not. A game takes copies, and never looks here."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Final, NamedTuple

from sqlalchemy import (
    Boolean,
    DateTime,
    Integer,
    LargeBinary,
    String,
    Table,
    delete,
    insert,
    select,
    update,
)

from engine.games.commons.collection.binder import Binder
from saves.database import Database, StorageError
from saves.schema import METADATA, pack, required, unpack

# The list reads only the plain columns, so one damaged deck hides no other.
DECKS: Final = Table(
    "decks",
    METADATA,
    required("id", Integer, primary_key=True),
    # Goes up with each save, so that a second copy's change is noticed.
    required("revision", Integer),
    required("name", String),
    required("changed_at", DateTime),  # UTC
    required("cards", Integer),
    required("rank_total", Integer),
    required("legal", Boolean),
    required("binder", LargeBinary),
    sqlite_autoincrement=True,
)


@dataclass
class SavedDeck:
    binder: Binder
    id: int | None = None
    revision: int = 0


class DeckSummary(NamedTuple):
    id: int
    name: str
    cards: int
    rank_total: int
    legal: bool


class DeckStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def save(self, saved: SavedDeck) -> None:
        """A deck that another copy of Sandlot has changed or deleted goes on as a new one."""
        deck = saved.binder.deck
        values = {
            "revision": saved.revision + 1,
            "name": deck.name,
            "changed_at": datetime.now(UTC).replace(tzinfo=None),
            "cards": len(deck.cards),
            "rank_total": deck.rank_total,
            "legal": not deck.faults(),
            "binder": pack(saved.binder),
        }
        ours = update(DECKS).where(DECKS.c.id == saved.id, DECKS.c.revision == saved.revision)
        with self._database.writing() as connection:
            deck_id = saved.id
            if not connection.execute(ours.values(values)).rowcount:
                deck_id = connection.execute(insert(DECKS).values(values)).lastrowid
        saved.id, saved.revision = deck_id, saved.revision + 1

    def load(self, deck_id: int) -> SavedDeck:
        query = select(DECKS.c.binder, DECKS.c.revision).where(DECKS.c.id == deck_id)
        with self._database.reading() as connection:
            if (found := connection.execute(query).first()) is None:
                raise StorageError("That deck has been deleted.")
            return SavedDeck(unpack(found.binder, Binder), deck_id, found.revision)

    def summaries(self) -> list[DeckSummary]:
        """The latest changed comes first."""
        query = select(*(DECKS.c[name] for name in DeckSummary._fields))
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(DECKS.c.changed_at.desc(), DECKS.c.id.desc()))
            return list(map(DeckSummary._make, rows))

    def delete(self, deck_id: int) -> None:
        with self._database.writing() as connection:
            connection.execute(delete(DECKS).where(DECKS.c.id == deck_id))
