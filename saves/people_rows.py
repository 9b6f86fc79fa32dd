"""The tables that hold people, and the casts that say who a stored name is."""

from typing import Final

from sqlalchemy import Column, ForeignKey, ForeignKeyConstraint, Integer, String, Table

from saves.competition_rows import COMPETITIONS
from saves.document_rows import DOCUMENTS
from saves.game_rows import GAMES
from saves.schema import METADATA, required

# Each field of `Person` is a column of the same name.
PEOPLE: Final = Table(
    "people",
    METADATA,
    required("id", Integer, primary_key=True),
    required("key", String, unique=True),  # see `name_key`; a deleted person gives theirs up
    required("name", String),
    required("colour", String),
    required("face", String, server_default=""),
    required("emblem", String, server_default=""),
    required("helping_hand", Integer, server_default="0"),
    Column("deletion", Integer),  # see `DELETIONS`
    Column("merged_into", Integer),  # whom this one stands for, until the merge is taken back
    sqlite_autoincrement=True,
)


def _name_and_person() -> tuple[Column[str], Column[int]]:
    person = required("person_id", Integer, ForeignKey(PEOPLE.c.id), index=True)
    return required("name", String, primary_key=True), person


CASTS: Final = Table(
    "casts",
    METADATA,
    required("game_id", Integer, ForeignKey(GAMES.c.id, ondelete="CASCADE"), primary_key=True),
    *_name_and_person(),
)

COMPETITION_CASTS: Final = Table(
    "competition_casts",
    METADATA,
    required(
        "competition_id",
        Integer,
        ForeignKey(COMPETITIONS.c.id, ondelete="CASCADE"),
        primary_key=True,
    ),
    *_name_and_person(),
)

DOCUMENT_CASTS: Final = Table(
    "document_casts",
    METADATA,
    required("kind", String, primary_key=True),
    required("document_id", Integer, primary_key=True),
    *_name_and_person(),
    ForeignKeyConstraint(
        ["kind", "document_id"], [DOCUMENTS.c.kind, DOCUMENTS.c.id], ondelete="CASCADE"
    ),
)

CAST_TABLES: Final = (CASTS, COMPETITION_CASTS, DOCUMENT_CASTS)
