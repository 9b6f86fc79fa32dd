"""Alembic migrations. A released one is never edited."""

from pathlib import Path
from typing import Final

MIGRATIONS: Final = Path(__file__).parent
