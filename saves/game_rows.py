"""The tables that hold games."""

from datetime import datetime
from functools import cache
from typing import Final

import msgspec
from sqlalchemy import JSON, BigInteger, Dialect, ForeignKey, String, TypeDecorator, type_coerce
from sqlalchemy.orm import Mapped, mapped_column

from saves.schema import Row

# Steps compress well only in company, and a save rewrites just the last page.
STEPS_PER_PAGE: Final = 32


class GameRow(Row):
    """What changes with every step, and what the list of saved games shows."""

    __tablename__ = "games"
    __table_args__ = ({"sqlite_autoincrement": True},)  # a deleted game's id is never used again

    id: Mapped[int] = mapped_column(primary_key=True)
    revision: Mapped[int]  # goes up with each save, so that a second copy's change is noticed
    game: Mapped[str]
    title: Mapped[str]
    listed: Mapped[bool]  # false for a game that is found some other way, as through its league
    played_at: Mapped[datetime] = mapped_column(index=True)  # UTC
    away: Mapped[str]
    home: Mapped[str]
    away_runs: Mapped[int]
    home_runs: Mapped[int]
    inning: Mapped[int]
    batting: Mapped[int]
    ending: Mapped[str | None]  # as `GameOver.how`
    winner: Mapped[int | None]
    computers: Mapped[dict[str, str]] = mapped_column(JSON)
    marks: Mapped[list[str]] = mapped_column(JSON)
    real_dice: Mapped[bool]
    state: Mapped[bytes]
    leaders: Mapped[str | None]  # where a leaderboard stands in for the score
    # What the record book reads. Set only while the game is finished, so an undo corrects it.
    appearances: Mapped[bytes | None]
    series: Mapped[int | None] = mapped_column(BigInteger, index=True)  # these three: `SeriesPlace`
    best_of: Mapped[int | None]
    host: Mapped[int | None]


_decode_marks = cache(msgspec.json.Decoder(tuple[str, ...]).decode)


class _Marks(TypeDecorator[tuple[str, ...]]):
    impl = String
    cache_ok = True

    def process_result_value(self, value: str | None, dialect: Dialect) -> tuple[str, ...]:
        return _decode_marks(value or "[]")


# For long lists of games: there are few different sets of marks, and each is decoded once.
MARKS: Final = type_coerce(GameRow.marks, _Marks())


class SetupRow(Row):
    """Whole copies of the cards and options, so that no later edit can change a game."""

    __tablename__ = "setups"

    game_id: Mapped[int] = mapped_column(
        ForeignKey(GameRow.id, ondelete="CASCADE"), primary_key=True
    )
    seed: Mapped[int] = mapped_column(BigInteger)
    setup: Mapped[bytes]


class StepPageRow(Row):
    """Answers with their events, so that correcting a rule never rewrites a played game."""

    __tablename__ = "step_pages"

    game_id: Mapped[int] = mapped_column(
        ForeignKey(GameRow.id, ondelete="CASCADE"), primary_key=True
    )
    page: Mapped[int] = mapped_column(primary_key=True)
    steps: Mapped[bytes]
