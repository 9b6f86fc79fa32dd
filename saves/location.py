"""Where the database is, for code that must not wait for SQLAlchemy to load."""

import os
from pathlib import Path

from engine.folders import data_folder


def database_path() -> Path:
    return data_folder() / "sandlot.sqlite"


def database_exists() -> bool:
    return os.access(database_path(), os.F_OK)  # `exists` raises if the folder cannot be entered
