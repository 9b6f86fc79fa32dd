"""The tables that hold games."""

from functools import cache
from typing import Final

import msgspec
from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Date,
    DateTime,
    Dialect,
    ForeignKey,
    Integer,
    LargeBinary,
    String,
    Table,
    TypeDecorator,
    type_coerce,
)

from saves.schema import METADATA, required

# Steps compress well only in company, and a save rewrites just the last page.
STEPS_PER_PAGE: Final = 32


# What changes with every step, and what the list of saved games shows.
GAMES: Final = Table(
    "games",
    METADATA,
    required("id", Integer, primary_key=True),
    # Goes up with each save, so that a second copy's change is noticed.
    required("revision", Integer),
    required("game", String),
    required("title", String),
    # False for a game that is continued through its competition.
    required("listed", Boolean),
    required("played_at", DateTime),  # UTC; for showing, never for ordering
    required("away", String),
    required("home", String),
    required("away_runs", Integer),
    required("home_runs", Integer),
    required("inning", Integer),
    required("batting", Integer),
    Column("ending", String),  # as `GameOver.how`
    Column("winner", Integer),
    required("computers", JSON),
    required("marks", JSON),
    required("real_dice", Boolean),
    required("state", LargeBinary),
    Column("leaders", String),  # where a leaderboard stands in for the score
    # What the record book reads. Set only while the game is finished, so an undo corrects it.
    Column("appearances", LargeBinary),
    required("save_order", Integer, server_default="0", index=True),  # see `next_number`
    Column("stop_after", Integer),  # the inning after which the game is to be called
    Column("day", Date),  # local, or a record's own; an older game has only `played_at`
    Column("origin", String, index=True),  # a digest of the record that it was opened from
    Column("deletion", Integer),  # see `DELETIONS`
    sqlite_autoincrement=True,  # a deleted game's id is never used again
)


@cache
def _decode_marks(stored: str) -> tuple[str, ...]:
    return tuple(msgspec.json.decode(stored))


class _Marks(TypeDecorator[tuple[str, ...]]):
    """A column of JSON that is read as a game's marks."""

    impl = String
    cache_ok = True

    def process_result_value(self, value: str | None, dialect: Dialect) -> tuple[str, ...]:
        return _decode_marks(value or "[]")


# For long lists of games: there are few different sets of marks, and each is decoded once.
MARKS: Final = type_coerce(GAMES.c.marks, _Marks())


# Whole copies of the cards and options, so that no later edit can change a game.
SETUPS: Final = Table(
    "setups",
    METADATA,
    required("game_id", Integer, ForeignKey(GAMES.c.id, ondelete="CASCADE"), primary_key=True),
    required("seed", BigInteger),
    required("setup", LargeBinary),
)


# Answers with their events, so that correcting a rule never rewrites a played game.
STEP_PAGES: Final = Table(
    "step_pages",
    METADATA,
    required("game_id", Integer, ForeignKey(GAMES.c.id, ondelete="CASCADE"), primary_key=True),
    required("page", Integer, primary_key=True),
    required("steps", LargeBinary),
)
