"""Deleted things. Each counts for nothing, and can be brought back until the list is emptied."""

from datetime import UTC, datetime
from itertools import count
from typing import Final, NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from engine.core.names import name_key
from saves.casts import PRESENT
from saves.competition_rows import COMPETITIONS
from saves.database import Database
from saves.deletion_rows import DELETIONS
from saves.document_rows import DOCUMENTS
from saves.game_rows import GAMES
from saves.people_rows import CAST_TABLES, PEOPLE
from saves.practice_rows import ATTEMPTS

_TABLES: Final = (GAMES, COMPETITIONS, DOCUMENTS, PEOPLE)


class DeletedThing(NamedTuple):
    """A line in the list."""

    id: int
    noun: str
    name: str
    detail: str
    deleted_at: datetime  # UTC


def new_deletion(connection: Connection, noun: str, name: str, detail: str = "") -> int:
    """Add a line to the list, and give the id with which to mark the rows that it covers."""
    line = insert(DELETIONS).values(noun=noun, name=name, detail=detail)
    line = line.values(deleted_at=datetime.now(UTC))
    deletion: int = connection.execute(line.returning(DELETIONS.c.id)).scalar_one()
    return deletion


class DeletedThings:
    """Games, competitions, people and documents, in one list."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def listed(self) -> list[DeletedThing]:
        """The latest deleted comes first."""
        with self._database.reading() as connection:
            rows = connection.execute(select(DELETIONS).order_by(DELETIONS.c.id.desc()))
            return list(map(DeletedThing._make, rows))

    def bring_back(self, deletion: int) -> None:
        """A game counts in its competition again, unless its fixture has been played since."""
        with self._database.writing() as connection:
            _free_name(connection, deletion)
            for table in _TABLES:
                connection.execute(update(table).filter_by(deletion=deletion).values(deletion=None))
            connection.execute(delete(DELETIONS).filter_by(id=deletion))

    def empty(self, through: int) -> None:
        """For good. `through` is the latest that was shown, so nothing goes unseen."""
        with self._database.writing() as connection:
            _hand_on_casts(connection, through)
            for table in _TABLES:
                connection.execute(delete(table).where(table.c.deletion <= through))
            connection.execute(delete(DELETIONS).where(DELETIONS.c.id <= through))


def _free_name(connection: Connection, deletion: int) -> None:
    """A person whose name has been taken meanwhile comes back with a number after it."""
    if (name := connection.scalar(select(PEOPLE.c.name).filter_by(deletion=deletion))) is None:
        return
    taken = set(connection.scalars(select(PEOPLE.c.key).where(PRESENT)))
    names = (name if number == 1 else f"{name} {number}" for number in count(1))
    free = next(each for each in names if name_key(each) not in taken)
    values = {"name": free, "key": name_key(free), "merged_into": None}
    connection.execute(update(PEOPLE).filter_by(deletion=deletion).values(values))


def _hand_on_casts(connection: Connection, through: int) -> None:
    """A merged person's places become the other's. A deleted person's are left to a guest."""
    query = select(PEOPLE.c.id, PEOPLE.c.merged_into).where(PEOPLE.c.deletion <= through)
    going = dict(connection.execute(query).all())
    for id_ in going:
        heir = going[id_]
        while heir in going:
            heir = going[heir]
        for table in (*CAST_TABLES, ATTEMPTS):
            handed_on = update(table).values(person_id=heir) if heir else delete(table)
            connection.execute(handed_on.where(table.c.person_id == id_))
