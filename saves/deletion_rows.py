"""The table of what has been deleted or merged, and can be brought back."""

from typing import Final

from sqlalchemy import DateTime, Integer, String, Table

from saves.schema import METADATA, required

# A deleted row stays where it is, with one of these ids in its `deletion` column.
DELETIONS: Final = Table(
    "deletions",
    METADATA,
    required("id", Integer, primary_key=True),
    required("noun", String),  # "game", "person", "deck"
    required("name", String),
    required("detail", String),  # what tells it from another of that name
    required("deleted_at", DateTime),  # UTC; only shown, since nothing goes by the clock
    sqlite_autoincrement=True,
)
