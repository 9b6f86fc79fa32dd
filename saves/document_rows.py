"""The tables that hold documents."""

from typing import Final

from sqlalchemy import Column, DateTime, Index, Integer, LargeBinary, String, Table

from saves.schema import METADATA, required

# A list never reads `body`, so it is quick, and one damaged document hides no other.
DOCUMENTS: Final = Table(
    "documents",
    METADATA,
    required("kind", String, primary_key=True),
    required("id", Integer, primary_key=True),
    # Goes up with each save, so that a second copy's change is noticed.
    required("revision", Integer),
    required("save_order", Integer, index=True),  # see `next_number`
    required("changed_at", DateTime),  # UTC; for showing, never for ordering
    required("name", String),
    required("summary", String),  # JSON
    required("body", LargeBinary),
    Column("deletion", Integer),  # see `DELETIONS`
    Index("ix_documents_latest", "kind", "save_order"),
)


# So that a deleted document's id is never used again.
DOCUMENT_IDS: Final = Table(
    "document_ids",
    METADATA,
    required("kind", String, primary_key=True),
    required("last_id", Integer),
)
