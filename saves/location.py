"""Where the database is, for code that must not wait for SQLAlchemy to load."""

from pathlib import Path

from engine.folders import data_folder


def database_path() -> Path:
    return data_folder() / "sandlot.sqlite"
