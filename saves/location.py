"""Where the database is, for code that must not wait for SQLAlchemy to load."""

import os
from pathlib import Path

from engine.folders import data_folder


def database_path() -> Path:
    return data_folder() / "sandlot.sqlite"


def backups_folder(database: Path) -> Path:
    return database.parent / "backups"


def saves_exist() -> bool:
    """There is a database, or there has been one."""
    database = database_path()
    # `Path.exists` raises if the folder cannot be entered.
    return any(os.access(path, os.F_OK) for path in (database, backups_folder(database)))
