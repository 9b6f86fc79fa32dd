"""One store for whatever players build and keep by name. A game takes copies of what it uses."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Generic, NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection, select, update
from sqlalchemy.dialects.sqlite import insert

from engine.core.times import local_time
from engine.documents import Body, DocumentKind, HasTeams, Summary
from saves.casts import Cast, completed, read_cast, spelling_of, write_cast
from saves.database import Database
from saves.deleted import new_deletion
from saves.document_rows import DOCUMENT_IDS, DOCUMENTS
from saves.errors import StorageError
from saves.people_rows import DOCUMENT_CASTS
from saves.schema import UNREADABLE, next_number, pack, unpack

T = TypeVar("T")


@dataclass
class Document(Generic[Body]):
    """A body, and which stored one it is an edit of, if any."""

    body: Body
    id: int | None = None
    revision: int = 0
    stamp: int | None = None  # of the database that gave the id
    cast: Cast = field(default_factory=dict)  # who its people are, as far as that is known


class Listed(NamedTuple, Generic[Summary]):
    """A document's line in a list."""

    id: int
    name: str
    changed_at: datetime  # UTC
    summary: Summary


_LATEST_FIRST = DOCUMENTS.c.save_order.desc()


class DocumentStore(Generic[Body, Summary]):
    """The documents of one kind. Every list has the latest changed first."""

    def __init__(self, database: Database, kind: DocumentKind[Body, Summary]) -> None:
        self._database, self._kind = database, kind
        self._of_kind = (DOCUMENTS.c.kind == kind.key) & DOCUMENTS.c.deletion.is_(None)

    def save(self, document: Document[Body]) -> None:
        """One that another copy of Sandlot has changed, deleted or restored goes on as a copy."""
        values = {
            "revision": document.revision + 1,
            "save_order": next_number(DOCUMENTS.c.save_order),
            "changed_at": datetime.now(UTC),
            "name": document.body.name,
            "summary": msgspec.json.encode(self._kind.summarise(document.body)).decode(),
            "body": pack(document.body),
        }
        unchanged = (DOCUMENTS.c.id == document.id, DOCUMENTS.c.revision == document.revision)
        ours = update(DOCUMENTS).where(self._of_kind, *unchanged).values(values)
        with self._database.writing() as connection:
            id_, stamp = document.id, self._database.stamp
            if document.stamp != stamp or not connection.execute(ours).rowcount:
                id_ = self._new_id(connection)
                connection.execute(insert(DOCUMENTS).values(kind=self._kind.key, id=id_, **values))
            known = document.cast if document.stamp in (None, stamp) else {}
            cast = completed(connection, _people_in(document.body), known)
            if isinstance(document.body, HasTeams):
                write_cast(connection, DOCUMENT_CASTS, cast, kind=self._kind.key, document_id=id_)
        document.cast = cast
        document.id, document.revision, document.stamp = id_, document.revision + 1, stamp

    def load(self, id_: int) -> Document[Body]:
        query = select(DOCUMENTS).where(self._of_kind, DOCUMENTS.c.id == id_)
        with self._database.reading() as connection:
            if (row := connection.execute(query).first()) is None:
                raise StorageError(f"That {self._kind.noun} has been deleted.")
            body, cast = self._with_people(connection, id_, unpack(row.body, self._kind.body_type))
            return Document(body, id_, row.revision, self._database.stamp, cast)

    def listed(self, limit: int | None = None) -> list[Listed[Summary]]:
        columns = (DOCUMENTS.c[name] for name in Listed._fields)
        query = select(*columns).where(self._of_kind).order_by(_LATEST_FIRST).limit(limit)
        decode = msgspec.json.Decoder(self._kind.summary_type).decode
        with self._database.reading() as connection:
            return [
                Listed(id_, name, when, self._with_people(connection, id_, decode(text))[0])
                for id_, name, when, text in connection.execute(query).all()
            ]

    def bodies(self) -> list[Body]:
        """All that can be read. This decodes each, so prefer `listed`."""
        query = (
            select(DOCUMENTS.c.id, DOCUMENTS.c.body).where(self._of_kind).order_by(_LATEST_FIRST)
        )
        found = []
        with self._database.reading() as connection:
            for id_, packed in connection.execute(query).all():
                with suppress(*UNREADABLE):
                    body = unpack(packed, self._kind.body_type)
                    found.append(self._with_people(connection, id_, body)[0])
        return found

    def delete(self, id_: int) -> None:
        """It goes among the deleted things."""
        ours = self._of_kind, DOCUMENTS.c.id == id_
        query = select(DOCUMENTS.c.name, DOCUMENTS.c.changed_at).where(*ours)
        with self._database.writing() as connection:
            if row := connection.execute(query).first():
                detail = f"Last changed {local_time(row.changed_at):%Y-%m-%d %H:%M}"
                deletion = new_deletion(connection, self._kind.noun, row.name, detail)
                connection.execute(update(DOCUMENTS).where(*ours).values(deletion=deletion))

    def _with_people(self, connection: Connection, id_: int, body: T) -> tuple[T, Cast]:
        """Its teams have their people by their present names, less any who have been deleted."""
        if not isinstance(body, HasTeams):
            return body, {}
        owner = {"kind": self._kind.key, "document_id": id_}
        stored = read_cast(connection, DOCUMENT_CASTS, _people_in(body), **owner)
        now, teams = spelling_of(connection, stored), []
        for team in body.teams:
            team = team.with_names(now.changes)
            teams.append(replace(team, players=tuple(n for n in team.players if n in now.people)))
        return body.with_teams(teams), {name: now.cast[name] for name in now.people}

    def _new_id(self, connection: Connection) -> int:
        last = DOCUMENT_IDS.c.last_id
        first = insert(DOCUMENT_IDS).values(kind=self._kind.key, last_id=1)
        counted = first.on_conflict_do_update(["kind"], set_={last: last + 1})
        new: int = connection.execute(counted.returning(last)).scalar_one()
        return new


def _people_in(body: object) -> list[str]:
    teams = body.teams if isinstance(body, HasTeams) else ()
    return [name for team in teams for name in team.players]
