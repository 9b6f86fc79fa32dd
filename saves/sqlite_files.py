"""SQLite files as wholes: connecting, checking and copying, with failures in plain words."""

import os
import secrets
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path, PurePath
from typing import Final, Literal
from urllib.parse import quote

from sqlalchemy.exc import DBAPIError

from engine.files import replacing
from saves.errors import Damaged, Locked, StorageError

PATIENCE: Final = 10.0  # seconds to wait for a lock, where nobody is watching

Mode = Literal["ro", "rw", "rwc"]

_DAMAGED: Final = "the file is damaged, or is not Sandlot's"
_CAUSES: Final[dict[int, tuple[type[StorageError], str]]] = {
    sqlite3.SQLITE_BUSY: (Locked, "locked by another program, or another copy of Sandlot"),
    sqlite3.SQLITE_CANTOPEN: (StorageError, "cannot be opened; its folder may be read-only"),
    sqlite3.SQLITE_CORRUPT: (Damaged, _DAMAGED),
    sqlite3.SQLITE_FULL: (StorageError, "the disk is full"),
    sqlite3.SQLITE_IOERR: (StorageError, "the disk is full, or is not working"),
    sqlite3.SQLITE_NOTADB: (Damaged, _DAMAGED),
    sqlite3.SQLITE_READONLY: (StorageError, "the file or its folder is read-only"),
}


@contextmanager
def explained(path: Path, failure: str = "cannot be reached") -> Iterator[None]:
    """The file's failures inside the block become a `StorageError` that names the cause."""
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
        kind, words = _CAUSES.get(code, (StorageError, str(cause)))
        raise kind(f"{path}: {words}") from error
    except OSError as error:
        raise StorageError(f"{path}: {failure}: {error.strerror}") from error


def address(path: PurePath) -> str:
    """Slashes are quoted too, or SQLite would refuse a Windows share as another host's."""
    return f"file:{quote(os.fsencode(path), safe='')}"


def connect(path: Path, mode: Mode = "rw", wait: float = PATIENCE) -> sqlite3.Connection:
    # With the driver's own transactions off, schema changes roll back like anything else.
    uri = f"{address(path.absolute())}?mode={mode}"
    connection = sqlite3.connect(uri, timeout=wait, isolation_level=None, uri=True)
    with ExitStack() as on_failure, _reading_schema(path):
        on_failure.callback(connection.close)  # Windows will not rename a file that is open
        # The rollback journal, not WAL: a plain copy of an open WAL file can lack moves.
        # With that journal, only these two make a commit survive a power cut just after it.
        connection.executescript("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON")
        on_failure.pop_all()
    return connection


def damaged(path: Path) -> Damaged:
    return Damaged(f"{path}: {_DAMAGED}")


def revision_of(connection: sqlite3.Connection, path: Path) -> str | None:
    """Its latest migration, or None if it is blank. Call this inside a transaction."""
    with _reading_schema(path):
        tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        # SQLite pads a last page that was cut short, and says nothing.
        whole = path.stat().st_size % connection.execute("PRAGMA page_size").fetchone()[0] == 0
        if whole and not tables:
            return None
        if whole and "alembic_version" in tables:
            for (revision,) in connection.execute("SELECT version_num FROM alembic_version"):
                return str(revision)
    raise damaged(path)


@contextmanager
def _reading_schema(path: Path) -> Iterator[None]:
    """Some damage is reported only as a complaint about the SQL."""
    try:
        yield
    except UnicodeDecodeError as error:  # SQLite's complaint quotes the damaged bytes
        raise damaged(path) from error
    except sqlite3.OperationalError as error:
        if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) != sqlite3.SQLITE_ERROR:
            raise
        raise damaged(path) from error


def stamp_of(connection: sqlite3.Connection) -> int:
    stamp: int = connection.execute("PRAGMA user_version").fetchone()[0]
    return stamp


def stamp_in_header(path: Path) -> bytes:
    """Of a file that is not in use, even a damaged one."""
    with path.open("rb") as file:
        return file.read(64)[60:]


def restamp(connection: sqlite3.Connection) -> None:
    """Tell whoever has the file open that it is no longer the one they knew."""
    connection.execute(f"PRAGMA user_version = {secrets.randbits(31)}")


def check(path: Path, known_as: Path | None = None) -> str:
    """Look at every page of a file that is not in use, and return its revision."""
    with suppress(Damaged), explained(known_as or path), closing(connect(path, "ro")) as file:
        revision = revision_of(file, path)
        file.text_factory = bytes
        if revision and file.execute("PRAGMA integrity_check(1)").fetchone() == (b"ok",):
            return revision
    raise damaged(known_as or path)


def copy(source: sqlite3.Connection, source_path: Path, target: Path) -> None:
    """The target appears, whole and checked, or is left as it was."""
    with replacing(target) as scratch:
        if shutil.disk_usage(scratch).free < source_path.stat().st_size:
            raise StorageError(f"{target}: the disk is full")
        with closing(connect(scratch)) as destination:
            with explained(source_path):
                # Locking first, since the backup call would wait on a lock for ever.
                source.execute("BEGIN")
                revision_of(source, source_path)
            try:
                with explained(target):
                    # Games wait while the lock is held, so the disk is waited for after it.
                    destination.execute("PRAGMA synchronous = OFF")
                    destination.execute("PRAGMA journal_mode = OFF")
                    source.backup(destination)
            except Damaged as error:
                raise damaged(source_path) from error
            finally:
                source.rollback()
        check(scratch, source_path)
        with scratch.open("r+b") as file:
            os.fsync(file.fileno())


def copy_file(source: Path, target: Path, mode: Mode = "rw") -> None:
    """A database in use is opened "rw", so that a save cut short can be rolled back first."""
    with explained(source), closing(connect(source, mode)) as connection:
        copy(connection, source, target)
