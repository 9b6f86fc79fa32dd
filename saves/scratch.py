"""Hidden folders for copies that are not yet whole, and clearing those that a kill has left."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

PREFIX: Final = ".sandlot-"


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    with TemporaryDirectory(prefix=PREFIX, dir=parent) as folder, _locked(Path(folder)):
        yield Path(folder)


def clear_scratch_folders(parent: Path) -> None:
    """But not one that another copy of Sandlot is still working in."""
    for folder in parent.glob(f"{PREFIX}*/"):
        with suppress(sqlite3.Error, OSError):
            with _locked(folder):
                pass
            shutil.rmtree(folder)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """SQLite's lock works on every system, and ends with the process that holds it."""
    with closing(sqlite3.connect(folder / "lock", timeout=0)) as lock:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        yield
