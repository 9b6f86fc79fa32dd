"""Drafts, half done or finished, and the clubs that came out of them."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Final, NamedTuple

from sqlalchemy import (
    DateTime,
    ForeignKey,
    Integer,
    LargeBinary,
    String,
    Table,
    delete,
    insert,
    select,
    update,
)

from engine.games.draft.club import Club
from engine.games.draft.drafting.draft import Draft
from saves.database import Database
from saves.errors import StorageError
from saves.schema import METADATA, pack, required, unpack

DRAFTS: Final = Table(
    "drafts",
    METADATA,
    required("id", Integer, primary_key=True),
    # Goes up with each save, so that a second copy's change is noticed.
    required("revision", Integer),
    required("title", String),
    required("picked_at", DateTime),  # UTC
    required("seats", Integer),
    required("picks", Integer),
    required("draft", LargeBinary),
    sqlite_autoincrement=True,
)


# A finished draft's club, with the batting order and rotation that its manager set.
DRAFTED_CLUBS: Final = Table(
    "drafted_clubs",
    METADATA,
    required("draft_id", Integer, ForeignKey(DRAFTS.c.id, ondelete="CASCADE"), primary_key=True),
    required("seat", Integer, primary_key=True),
    required("club", LargeBinary),
)


@dataclass
class SavedDraft:
    draft: Draft
    clubs: tuple[Club, ...] = ()  # by seat, once the draft is finished
    id: int | None = None
    revision: int = 0


class DraftSummary(NamedTuple):
    id: int
    title: str
    picked_at: datetime  # UTC
    seats: int
    picks: int


class DraftedClub(NamedTuple):
    draft_id: int
    seat: int
    club: Club


class DraftStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def save(self, saved: SavedDraft) -> None:
        """A draft that another copy of Sandlot has changed or deleted goes on as a new one."""
        draft = saved.draft
        values = {
            "revision": saved.revision + 1,
            "title": ", ".join(seat.name for seat in draft.seats),
            "picked_at": datetime.now(UTC),
            "seats": len(draft.seats),
            "picks": len(draft.picks),
            "draft": pack(draft),
        }
        mine = update(DRAFTS).where(DRAFTS.c.id == saved.id, DRAFTS.c.revision == saved.revision)
        with self._database.writing() as connection:
            draft_id = connection.scalar(mine.values(values).returning(DRAFTS.c.id))
            if draft_id is None:
                draft_id = connection.scalar(insert(DRAFTS).values(values).returning(DRAFTS.c.id))
            connection.execute(delete(DRAFTED_CLUBS).where(DRAFTED_CLUBS.c.draft_id == draft_id))
            for seat, club in enumerate(saved.clubs):
                row = {"draft_id": draft_id, "seat": seat, "club": pack(club)}
                connection.execute(insert(DRAFTED_CLUBS), row)
        saved.id, saved.revision = draft_id, saved.revision + 1

    def load(self, draft_id: int) -> SavedDraft:
        query = select(DRAFTS.c.draft, DRAFTS.c.revision).where(DRAFTS.c.id == draft_id)
        clubs = select(DRAFTED_CLUBS.c.club).where(DRAFTED_CLUBS.c.draft_id == draft_id)
        with self._database.reading() as connection:
            row = connection.execute(query).one_or_none()
            if row is None:
                raise StorageError("That draft has been deleted.")
            packed = connection.scalars(clubs.order_by(DRAFTED_CLUBS.c.seat))
            made = tuple(unpack(club, Club) for club in packed)
            return SavedDraft(unpack(row.draft, Draft), made, draft_id, row.revision)

    def summaries(self) -> list[DraftSummary]:
        """The latest comes first."""
        query = select(*(DRAFTS.c[name] for name in DraftSummary._fields))
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(DRAFTS.c.picked_at.desc()))
            return [DraftSummary(*row) for row in rows]

    def clubs(self) -> list[DraftedClub]:
        """Those of every finished draft, the latest draft's first."""
        query = select(DRAFTED_CLUBS).join(DRAFTS)
        query = query.order_by(DRAFTS.c.picked_at.desc(), DRAFTED_CLUBS.c.seat)
        with self._database.reading() as connection:
            rows = connection.execute(query)
            return [DraftedClub(row.draft_id, row.seat, unpack(row.club, Club)) for row in rows]

    def delete(self, draft_id: int) -> None:
        """Games and leagues hold their own copies of its clubs, and are not changed."""
        with self._database.writing() as connection:
            connection.execute(delete(DRAFTS).where(DRAFTS.c.id == draft_id))
