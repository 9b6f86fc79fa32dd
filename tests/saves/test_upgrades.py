import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import NullPool, create_engine

from benchmarks.kills import later_migrations
from engine.errors import SandlotError
from saves.database import Database
from saves.errors import Replaced, Unusable
from saves.games import GameStore
from saves.migrations import MIGRATIONS
from tests.saves.mishaps import contents, full_disk, save_game, sql

KEPT = {"Kept": "ball contact 4-5"}


def schema(path):
    """All that SQLite knows of each table, in whatever order it was declared."""
    found = {}
    for name, text in sql(path, "SELECT name, sql FROM sqlite_master WHERE type = 'table'"):
        found[name] = (
            {row[1:] for row in sql(path, f"PRAGMA table_info({name})")},
            {row[2:] for row in sql(path, f"PRAGMA foreign_key_list({name})")},
            {
                (unique, *(row[2] for row in sql(path, f"PRAGMA index_info({index})")))
                for _, index, unique, *_ in sql(path, f"PRAGMA index_list({name})")
            },
            "AUTOINCREMENT" in text,
        )
    return found


def begin(path):
    return create_engine(f"sqlite:///{path}", poolclass=NullPool).begin()


@pytest.fixture
def path():
    save_game()
    return Database().path


def test_a_migrated_database_and_a_new_one_have_the_same_schema(tmp_path, request):
    script = "from saves.database import Database; Database().open()"  # no store is imported
    subprocess.check_call([sys.executable, "-c", script], cwd=request.config.rootpath)
    new, old = Database().path, tmp_path / "old.sqlite"
    with begin(old) as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(config, "0001")
    Database(old).open()
    assert schema(new) == schema(old)
    version = "SELECT * FROM alembic_version"
    assert sql(new, version) == sql(old, version) != [("0001",)]


def test_a_new_database_is_made_without_alembic(request):
    script = "import sys, saves.database as d; d.Database().open(); print('alembic' in sys.modules)"
    said = subprocess.check_output([sys.executable, "-c", script], cwd=request.config.rootpath)
    assert said.strip() == b"False"
    assert contents(Database().path) == {}


def test_a_new_database_takes_later_migrations_and_needs_no_backup(tmp_path):
    database = Database(migrations=later_migrations(tmp_path / "100% later"))
    database.open()
    assert sql(database.path, "SELECT migrations FROM games") == []
    assert database.backups.newest_first() == []


def test_a_migration_is_backed_up_first_and_keeps_every_step(path, tmp_path):
    database = Database(migrations=later_migrations(tmp_path / "later"))
    assert len(GameStore(database).load(1).match.timeline.steps) == 3
    assert sql(path, "SELECT migrations FROM games") == [(1,)]
    (backup,) = database.backups.newest_first()
    assert backup.kind == "upgrade"
    assert contents(backup.path) == KEPT


def test_nothing_is_migrated_if_the_backup_cannot_be_made(path, tmp_path):
    database = Database(migrations=later_migrations(tmp_path / "later"))
    before = path.read_bytes()
    with full_disk(20_000), pytest.raises(SandlotError, match="disk is full"):
        database.open()
    assert path.read_bytes() == before
    assert list(database.backups.folder.iterdir()) == []
    database.open()
    assert sql(path, "SELECT migrations FROM games") == [(1,)]


@pytest.mark.parametrize(
    "fault", ["1 / 0", "op.execute('DROP TABLE nothing')", "op.execute('DELETE FROM games')"]
)
def test_a_failed_migration_leaves_all_as_it_was(fault, path, tmp_path):
    before = path.read_bytes()
    with pytest.raises(Unusable, match="could not be brought up to date, and is as it was"):
        Database(migrations=later_migrations(tmp_path / "later", fault)).open()
    assert path.read_bytes() == before
    assert contents(path) == KEPT


def test_a_newer_database_is_refused_untouched(path, tmp_path, home):
    Database(migrations=later_migrations(tmp_path / "later")).open()
    before = {file: file.read_bytes() for file in home.rglob("*.*")}
    database = Database()
    for act in (GameStore(database).summaries, save_game, database.back_up):
        with pytest.raises(Unusable, match="newer Sandlot"):
            act()
    assert {file: file.read_bytes() for file in home.rglob("*.*")} == before


def test_an_older_copy_stops_saving_once_a_newer_one_has_migrated(path, tmp_path):
    older = GameStore(Database())
    saved = older.load(1)
    Database(migrations=later_migrations(tmp_path / "later")).open()
    with pytest.raises(Replaced):
        older.save(saved)


def test_copies_that_start_together_migrate_once(path, tmp_path):
    later = later_migrations(tmp_path / "later")
    with ThreadPoolExecutor() as pool:
        list(pool.map(Database.open, [Database(migrations=later) for _ in range(4)]))
    assert sql(path, "SELECT migrations FROM games") == [(1,)]
