"""The SQLite file: opening it, and transactions on it."""

import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from threading import Lock, current_thread, main_thread
from typing import Final, cast

import msgspec
from sqlalchemy import Connection, NullPool, create_engine, event

from engine.files import make_folder
from saves.backups import Backups
from saves.errors import Locked, Missing, Replaced, Unusable
from saves.errors import StorageError as StorageError
from saves.location import database_path
from saves.migrations import MIGRATIONS
from saves.scratch import clear_scratch_folders
from saves.sqlite_files import PATIENCE, connect, damaged, explained, revision_of, stamp_of
from saves.upgrades import is_current, upgrade

# Seconds that the window's thread waits for a lock: at first, and while it stays locked.
FIRST_WAIT: Final = 1.0
LATER_WAIT: Final = 0.02


class Database:
    """The saves' one file, which is not opened or migrated until it is first needed.

    Any thread may use it. `on_unusable` hears, on that thread, of trouble that will not pass.
    """

    def __init__(
        self,
        path: Path | None = None,
        migrations: Path = MIGRATIONS,
        on_unusable: Callable[[Unusable], object] | None = None,
    ) -> None:
        self.path = path or database_path()
        self.migrations = migrations
        self.backups = Backups(self.path)
        self._on_unusable = on_unusable
        # No connection outlives its transaction, so the file can be set aside at any time.
        self._engine = create_engine("sqlite://", creator=self._connect, poolclass=NullPool)
        self._opening = Lock()
        self.stamp: int | None = None  # once open; a restore or an upgrade changes the file's
        self.trouble: Unusable | None = None
        self._was_locked = False

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._transaction("BEGIN") as connection:
            try:
                yield connection
            except (TypeError, ValueError) as error:  # SQLite cannot tell that a value has rotted
                raise self._damaged_value() from error

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """All or nothing. The lock is taken at once, so two copies queue and never deadlock."""
        self._refuse_if_unusable()  # what is left of a damaged file can still be read
        with self._transaction("BEGIN IMMEDIATE") as connection:
            yield connection

    def open(self) -> None:
        """Do now, perhaps on another thread, what the first transaction would have to."""
        with self._watched(), self._opening:
            if self.stamp is None:
                self._refuse_if_unusable()
                self.stamp = self._open()

    def back_up(self) -> Path:
        """Add an automatic backup. This is also what finds damage in pages that nobody reads."""
        self.open()
        with self._watched():
            return self.backups.make()

    def report_trouble(self) -> None:
        """If there is any. It is reported once by itself, and again only when asked."""
        if self.trouble and self._on_unusable:
            self._on_unusable(self.trouble)

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        self.open()
        with self._watched(), self._engine.begin() as connection, ExitStack() as cursors:
            # A query that an error left half read would keep its lock, even after the close.
            @event.listens_for(connection, "after_cursor_execute")
            def close_later(_: Connection, cursor: sqlite3.Cursor, *__: object) -> None:
                cursors.callback(cursor.close)

            connection.exec_driver_sql(begin)
            file = cast(sqlite3.Connection, connection.connection.dbapi_connection)
            if stamp_of(file) != self.stamp:
                raise Replaced(f"{self.path}: restored or upgraded since it was opened")
            yield connection
        self._was_locked = False

    @contextmanager
    def _watched(self) -> Iterator[None]:
        try:
            with explained(self.path):
                yield
        except (zlib.error, msgspec.DecodeError) as error:
            raise self._damaged_value() from error
        except Locked:
            self._was_locked = True
            raise
        except Unusable as error:
            if self.trouble is None:
                self.trouble = type(error)(str(error))  # a traceback would keep screens alive
                self.report_trouble()
            raise

    def _refuse_if_unusable(self) -> None:
        if self.trouble:
            raise type(self.trouble)(str(self.trouble))

    def _open(self) -> int:
        make_folder(self.path.parent)
        clear_scratch_folders(self.path.parent)
        clear_scratch_folders(self.backups.folder)
        if not (self.path.exists() and self.path.stat().st_size) and self.backups.newest_first():
            raise damaged(self.path) if self.path.exists() else self._missing()
        while True:
            with closing(connect(self.path, "rwc", self._wait())) as file:
                file.execute("BEGIN")
                if is_current(revision_of(file, self.path), self.migrations, self.path):
                    return stamp_of(file)
            upgrade(self.path, self.migrations, partial(self.backups.make, "upgrade"))

    def _connect(self) -> sqlite3.Connection:
        if not self.path.exists():
            raise self._missing()
        file = connect(self.path, wait=self._wait())
        file.execute("PRAGMA foreign_keys = ON")
        return file

    def _wait(self) -> float:
        if current_thread() is not main_thread():
            return PATIENCE
        return LATER_WAIT if self._was_locked else FIRST_WAIT

    def _damaged_value(self) -> StorageError:
        return StorageError(f"{self.path}: something stored in it is damaged")

    def _missing(self) -> Missing:
        return Missing(f"{self.path}: the file is missing")
