"""Real ways to make saving go wrong."""

import sqlite3
from contextlib import closing, contextmanager
from unittest.mock import patch

import pytest

from engine.core.timeline import Timeline
from engine.games import game_named
from engine.match import Match
from saves.database import Database
from saves.games import GameStore, SavedGame
from tests.support import play


def save_game(store=None, steps="ball contact 4-5", title="Kept"):
    game = game_named("wab-basic")
    saved = SavedGame(Match(play(Timeline(game, game.exhibition(), 1), steps)), title)
    (store or GameStore(Database())).save(saved)
    return saved


def contents(path):
    """Every game's answers, by title."""
    store = GameStore(Database(path))
    return {
        game.title: " ".join(step.answer for step in store.load(game.id).match.timeline.steps)
        for game in store.summaries()
    }


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as file:
        return file.execute(statement).fetchall()


@contextmanager
def full_disk(room=0):
    """The system refuses to write beyond this many bytes of any file, even for root."""
    resource = pytest.importorskip("resource", reason="only POSIX can limit the size of files")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    with patch("sys.dont_write_bytecode", True):  # Python would keep half a .pyc
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, before[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only(path):
    """Root ignores permissions. SQLite treats a later write version in the header just the same."""
    with path.open("r+b", buffering=0) as file:
        file.seek(18)
        file.write(b"\3")
        yield
        file.seek(18)
        file.write(b"\1")


def spoil_table(path, table):
    ((page,),) = sql(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    ((size,),) = sql(path, "PRAGMA page_size")
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


DAMAGE = {
    "emptied": lambda path: path.write_bytes(b""),
    "overwritten": lambda path: path.write_bytes(b"Dear Gran,\n" * 999),
    "halved": lambda path: path.write_bytes(path.read_bytes()[: path.stat().st_size // 2]),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:-100]),
    "garbled": lambda path: path.write_bytes(path.read_bytes().replace(b"TABLE", b"T\xffBLE")),
    "bad page": lambda path: spoil_table(path, "games"),
    "not ours": lambda path: sql(path, "DROP TABLE alembic_version"),
}
