"""The tables that hold leagues."""

from typing import Final

from sqlalchemy import Boolean, Column, DateTime, ForeignKey, Integer, LargeBinary, String, Table

from saves.game_rows import GAMES
from saves.schema import METADATA, required

LEAGUES: Final = Table(
    "leagues",
    METADATA,
    required("id", Integer, primary_key=True),
    required("revision", Integer),  # goes up when a name, roster or page changes
    required("name", String),
    required("clubs", Integer),
    required("played_at", DateTime),  # UTC
    required("league", LargeBinary),
    sqlite_autoincrement=True,  # a deleted league's id is never used again
)


# A fixture that has been begun. Its key is what keeps it from being played twice.
FIXTURES: Final = Table(
    "fixtures",
    METADATA,
    required("league_id", Integer, ForeignKey(LEAGUES.c.id, ondelete="CASCADE"), primary_key=True),
    required("number", Integer, primary_key=True),
    required("away", Integer),  # a playoff's number does not say who was in it
    required("home", Integer),
    required("game_id", Integer, ForeignKey(GAMES.c.id, ondelete="CASCADE"), unique=True),
    required("by_hand", Boolean),
    # The game is the truth. This is read from it again whenever its revision has moved on.
    Column("result", LargeBinary),
    required("result_revision", Integer),
)
