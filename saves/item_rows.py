"""The table that holds items."""

from typing import Final

from sqlalchemy import LargeBinary, String, Table

from saves.schema import METADATA, required

ITEMS: Final = Table(
    "items",
    METADATA,
    required("kind", String, primary_key=True),
    required("key", String, primary_key=True),
    required("body", LargeBinary),
)
