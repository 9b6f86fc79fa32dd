"""The tables that hold people."""

from typing import Final

from sqlalchemy import ForeignKey, Integer, String, Table

from saves.game_rows import GAMES
from saves.schema import METADATA, required

PEOPLE: Final = Table(
    "people",
    METADATA,
    required("id", Integer, primary_key=True),
    required("key", String, unique=True),  # see `name_key`
    required("name", String),
    required("colour", String),
    required("face", String, server_default=""),
    sqlite_autoincrement=True,
)


# Who a name in a game is. The game keeps the name, whatever the person is called later.
CASTS: Final = Table(
    "casts",
    METADATA,
    required("game_id", Integer, ForeignKey(GAMES.c.id, ondelete="CASCADE"), primary_key=True),
    required("name", String, primary_key=True),
    required("person_id", Integer, ForeignKey(PEOPLE.c.id), index=True),
)
