"""The SQLite file: opening it, and transactions on it."""

import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from threading import Lock, current_thread, main_thread
from typing import Final, cast

import msgspec
from sqlalchemy import Connection, NullPool, create_engine

from engine.files import make_folder
from saves.backups import Backups
from saves.errors import Locked, Replaced, Unusable
from saves.errors import StorageError as StorageError
from saves.location import database_path
from saves.migrations import MIGRATIONS
from saves.sqlite_files import PATIENCE, connect, damaged, explained, revision_of, stamp_of
from saves.upgrades import is_current, upgrade

# Seconds that the window's thread waits for a lock: at first, and while it stays locked.
FIRST_WAIT: Final = 1.0
LATER_WAIT: Final = 0.02


class Database:
    """Making one touches nothing; the file is opened, and migrated, when first needed.

    Any thread may use it. `alarm` hears, on that thread, of trouble that will not pass.
    """

    def __init__(
        self,
        path: Path | None = None,
        migrations: Path = MIGRATIONS,
        alarm: Callable[[Unusable], object] | None = None,
    ) -> None:
        self.path = path or database_path()
        self.migrations = migrations
        self.backups = Backups(self.path)
        self._alarm = alarm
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
                raise self._spoilt() from error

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

    def close(self) -> None:
        self._engine.dispose()

    def back_up(self) -> Path:
        """Add an automatic backup. This is also what finds damage in pages that nobody reads."""
        self.open()
        with self._watched():
            return self.backups.make()

    def sound_alarm(self) -> None:
        """If there is cause. It sounds once by itself, and again only when asked."""
        if self.trouble and self._alarm:
            self._alarm(self.trouble)

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        self.open()
        with self._watched(), self._engine.begin() as connection:
            connection.exec_driver_sql(begin)
            file = cast(sqlite3.Connection, connection.connection.dbapi_connection)
            if stamp_of(file) != self.stamp:
                raise self._replaced()
            yield connection
        self._was_locked = False

    @contextmanager
    def _watched(self) -> Iterator[None]:
        try:
            with explained(self.path):
                yield
        except (zlib.error, msgspec.DecodeError) as error:
            raise self._spoilt() from error
        except Locked:
            self._was_locked = True
            raise
        except Unusable as error:
            if self.trouble is None:
                self.trouble = type(error)(str(error))  # a traceback would keep screens alive
                self.sound_alarm()
            raise

    def _refuse_if_unusable(self) -> None:
        if self.trouble:
            raise type(self.trouble)(str(self.trouble))

    def _open(self) -> int:
        make_folder(self.path.parent)
        emptied = self.path.is_file() and not self.path.stat().st_size
        if emptied and self.backups.newest_first():
            raise damaged(self.path)
        while True:
            with closing(connect(self.path, "rwc", self._wait())) as file:
                file.execute("BEGIN")
                if is_current(revision_of(file, self.path), self.migrations, self.path):
                    return stamp_of(file)
            upgrade(self.path, self.migrations, partial(self.backups.make, "upgrade"))

    def _connect(self) -> sqlite3.Connection:
        if not self.path.exists():
            raise self._replaced()
        file = connect(self.path, wait=self._wait())
        try:
            # The rollback journal, not WAL: a plain copy of an open WAL file can lack moves.
            file.execute("PRAGMA synchronous = FULL")
            file.execute("PRAGMA foreign_keys = ON")
        except UnicodeDecodeError as error:  # SQLite's complaint quotes the damaged bytes
            raise damaged(self.path) from error
        return file

    def _wait(self) -> float:
        if current_thread() is not main_thread():
            return PATIENCE
        return LATER_WAIT if self._was_locked else FIRST_WAIT

    def _spoilt(self) -> StorageError:
        return StorageError(f"{self.path}: something stored in it is damaged")

    def _replaced(self) -> Replaced:
        return Replaced(f"{self.path}: moved, restored or upgraded since it was opened")
