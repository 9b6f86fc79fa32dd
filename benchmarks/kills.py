"""Kills at random moments. After each, the saves must hold what was committed, and once."""

import os
import shutil
import sqlite3
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count, cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, Final

from benchmarks._season import ready_league
from benchmarks._victim import READY, fingerprint
from engine.competition.playing import simulate
from engine.games import GAME_KEYS
from engine.games.commons.shoebox.items import SHOEBOX, KeptRow
from saves import running
from saves.competitions import CompetitionStore
from saves.database import Database
from saves.games import GameStore
from saves.items import ItemStore
from saves.migrations import MIGRATIONS
from saves.sqlite_files import check

KILLS: Final = {"play": 90, "league simulation": 60, "import": 20, "migration": 50, "upgrade": 20}
OLD_SAVES: Final = Path(__file__).parents[1] / "tests/old_saves"
LONGEST_WAIT: Final = 0.3  # seconds from the start of the work to the kill
MID_WRITE: Final = "in the middle of a write"

# It rebuilds the table that most others hang from, and would show if it ran twice.
REVISION: Final = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9998", "{latest}"

def upgrade():
    op.execute("PRAGMA cache_size = 1")  # so that the file itself is half changed, as a big one is
    keeping_ids = {{"sqlite_autoincrement": True}}
    with op.batch_alter_table("games", recreate="always", table_kwargs=keeping_ids) as games:
        games.add_column(sa.Column("migrations", sa.Integer, server_default="0"))
    op.execute("UPDATE games SET migrations = migrations + 1")
    {then}
"""

# Each kind of trial yields once a kill, saying where the kill fell. A loss fails an assertion.
Trials = Iterator[str]


def later_migrations(folder: Path, then: str = "") -> Path:
    """Ours, and one more that ends with the given line."""
    shutil.copytree(MIGRATIONS, folder, ignore=shutil.ignore_patterns("__pycache__"))
    later = REVISION.format(latest=_latest_revision(), then=then)
    (folder / "versions" / "9998_later.py").write_text(later)
    return folder


@contextmanager
def _victim(path: Path, *work: object) -> Iterator[tuple["subprocess.Popen[str]", list[str]]]:
    """At work inside the block, and killed at its end. The list then holds all that it said."""
    with subprocess.Popen(
        [sys.executable, "-m", "benchmarks._victim", *map(str, work)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        cwd=Path(__file__).parents[1],
        env=os.environ | {"SANDLOT_HOME": str(path.parent), "QT_QPA_PLATFORM": "offscreen"},
    ) as child:
        assert child.stdout
        said: list[str] = []
        try:
            while (line := child.stdout.readline().strip()) not in (READY, ""):
                said.append(line)
            yield child, said
            assert child.poll() is None, "it stopped by itself"
        finally:
            child.kill()
        said += [line for line in child.stdout.read().splitlines() if line != READY]


def _kill(path: Path, wait: float, *work: object) -> tuple[list[str], str]:
    with _victim(path, *work) as (_, said):
        time.sleep(wait)
    journal = Path(f"{path}-journal")
    mid_write = journal.exists() and journal.stat().st_mtime > time.time() - wait - 1
    return said, MID_WRITE if mid_write else "between writes"


def _rows(path: Path, query: str) -> list[Any]:
    with closing(sqlite3.connect(path)) as file:
        return file.execute(query).fetchall()


def in_play(path: Path, luck: Random) -> Trials:
    """Each victim plays on from where an earlier one was killed."""
    known: dict[int, str] = {}
    for key in cycle(GAME_KEYS):
        said, moment = _kill(path, luck.uniform(0, LONGEST_WAIT), "play", key)
        lines = [line.split() for line in said]
        known |= {int(game): steps for verb, game, steps in lines if verb == "saved"}
        store = GameStore(Database(path))
        timelines = {game.id: store.load(game.id).match.timeline for game in store.summaries()}
        found = {game: fingerprint(timeline.steps) for game, timeline in timelines.items()}
        if found != known:  # then the save that was under way must have got through whole
            verb, game, steps = lines[-1]
            assert verb == "saving"
            assert found == known | {int(game) or max(known, default=0) + 1: steps}
        known = found
        for timeline in timelines.values():
            stored = timeline.state
            assert timeline.states()[-1] == stored, f"the steps do not lead to {stored}"
        check(path)
        yield moment


def in_simulation(path: Path, luck: Random) -> Trials:
    """However often it is killed, a season must come out as one that never was."""
    for seed in count():
        saved = CompetitionStore(Database(path)).create(ready_league(8, rounds=8, seed=seed))
        league_id, played = saved.id, simulate(saved.organiser, saved.state)
        unbroken = [(game.result, game.match.timeline.steps) for game in played]
        done, earlier_games = 0, len(_rows(path, "SELECT id FROM games"))
        while done < len(unbroken):
            said, moment = _kill(path, luck.uniform(0, LONGEST_WAIT), "simulate", league_id)
            saved, games = (
                CompetitionStore(Database(path)).load(league_id),
                GameStore(Database(path)),
            )
            assert 0 <= len(saved.entries) - done - sum(map(int, said)) <= 4  # a day, untold
            for result, steps in unbroken[done : len(saved.entries)]:
                game = games.load(saved.entries[result.fixture].game_id)
                assert game.match.timeline.steps == list(steps)
            done = len(saved.entries)
            assert saved.state.results == {result.fixture: result for result, _ in unbroken[:done]}
            assert len(_rows(path, "SELECT id FROM games")) == earlier_games + done
            check(path)
            yield moment


def in_import(path: Path, luck: Random) -> Trials:
    """An import into the shoebox is all or nothing."""
    rows = 2_000
    while True:
        said, moment = _kill(path, luck.uniform(0, LONGEST_WAIT), "import", rows)
        found = ItemStore(Database(path), SHOEBOX).all().values()
        imports = Counter(item.row for item in found if isinstance(item, KeptRow))
        assert imports in ({int(said[-1]): rows}, {int(said[-1]) + 1: rows})
        check(path)
        yield moment


def _time_to_migrate(path: Path, migrations: Path) -> float:
    with _victim(path, "migrate", migrations) as (child, _):
        started = time.perf_counter()
        assert child.stdout and child.stdout.readline()
        return time.perf_counter() - started


def _contents(path: Path) -> list[str]:
    with closing(sqlite3.connect(path)) as file:
        return list(file.iterdump())


def in_upgrade(path: Path, luck: Random) -> Trials:
    """Each release's saves must come out as if their upgrade had never been stopped."""
    folders = sorted(file.parent for file in OLD_SAVES.glob("*/sandlot.sqlite") if _is_old(file))
    trials = [_upgrade(old, path.parent / old.name / path.name, luck) for old in folders]
    yield from map(next, cycle(trials))


