import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from engine.errors import SandlotError
from saves import database as database_module
from saves.database import Database
from saves.errors import Damaged, Locked, Missing, StorageError
from saves.games import GameStore, write_game
from tests.saves.mishaps import DAMAGE, contents, full_disk, read_only, save_game, spoil_table, sql
from tests.support import play

# Takes up the one saved game, and plays the same step again and again.
PLAY_ON = """
import sys
from saves.database import Database
from saves.games import GameStore
from concurrent.futures import ThreadPoolExecutor
store = GameStore(Database())
saved = store.load(1)
print(flush=True)
sys.stdin.readline()
def play():
    for _ in range(40):
        saved.match.timeline.play(sys.argv[1])
        store.save(saved)
ThreadPoolExecutor().submit(play).result()  # off the main thread, it waits its turn for longer
"""


@pytest.fixture
def database():
    return Database()


@pytest.fixture
def store(database):
    return GameStore(database)


@pytest.mark.parametrize(
    ("mishap", "cause"),
    [
        (lambda path: full_disk(), "the disk is full"),
        (lambda path: full_disk(9_000), "the disk is full"),  # part of the journal fits
        (read_only, "read-only"),
    ],
)
def test_a_save_that_fails_says_why_and_the_next_makes_up_for_it(mishap, cause, database, store):
    saved = save_game(store)
    with mishap(database.path):
        for step in ("ball", "strike"):
            play(saved.match.timeline, step)
            with pytest.raises(StorageError, match=cause):
                store.save(saved)
    assert contents(database.path) == {"Kept": "ball contact 4-5"}
    store.save(saved)
    assert contents(database.path) == {"Kept": "ball contact 4-5 ball strike"}


def test_a_disk_that_fills_in_the_middle_of_a_commit_loses_nothing_earlier(database, store):
    save_game(store)
    with full_disk(database.path.stat().st_size), pytest.raises(StorageError, match="disk is full"):
        save_game(store, title="Long " * 2000)
    assert list(contents(database.path)) == ["Kept"]
    assert sql(database.path, "PRAGMA integrity_check") == [("ok",)]


def test_sqlites_own_word_for_a_full_disk_is_explained(database, store):
    saved = save_game(store)
    saved.id, saved.title = None, "Long " * 2000
    with pytest.raises(StorageError, match=r"disk is full$"), database.writing() as connection:
        connection.exec_driver_sql("PRAGMA max_page_count = 1")
        write_game(connection, saved)
    assert list(contents(database.path)) == ["Kept"]


def test_a_first_start_on_a_full_disk_can_save_later(database, store):
    with full_disk(), pytest.raises(StorageError, match="disk is full"):
        save_game(store)
    save_game(store)
    assert list(contents(database.path)) == ["Kept"]


def test_a_folder_that_cannot_be_made_is_named(home, store):
    home.write_text("a file")
    with pytest.raises(SandlotError, match="sandlot-home: cannot be used as a folder"):
        save_game(store)


def test_a_file_that_the_system_will_not_look_for_is_named(home):
    with pytest.raises(StorageError, match=r"x: cannot be (reached: File name too long|opened)"):
        Database(home / ("x" * 300)).open()


def test_a_locked_file_is_given_up_on_and_used_again_later(database, store, monkeypatch):
    monkeypatch.setattr(database_module, "FIRST_WAIT", 0.01)
    saved = save_game(store)
    play(saved.match.timeline, "ball")
    with closing(sqlite3.connect(database.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(Locked, match="another copy"):
            store.save(saved)
    store.save(saved)
    assert contents(database.path) == {"Kept": "ball contact 4-5 ball"}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_reported_once_and_is_never_written(damage, database, store):
    save_game(store)
    database.back_up()
    DAMAGE[damage](database.path)
    before, reports = database.path.read_bytes(), []
    store = GameStore(Database(on_unusable=reports.append))
    for act in (store.summaries, lambda: save_game(store), lambda: store.delete(1)):
        with pytest.raises(Damaged, match="damaged"):
            act()
    assert list(map(type, reports)) == [Damaged]
    assert database.path.read_bytes() == before


def test_damage_where_nobody_reads_is_found_by_the_backup_and_not_copied(database, store):
    save_game(store)
    spoil_table(database.path, "competitions")
    with pytest.raises(Damaged, match=r"sandlot\.sqlite"):
        database.back_up()
    assert list(database.backups.folder.iterdir()) == []
    assert store.load(1).title == "Kept"  # it can still be exported
    with pytest.raises(Damaged):
        save_game(store)


@pytest.mark.parametrize(
    "spoil",
    [
        "UPDATE step_pages SET steps = x'00' WHERE game_id = 1",
        "UPDATE games SET state = 7 WHERE id = 1",
        "UPDATE games SET computers = '{' WHERE id = 1",
        "UPDATE games SET marks = '[\"undp\"]' WHERE id = 1",
        "UPDATE games SET played_at = '2O26' WHERE id = 1",
    ],
)
def test_one_spoilt_game_is_refused_and_the_others_open(spoil, database, store):
    save_game(store), save_game(store, title="Sound")
    sql(database.path, spoil)
    with pytest.raises(StorageError, match="damaged"):
        store.load(1)
    assert store.load(2).title == "Sound"


def test_a_file_that_has_gone_is_not_quietly_made_again(database, store):
    saved = save_game(store)
    database.path.unlink()
    with pytest.raises(Missing):
        store.save(saved)
    assert not database.path.exists()


def test_two_processes_playing_one_game_each_keep_all_their_steps(database, store, request):
    save_game(store, "strike")
    copies = [
        subprocess.Popen(
            [sys.executable, "-c", PLAY_ON, step],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=request.config.rootpath,
        )
        for step in ("ball", "foul")
    ]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        copy.stdin.close()
    for copy in copies:
        with copy:
            assert copy.wait() == 0
    games = contents(database.path)
    assert set(games) == {"Kept", "Kept (copy)"}
    assert set(games.values()) == {"strike" + " ball" * 40, "strike" + " foul" * 40}
