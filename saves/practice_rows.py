"""The table that holds what people have done in Practice."""

from typing import Final

from sqlalchemy import Column, ForeignKey, Integer, String, Table

from saves.people_rows import PEOPLE
from saves.schema import METADATA, required

# Each field of `Attempt` is a column of the same name.
ATTEMPTS: Final = Table(
    "attempts",
    METADATA,
    required("id", Integer, primary_key=True),
    Column("person_id", Integer, ForeignKey(PEOPLE.c.id), index=True),  # none for a guest
    required("game", String),
    required("activity", String),
    required("key", String),
    required("stars", Integer),
    Column("saved_game", Integer),  # it may since have been deleted
)
