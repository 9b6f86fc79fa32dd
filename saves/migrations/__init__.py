"""Alembic migrations. A released one is never edited."""

from pathlib import Path
from typing import Final

MIGRATIONS: Final = Path(__file__).parent


def first_tables() -> list[str]:
    return (MIGRATIONS / "first_tables.sql").read_text("utf-8").split(";")[:-1]
