"""Drafts, half done or finished, and the clubs that came out of them."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import ForeignKey, delete, insert, select, update
from sqlalchemy.orm import Mapped, mapped_column

from engine.games.draft.club import Club
from engine.games.draft.drafting.draft import Draft
from saves.database import Database
from saves.errors import StorageError
from saves.schema import Row, pack, unpack


class DraftRow(Row):
    __tablename__ = "drafts"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    revision: Mapped[int]  # goes up with each save, so that a second copy's change is noticed
    title: Mapped[str]
    picked_at: Mapped[datetime]  # UTC
    seats: Mapped[int]
    picks: Mapped[int]
    draft: Mapped[bytes]


class DraftedClubRow(Row):
    """A finished draft's club, with the batting order and rotation that its manager set."""

    __tablename__ = "drafted_clubs"

    draft_id: Mapped[int] = mapped_column(
        ForeignKey(DraftRow.id, ondelete="CASCADE"), primary_key=True
    )
    seat: Mapped[int] = mapped_column(primary_key=True)
    club: Mapped[bytes]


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
        mine = update(DraftRow).where(DraftRow.id == saved.id, DraftRow.revision == saved.revision)
        with self._database.writing() as connection:
            draft_id = connection.scalar(mine.values(values).returning(DraftRow.id))
            if draft_id is None:
                draft_id = connection.scalar(insert(DraftRow).values(values).returning(DraftRow.id))
            connection.execute(delete(DraftedClubRow).where(DraftedClubRow.draft_id == draft_id))
            for seat, club in enumerate(saved.clubs):
                row = {"draft_id": draft_id, "seat": seat, "club": pack(club)}
                connection.execute(insert(DraftedClubRow), row)
        saved.id, saved.revision = draft_id, saved.revision + 1

    def load(self, draft_id: int) -> SavedDraft:
        query = select(DraftRow.draft, DraftRow.revision).where(DraftRow.id == draft_id)
        clubs = select(DraftedClubRow.club).where(DraftedClubRow.draft_id == draft_id)
        with self._database.reading() as connection:
            row = connection.execute(query).one_or_none()
            if row is None:
                raise StorageError("That draft has been deleted.")
            packed = connection.scalars(clubs.order_by(DraftedClubRow.seat))
            made = tuple(unpack(club, Club) for club in packed)
            return SavedDraft(unpack(row.draft, Draft), made, draft_id, row.revision)

    def summaries(self) -> list[DraftSummary]:
        """The latest comes first."""
        query = select(*(getattr(DraftRow, name) for name in DraftSummary._fields))
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(DraftRow.picked_at.desc()))
            return [DraftSummary(*row) for row in rows]

    def clubs(self) -> list[DraftedClub]:
        """Those of every finished draft, the latest draft's first."""
        query = select(DraftedClubRow).join(DraftRow)
        query = query.order_by(DraftRow.picked_at.desc(), DraftedClubRow.seat)
        with self._database.reading() as connection:
            rows = connection.execute(query)
            return [DraftedClub(row.draft_id, row.seat, unpack(row.club, Club)) for row in rows]

    def delete(self, draft_id: int) -> None:
        """Games and leagues hold their own copies of its clubs, and are not changed."""
        with self._database.writing() as connection:
            connection.execute(delete(DraftRow).where(DraftRow.id == draft_id))
