"""Backing up by hand, and putting another database in place of the present one."""

from contextlib import closing, suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from engine.files import make_folder
from saves.backups import TIME_IN_NAME, Backup
from saves.database import Database
from saves.errors import StorageError, Unusable
from saves.scratch import scratch_folder
from saves.sqlite_files import (
    check,
    connect,
    copy,
    copy_file,
    damaged,
    explained,
    restamp,
    revision_of,
)
from saves.upgrades import is_current, upgrade


def back_up_to(database: Database, target: Path) -> None:
    _refuse_itself(database, target)
    database.open()
    copy_file(database.path, target)


def check_backup(database: Database, backup: Path) -> None:
    _refuse_itself(database, backup)
    is_current(check(backup), database.migrations, backup)


def newest_sound_backup(database: Database) -> Backup | None:
    for backup in database.backups.newest_first():
        with suppress(StorageError):
            check_backup(database, backup.path)
            return backup
    return None


def restore(database: Database, backup: Path | None) -> Path | None:
    """Go back to a backup, or with None start afresh. Returns where the present file has gone.

    Every `Database` that had the file open, this one included, refuses it from then on.
    """
    path = database.path
    if backup:
        check_backup(database, backup)
    make_folder(path.parent)
    with explained(path, "cannot be replaced"), scratch_folder(path.parent) as folder:
        fresh = folder / path.name
        if backup:
            copy_file(backup, fresh, "ro")
        upgrade(fresh, database.migrations)
        with closing(connect(fresh)) as file:
            restamp(file)
        aside = _free_name(path.parent / "set-aside")
        if path.exists():
            with suppress(Unusable):
                _copy_aside_and_overwrite(database, aside, fresh)
                return aside
        _move(path, aside)
        fresh.replace(path)
        return aside if aside.exists() else None


def _copy_aside_and_overwrite(database: Database, aside: Path, fresh: Path) -> None:
    """Under one lock, so that another copy's save is in the file set aside or is refused."""
    path = database.path
    with explained(path), closing(connect(path)) as present, closing(connect(fresh)) as source:
        present.execute("BEGIN")
        if (revision := revision_of(present, path)) is None:
            raise damaged(path)
        is_current(revision, database.migrations, path)
        present.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
        whole = fresh.with_name(aside.name)
        copy(present, path, whole)
        whole.rename(aside)
        source.backup(present)


def _move(path: Path, aside: Path) -> None:
    """Byte for byte, with any journal, which must not be played into the file that comes next."""
    for suffix in ("", "-journal", "-wal", "-shm"):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{aside}{suffix}")


def _free_name(folder: Path) -> Path:
    make_folder(folder)
    stem = f"sandlot-{datetime.now(UTC):{TIME_IN_NAME}}"
    names = (folder / f"{stem}{f'-{n}' if n else ''}.sqlite" for n in count())
    return next(name for name in names if not name.exists())


def _refuse_itself(database: Database, other: Path) -> None:
    with suppress(OSError):
        if other.samefile(database.path):
            raise StorageError(f"{other}: that is the file in use; choose another")
