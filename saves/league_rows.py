"""The tables that hold leagues."""

from datetime import datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from saves.game_rows import GameRow
from saves.schema import Row


class LeagueRow(Row):
    __tablename__ = "leagues"
    __table_args__ = ({"sqlite_autoincrement": True},)  # a deleted league's id is never used again

    id: Mapped[int] = mapped_column(primary_key=True)
    revision: Mapped[int]  # goes up when a name, roster or page changes
    name: Mapped[str]
    clubs: Mapped[int]
    played_at: Mapped[datetime]  # UTC
    league: Mapped[bytes]


class FixtureRow(Row):
    """A fixture that has been begun. Its key is what keeps it from being played twice."""

    __tablename__ = "fixtures"

    league_id: Mapped[int] = mapped_column(
        ForeignKey(LeagueRow.id, ondelete="CASCADE"), primary_key=True
    )
    number: Mapped[int] = mapped_column(primary_key=True)
    away: Mapped[int]  # a playoff's number does not say who was in it
    home: Mapped[int]
    game_id: Mapped[int] = mapped_column(ForeignKey(GameRow.id, ondelete="CASCADE"), unique=True)
    by_hand: Mapped[bool]
    # The game is the truth. This is read from it again whenever its revision has moved on.
    result: Mapped[bytes | None]
    result_revision: Mapped[int]
