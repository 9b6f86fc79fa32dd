"""Reading and writing players' files, with errors that name the file."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from engine.errors import SandlotError

MEGABYTE = 1024 * 1024


def read_limited(path: Path, megabytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(megabytes * MEGABYTE + 1)
    except OSError as error:
        raise SandlotError(f"{path}: cannot be read: {error.strerror}") from error
    if len(data) > megabytes * MEGABYTE:
        raise SandlotError(f"{path}: too large; the limit is {megabytes} MB")
    return data


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """An empty scratch file to fill, which becomes `path` only if all goes well."""
    target = Path(os.path.realpath(path))  # so that a link stays a link
    scratch = target.parent / f".sandlot-{os.urandom(4).hex()}{path.suffix}"
    try:
        if path.exists() and (why := _why_kept(path.stat().st_mode)):
            raise SandlotError(f"{path}: cannot be written: {why}")
        scratch.touch(exist_ok=False)
        yield scratch
        scratch.replace(target)
    except OSError as error:
        raise SandlotError(f"{path}: cannot be written: {error.strerror}") from error
    finally:
        with suppress(OSError):
            scratch.unlink()


def _why_kept(mode: int) -> str:
    """A rename would put a file in place of anything, even a device or a read-only file."""
    if stat.S_ISDIR(mode):
        return "a folder has that name"
    if not stat.S_ISREG(mode):
        return "it is not an ordinary file"
    return "" if mode & stat.S_IWUSR else "it is read-only"


def refuse_to_overwrite(source: Path | None, what: str, out: Path) -> None:
    with suppress(OSError):  # usually, there is no such file yet
        if source and out.samefile(source):
            raise SandlotError(f"{out}: that is the {what} itself; name another file to write")


def make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SandlotError(f"{path}: cannot be used as a folder: {error.strerror}") from error
