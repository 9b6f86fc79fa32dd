"""Reading and writing players' files, with errors that name the file."""

import secrets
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
    scratch = path.parent / f".sandlot-{secrets.token_hex(4)}{path.suffix}"
    try:
        scratch.touch(exist_ok=False)
        yield scratch
        scratch.replace(path)
    except OSError as error:
        raise SandlotError(f"{path}: cannot be written: {error.strerror}") from error
    finally:
        with suppress(OSError):
            scratch.unlink()


def make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SandlotError(f"{path}: cannot be used as a folder: {error.strerror}") from error
