import os
from datetime import UTC, datetime, timedelta

import pytest

from benchmarks.kills import later_migrations
from engine.errors import SandlotError
from saves import recovery
from saves.database import Database
from saves.errors import Damaged, Replaced, StorageError, Unusable
from saves.games import GameStore
from tests.saves.mishaps import DAMAGE, contents, full_disk, save_game, sql

NOON = datetime(2026, 6, 1, 12, tzinfo=UTC)
HOUR = timedelta(hours=1)


@pytest.fixture
def database():
    database = Database()
    save_game(GameStore(database))
    return database


@pytest.fixture
def backup(database, tmp_path):
    """It has one game, and the database has gained another since."""
    path = tmp_path / "Mia's #1 backup, 100%.sqlite"
    recovery.back_up_to(database, path)
    save_game(title="Later")
    return path


def test_a_backup_is_due_hourly_and_only_after_a_change(database):
    def changed(when):
        os.utime(database.path, (when.timestamp(),) * 2)

    backups = database.backups
    changed(NOON - HOUR)
    assert backups.due(NOON)
    backups.make(now=NOON)
    assert not backups.due(NOON + 99 * HOUR)
    changed(NOON + HOUR / 4)
    assert not backups.due(NOON + HOUR / 2)
    assert backups.due(NOON + 2 * HOUR)
    assert backups.due(NOON - 99 * HOUR)  # the clock has been put back


def test_the_latest_three_are_kept_and_one_from_each_of_three_earlier_days(database):
    backups = database.backups
    upgrade = backups.make("upgrade", NOON - 999 * HOUR)
    own = backups.folder / "automatic-Mia's own.sqlite"
    own.touch()
    for day in range(6):
        for hour in range(4):
            backups.make(now=NOON + (24 * day + hour) * HOUR)
    kept = [f"{b.made:%d %H}" for b in backups.newest_first() if b.kind == "automatic"]
    assert kept == ["06 15", "06 14", "06 13", "05 15", "04 15", "03 15"]
    assert upgrade.exists() and own.exists()


def test_a_backup_that_fails_costs_no_older_one(database):
    older = [database.backups.make(now=NOON + n * HOUR) for n in range(3)]
    with full_disk(20_000), pytest.raises(StorageError, match="disk is full"):
        database.back_up()
    assert sorted(database.backups.folder.iterdir()) == older


def test_restoring_sets_the_present_games_aside(database, backup):
    before = backup.read_bytes()
    aside = recovery.restore(database, backup)
    assert set(contents(database.path)) == {"Kept"}
    assert set(contents(aside)) == {"Kept", "Later"}
    assert backup.read_bytes() == before
    again = recovery.restore(Database(), aside)
    assert set(contents(database.path)) == {"Kept", "Later"}
    assert again != aside


def test_another_copy_cannot_write_into_what_was_restored(database, backup):
    other = GameStore(Database())
    saved = other.load(2)
    recovery.restore(database, backup)
    with pytest.raises(Replaced):
        other.save(saved)
    assert set(contents(database.path)) == {"Kept"}


def test_an_older_backup_is_migrated_as_it_is_restored(backup, tmp_path):
    database = Database(migrations=later_migrations(tmp_path / "later"))
    before = backup.read_bytes()
    recovery.restore(database, backup)
    assert sql(database.path, "SELECT title, migrations FROM games") == [("Kept", 1)]
    assert backup.read_bytes() == before


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside_byte_for_byte(damage, database, backup):
    DAMAGE[damage](database.path)
    before = database.path.read_bytes()
    aside = recovery.restore(Database(), backup)
    assert aside.read_bytes() == before
    assert contents(database.path) == {"Kept": "ball contact 4-5"}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_backup_is_passed_over_and_cannot_be_restored(damage, database):
    sound, spoilt = (database.backups.make(now=NOON + n * HOUR) for n in range(2))
    DAMAGE[damage](spoilt)
    before = database.path.read_bytes()
    assert recovery.newest_sound_backup(database).path == sound
    with pytest.raises(Damaged, match=spoilt.name):
        recovery.restore(database, spoilt)
    assert database.path.read_bytes() == before


def test_a_backup_from_a_newer_sandlot_is_refused(database, backup):
    sql(backup, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(Unusable, match="newer Sandlot"):
        recovery.restore(database, backup)
    assert set(contents(database.path)) == {"Kept", "Later"}


def test_a_restore_on_a_full_disk_changes_nothing(database, backup, home):
    with full_disk(20_000), pytest.raises(SandlotError, match="disk is full"):
        recovery.restore(database, backup)
    assert len(GameStore(database).summaries()) == 2
    assert list(home.iterdir()) == [database.path]


@pytest.mark.parametrize("act", [recovery.back_up_to, recovery.restore])
def test_the_file_in_use_is_not_its_own_backup(act, database):
    with pytest.raises(StorageError, match="file in use"):
        act(database, database.path)
