"""One store for whatever players build and keep by name. A game takes copies of what it uses."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Generic, NamedTuple

import msgspec
from sqlalchemy import Connection, delete, select, update
from sqlalchemy.dialects.sqlite import insert

from engine.documents import Body, DocumentKind, Summary
from saves.database import Database
from saves.document_rows import DOCUMENT_IDS, DOCUMENTS
from saves.errors import StorageError
from saves.schema import UNREADABLE, next_number, pack, unpack


@dataclass
class Document(Generic[Body]):
    """A body, and which stored one it is an edit of, if any."""

    body: Body
    id: int | None = None
    revision: int = 0
    stamp: int | None = None  # of the database that gave the id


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
        self._of_kind = DOCUMENTS.c.kind == kind.key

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
        document.id, document.revision, document.stamp = id_, document.revision + 1, stamp

    def load(self, id_: int) -> Document[Body]:
        query = select(DOCUMENTS).where(self._of_kind, DOCUMENTS.c.id == id_)
        with self._database.reading() as connection:
            if (row := connection.execute(query).first()) is None:
                raise StorageError(f"That {self._kind.noun} has been deleted.")
            body = unpack(row.body, self._kind.body_type)
            return Document(body, id_, row.revision, self._database.stamp)

    def listed(self, limit: int | None = None) -> list[Listed[Summary]]:
        columns = (DOCUMENTS.c[name] for name in Listed._fields)
        query = select(*columns).where(self._of_kind).order_by(_LATEST_FIRST).limit(limit)
        decode = msgspec.json.Decoder(self._kind.summary_type).decode
        with self._database.reading() as connection:
            rows = connection.execute(query).all()
            return [Listed(id_, name, when, decode(text)) for id_, name, when, text in rows]

    def bodies(self) -> list[Body]:
        """All that can be read. This decodes each, so prefer `listed`."""
        query = select(DOCUMENTS.c.body).where(self._of_kind).order_by(_LATEST_FIRST)
        found = []
        with self._database.reading() as connection:
            for body in connection.scalars(query):
                with suppress(*UNREADABLE):
                    found.append(unpack(body, self._kind.body_type))
        return found

    def delete(self, id_: int) -> None:
        with self._database.writing() as connection:
            connection.execute(delete(DOCUMENTS).where(self._of_kind, DOCUMENTS.c.id == id_))

    def _new_id(self, connection: Connection) -> int:
        last = DOCUMENT_IDS.c.last_id
        first = insert(DOCUMENT_IDS).values(kind=self._kind.key, last_id=1)
        counted = first.on_conflict_do_update(["kind"], set_={last: last + 1})
        new: int = connection.execute(counted.returning(last)).scalar_one()
        return new