def _is_old(path: Path) -> bool:
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as connection:
        (revision,) = connection.execute("SELECT version_num FROM alembic_version").fetchone()
    return str(revision) < _latest_revision()


def _latest_revision() -> str:
    return max(script.name[:4] for script in (MIGRATIONS / "versions").glob("*.py"))


def _upgrade(old: Path, path: Path, luck: Random) -> Trials:
    shutil.copytree(old, path.parent)
    before, takes, after = _contents(path), _time_to_migrate(path, MIGRATIONS), _contents(path)
    while True:
        shutil.rmtree(Database(path).backups.folder)
        shutil.copyfile(old / path.name, path)
        _, moment = _kill(path, luck.uniform(0, takes), "migrate", MIGRATIONS)
        (database := Database(path)).open()
        backups = database.backups.newest_first()
        assert backups and all(_contents(backup.path) == before for backup in backups)
        assert _contents(path) == after
        yield moment


def in_migration(path: Path, luck: Random) -> Trials:
    """The next start must finish the job, with every row as it was and a sound backup."""
    later = later_migrations(path.parent / "later")
    store = CompetitionStore(Database(path))
    list(running.simulate(store, store.create(ready_league(8, rounds=2, seed=0)).id))
    original = path.read_bytes()
    names = _rows(path, "SELECT name FROM sqlite_master WHERE sql LIKE '%PRIMARY KEY%'")
    queries = [
        f"SELECT {', '.join(c[1] for c in _rows(path, f'PRAGMA table_info({name})'))} FROM {name}"
        for (name,) in names
        if name != "alembic_version"
    ]
    before = [_rows(path, query) for query in queries]
    takes = _time_to_migrate(path, later)
    while True:
        shutil.rmtree(Database(path).backups.folder)
        path.write_bytes(original)
        _, moment = _kill(path, luck.uniform(0, takes), "migrate", later)
        database = Database(path, later)
        database.open()
        assert set(_rows(path, "SELECT migrations FROM games")) == {(1,)}
        backups = [backup.path for backup in database.backups.newest_first()]
        assert backups and all(check(backup) != check(path) for backup in backups)
        for file in (path, *backups):
            assert [_rows(file, query) for query in queries] == before
        yield moment


TRIALS: Final = {
    "play": in_play,
    "league simulation": in_simulation,
    "import": in_import,
    "migration": in_migration,
    "upgrade": in_upgrade,
}


def kill(during: str, times: int, seed: int = 1) -> Counter[str]:
    with TemporaryDirectory() as home:
        return Counter(islice(TRIALS[during](Path(home) / "sandlot.sqlite", Random(seed)), times))


def main() -> None:
    for during, times in KILLS.items():
        moments = kill(during, times)
        print(
            f"{during}: {moments.total()} kills, {moments[MID_WRITE]} of them {MID_WRITE}; "
            "nothing lost or doubled",
            flush=True,
        )
