"""Bringing a database up to date: backed up first, and all or nothing."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Final

from sqlalchemy import StaticPool, create_engine

from saves.errors import StorageError, Unusable
from saves.sqlite_files import connect, explained, restamp, revision_of

MIGRATIONS: Final = Path(__file__).parent / "migrations"


def is_current(revision: str | None, migrations: Path, path: Path) -> bool:
    # Known from the file names, so that Alembic is imported only when there is work for it.
    known = sorted(script.name[:4] for script in (migrations / "versions").glob("[0-9]*.py"))
    if revision and revision not in known:
        raise Unusable(f"{path}: saved by a newer Sandlot, and left untouched")
    return revision == known[-1]


def upgrade(path: Path, migrations: Path, back_up: Callable[[], object] | None = None) -> None:
    from alembic import command
    from alembic.config import Config

    # Foreign keys stay off: rebuilding a table would otherwise delete the rows that hang from it.
    with explained(path), closing(connect(path, "rwc")) as file:
        engine = create_engine("sqlite://", creator=lambda: file, poolclass=StaticPool)
        with engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            revision = revision_of(file, path)
            if is_current(revision, migrations, path):  # another copy got there first
                return
            if revision and back_up:
                back_up()
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(migrations).replace("%", "%%"))
            try:
                command.upgrade(config, "head")
                if file.execute("PRAGMA foreign_key_check").fetchone():
                    raise ValueError("some rows would belong to nothing")
            except Exception as error:
                raise _failure(path, error) from error
            restamp(file)


def _failure(path: Path, error: Exception) -> StorageError:
    """Trouble with the disk is told as such, and may pass."""
    cause = getattr(error, "orig", error)
    faults = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)
    if getattr(cause, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF not in faults:
        raise error
    return Unusable(f"{path}: could not be brought up to date, and is as it was ({cause})")
