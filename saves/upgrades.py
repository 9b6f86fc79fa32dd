"""Bringing a database up to date: backed up first, and all or nothing."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, StaticPool, create_engine

from saves.errors import Unusable
from saves.migrations import MIGRATIONS
from saves.schema import every_table
from saves.sqlite_files import connect, explained, restamp, revision_of


def is_current(revision: str | None, migrations: Path, path: Path) -> bool:
    known = _revisions(migrations)
    if revision and revision not in known:
        raise Unusable(f"{path}: saved by a newer Sandlot, and left untouched")
    return revision == known[-1]


def upgrade(path: Path, migrations: Path, back_up: Callable[[], object] | None = None) -> None:
    # Foreign keys stay off: rebuilding a table would otherwise delete the rows that hang from it.
    with explained(path), closing(connect(path, "rwc")) as file:
        engine = create_engine("sqlite://", creator=lambda: file, poolclass=StaticPool)
        with engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            revision = revision_of(file, path)
            if is_current(revision, migrations, path):  # another copy got there first
                return
            if revision is None:
                revision = _make_tables(connection)
            elif back_up:
                back_up()
            if not is_current(revision, migrations, path):
                _migrate(connection, migrations, path)
            restamp(file)


def _revisions(migrations: Path) -> list[str]:
    """Known from the file names, so that Alembic is imported only when there is work for it."""
    return sorted(script.name[:4] for script in (migrations / "versions").glob("[0-9]*.py"))


def _make_tables(connection: Connection) -> str:
    """As they are declared, without Alembic, which takes most of a second to load."""
    every_table().create_all(connection, checkfirst=False)
    latest = _revisions(MIGRATIONS)[-1]
    connection.exec_driver_sql(
        "CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL, "
        "CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num))"
    )
    connection.exec_driver_sql("INSERT INTO alembic_version VALUES (?)", (latest,))
    return latest


def _migrate(connection: Connection, migrations: Path, path: Path) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(migrations).replace("%", "%%"))
    try:
        command.upgrade(config, "head")
        if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
            raise ValueError("some rows would belong to nothing")
    except Exception as error:
        cause = getattr(error, "orig", error)
        code = getattr(cause, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
        if code not in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT):
            raise  # trouble with the disk is told as such, and may pass
        words = f"could not be brought up to date, and is as it was ({cause})"
        raise Unusable(f"{path}: {words}") from error
