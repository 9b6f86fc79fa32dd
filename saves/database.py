"""The SQLite file: opening it, bringing it up to date, and transactions on it."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final

import msgspec
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, text
from sqlalchemy.exc import DBAPIError

from engine.errors import SandlotError
from engine.files import make_folder
from saves.location import database_path

MIGRATIONS: Final = Path(__file__).parent / "migrations"
# Known from the file names, so that Alembic is imported only when there is work for it.
REVISIONS: Final = sorted(path.name[:4] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))


class StorageError(SandlotError):
    """The saves could not be read or written."""


class Database:
    """Making one touches nothing; the file is opened, and migrated, when first needed."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or database_path()
        self._engine: Engine | None = None

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._transaction("BEGIN") as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """All or nothing. The lock is taken at once, so two copies queue and never deadlock."""
        with self._transaction("BEGIN IMMEDIATE") as connection:
            yield connection

    def close(self) -> None:
        if self._engine:
            self._engine.dispose()
            self._engine = None

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        try:
            self._engine = self._engine or self._open()
            with self._engine.begin() as connection:
                connection.exec_driver_sql(begin)
                yield connection
        except DBAPIError as error:
            raise StorageError(f"{self.path}: {error.orig}") from error
        except (zlib.error, msgspec.DecodeError) as error:
            raise StorageError(f"{self.path}: something stored in it is damaged") from error

    def _open(self) -> Engine:
        make_folder(self.path.parent)
        # With the driver's own transactions off, schema changes roll back like anything else.
        engine = create_engine(
            URL.create("sqlite", database=str(self.path)), connect_args={"isolation_level": None}
        )
        event.listen(engine, "connect", _configure)
        try:
            with engine.connect() as connection:
                revision = _revision(connection)
                if revision and revision not in REVISIONS:
                    raise StorageError(f"{self.path}: saved by a newer Sandlot, and left untouched")
                if revision != REVISIONS[-1]:
                    _migrate(connection)
        except BaseException:
            engine.dispose()
            raise
        return engine


def _configure(connection: sqlite3.Connection, _: object) -> None:
    # The rollback journal, not WAL: a plain copy of an open WAL file can lack the latest moves.
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return revision


def _migrate(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    # Rebuilding a table with foreign keys on would delete the rows that hang from it.
    connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
    connection.exec_driver_sql("BEGIN IMMEDIATE")
    command.upgrade(config, "head")
    connection.commit()
    connection.exec_driver_sql("PRAGMA foreign_keys = ON")
