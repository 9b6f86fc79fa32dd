"""A missing file, a wrong clock, a second copy and a power cut."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import PureWindowsPath
from urllib.parse import unquote

import pytest
from filelock import FileLock

from saves import recovery, sqlite_files
from saves.database import Database
from saves.errors import Damaged, StorageError, Unusable
from saves.games import GameStore
from saves.scratch import clear_scratch_folders, scratch_folder
from tests.saves.mishaps import DAMAGE, contents, save_game, sql

NOON = datetime(2026, 6, 1, 12, tzinfo=UTC)
HOUR, DAY, YEAR = timedelta(hours=1), timedelta(days=1), timedelta(days=365)
KEPT = {"Kept": "ball contact 4-5"}

# Stops, until it is killed, when the named function of `recovery` returns.
STALLED_RESTORE = """
import sys
from saves import recovery
from saves.database import Database
work = getattr(recovery, sys.argv[1])
def stall(*args):
    work(*args)
    print(flush=True)
    sys.stdin.read()
setattr(recovery, sys.argv[1], stall)
database = Database()
recovery.restore(database, database.backups.newest_first()[0].path)
"""


@pytest.fixture
def database():
    database = Database()
    save_game(GameStore(database))
    return database


def test_a_missing_file_that_has_a_backup_is_not_made_again(database):
    database.back_up()
    database.path.unlink()
    with pytest.raises(Unusable, match="missing"):
        Database().open()
    assert not database.path.exists()


def test_the_journal_of_a_missing_file_is_not_played_into_the_backup(database):
    backup = database.back_up()
    save_game(title="Later")
    journal = database.path.with_name("sandlot.sqlite-journal")
    with closing(sqlite3.connect(database.path)) as file:
        file.execute("PRAGMA synchronous = OFF")  # the journal is then valid from the start
        file.execute("DELETE FROM games")
        unfinished = journal.read_bytes()
    database.path.unlink()
    journal.write_bytes(unfinished)
    recovery.restore(Database(), backup)
    assert contents(database.path) == KEPT


@pytest.mark.parametrize("deleted", [True, False])
def test_the_last_backup_of_an_earlier_database_is_never_dropped(deleted, database):
    _, last = (database.backups.make(now=NOON + n * HOUR) for n in range(2))
    if deleted:
        database.path.unlink()
    recovery.restore(database, None)
    for day in range(1, 10):
        Database().backups.make(now=NOON + day * DAY)
    assert contents(last) == KEPT
    assert len(database.backups.newest_first()) == 7


def test_the_newest_backup_is_the_last_made_whatever_the_clock_said(database):
    wrong = [database.backups.make(now=NOON + YEAR + n * HOUR) for n in range(3)]
    right = [database.backups.make(now=NOON + n * HOUR) for n in range(3)]
    assert recovery.newest_sound_backup(database).path == right[-1]
    assert [b.path for b in database.backups.newest_first()] == [*right[::-1], wrong[-1]]


def test_backups_named_by_their_time_alone_are_the_oldest(database):
    first = database.backups.make(now=NOON)
    unnumbered = first.rename(first.with_name("automatic-2099-01-01-000000Z.sqlite"))
    latest = database.backups.make(now=NOON)
    assert [backup.path for backup in database.backups.newest_first()] == [latest, unnumbered]


def test_a_change_is_backed_up_though_the_last_backup_is_dated_after_it(database):
    ahead = datetime.now(UTC) + DAY
    database.backups.make(now=ahead)
    save_game(title="Later")
    assert database.backups.due(ahead + 2 * HOUR)


def test_the_latest_game_is_the_last_saved_whatever_the_clock_said(database):
    sql(database.path, "UPDATE games SET played_at = '2099-01-01 00:00:00'")
    save_game(title="Later")
    assert list(contents(database.path)) == ["Later", "Kept"]


@pytest.mark.parametrize("stage", ["copy_file", "copy"])
def test_what_a_killed_restore_left_is_cleared_at_the_next_start(stage, database, home, request):
    database.back_up()
    with subprocess.Popen(
        [sys.executable, "-c", STALLED_RESTORE, stage],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        cwd=request.config.rootpath,
    ) as restoring:
        restoring.stdout.readline()
        (scratch,) = home.glob(".sandlot-*")
        (home / "backups").rename(home / "elsewhere")
        Database(home / "another.sqlite").open()
        assert (scratch / "sandlot.sqlite").exists()  # while the restore is alive
        restoring.kill()
        restoring.stdout.read()
    assert contents(database.path) == KEPT
    assert list(home.rglob(".sandlot-*")) == []


@pytest.mark.parametrize("damage", DAMAGE)
def test_no_connection_to_a_damaged_file_stays_open(damage, database, monkeypatch):
    """Windows will not rename an open file, so it could not be set aside."""
    opened, connect = [], sqlite3.connect

    def watched(*args, **options):
        opened.append(connect(*args, **options))
        return opened[-1]

    DAMAGE[damage](database.path)
    monkeypatch.setattr(sqlite3, "connect", watched)
    with pytest.raises(StorageError):
        GameStore(database).summaries() and database.back_up()
    assert opened
    for connection in opened:
        with pytest.raises(sqlite3.ProgrammingError, match="closed"):
            connection.cursor()


def test_a_game_that_is_refused_half_read_leaves_no_lock(database):
    store = GameStore(database)
    save_game(store, "foul " * 100, "Long")
    sql(database.path, "UPDATE step_pages SET steps = x'00' WHERE game_id = 2 AND page = 0")
    with pytest.raises(StorageError, match="damaged") as refused:
        store.load(2)
    assert not isinstance(refused.value, Damaged)
    store.delete(2)
    assert contents(database.path) == KEPT


@pytest.mark.parametrize("name", [r"\\den\family\Mia's #1, 100%.sqlite", r"C:\Zoë\a.sqlite"])
def test_sqlite_takes_the_address_of_a_windows_share_or_drive(name):
    address = sqlite_files.address(PureWindowsPath(name))
    with closing(sqlite3.connect(f"{address}?mode=memory", uri=True)) as file:  # no file is opened
        assert file.execute("SELECT 1").fetchone() == (1,)
    assert unquote(address) == f"file:{name}"


def test_a_commit_is_set_to_survive_a_power_cut(database):
    extra = 3
    with database.writing() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == extra
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
    with closing(sqlite_files.connect(database.path)) as file:  # as a restore or an upgrade does
        assert file.execute("PRAGMA synchronous").fetchone() == (extra,)


def test_a_scratch_folder_is_not_cleared_between_its_making_and_its_lock(tmp_path, monkeypatch):
    def another_copy_starts_first(*args, **options):
        monkeypatch.undo()
        clear_scratch_folders(tmp_path)
        return FileLock(*args, **options)

    monkeypatch.setattr("saves.scratch.FileLock", another_copy_starts_first)
    with scratch_folder(tmp_path) as folder:
        assert folder.is_dir()
    (left := tmp_path / ".sandlot-left-by-a-kill").mkdir()
    os.utime(left, (0, 0))
    clear_scratch_folders(tmp_path)
    assert not left.exists()
