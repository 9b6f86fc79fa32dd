"""The tables that hold competitions."""

from typing import Final

from sqlalchemy import Boolean, Column, DateTime, ForeignKey, Integer, LargeBinary, String, Table

from saves.game_rows import GAMES
from saves.schema import METADATA, required

COMPETITIONS: Final = Table(
    "competitions",
    METADATA,
    required("id", Integer, primary_key=True),
    required("revision", Integer),  # goes up when a name, a team or its orders change
    required("name", String),
    required("teams", Integer),
    required("played_at", DateTime),  # UTC
    required("competition", LargeBinary),
    required("game", String, server_default=""),
    required("save_order", Integer, server_default="0"),  # among the games, until it has one
    required("tier", Integer, server_default="0"),
    # How it stood when its games' `save_order`s added up to `stamp`, for lists to show.
    Column("stamp", Integer),
    required("progress", String, server_default=""),
    Column("trophy", LargeBinary),
    Column("deletion", Integer),  # see `DELETIONS`
    sqlite_autoincrement=True,  # a deleted competition's id is never used again
)


# A fixture that has been begun. Its key is what keeps it from being played twice.
FIXTURES: Final = Table(
    "fixtures",
    METADATA,
    required(
        "competition_id",
        Integer,
        ForeignKey(COMPETITIONS.c.id, ondelete="CASCADE"),
        primary_key=True,
    ),
    required("number", Integer, primary_key=True),
    required("away", Integer),  # a playoff's number does not say who was in it
    required("home", Integer),
    required("game_id", Integer, ForeignKey(GAMES.c.id, ondelete="CASCADE"), unique=True),
    required("by_hand", Boolean),
    # The game is the truth. This is read from it again whenever its revision has moved on.
    Column("result", LargeBinary),
    required("result_revision", Integer),
)
