"""Hidden folders for copies that are not yet whole, and clearing those that a kill has left."""

import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

from filelock import BaseFileLock, FileLock

PREFIX: Final = ".sandlot-"
_LOCK: Final = "lock"
_SECONDS_TO_LOCK: Final = 3600


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    # Once it is unlocked, another copy may be clearing it at the same time.
    scratch = TemporaryDirectory(prefix=PREFIX, dir=parent, ignore_cleanup_errors=True)
    with scratch as folder, _locked(Path(folder)):
        yield Path(folder)


def clear_scratch_folders(parent: Path) -> None:
    """But not one that another copy of Sandlot is still working in."""
    for folder in parent.glob(f"{PREFIX}*/"):
        with suppress(OSError):
            if _may_await_its_lock(folder):
                continue
            with _locked(folder):
                pass
            shutil.rmtree(folder)


def _may_await_its_lock(folder: Path) -> bool:
    """Nothing is put in a folder until it is locked."""
    is_new = abs(time.time() - folder.stat().st_mtime) < _SECONDS_TO_LOCK
    return is_new and all(file.name == _LOCK for file in folder.iterdir())


def _locked(folder: Path) -> BaseFileLock:
    """A lock that ends with the process that holds it. If another has it, an `OSError`."""
    return FileLock(folder / _LOCK, blocking=False)
