"""What the tables share. They are declared in the modules named `*_rows`."""

import zlib
from importlib import import_module
from pkgutil import iter_modules
from typing import Any, Final, TypeVar

import msgspec
from sqlalchemy import Column, MetaData, ScalarSelect, func, select

import saves

T = TypeVar("T")

# Plain tables, since no store needs the ORM's sessions, which cost a tenth of a second and 11 MB.
METADATA: Final = MetaData()

# What a stored value that has rotted raises, since SQLite cannot tell.
UNREADABLE: Final = (zlib.error, msgspec.DecodeError, TypeError, ValueError)


def every_table() -> MetaData:
    for module in iter_modules(saves.__path__):
        if module.name.endswith("_rows"):
            import_module(f"saves.{module.name}")
    return METADATA


def next_number(counter: Column[int]) -> ScalarSelect[int]:
    """One more than any row has. Lists are ordered by such counters, as a clock can be wrong."""
    highest = func.max(counter.table.alias().c[counter.name])
    return select(func.coalesce(highest, 0) + 1).scalar_subquery()


def required(name: str, *details: Any, **options: Any) -> Column[Any]:
    return Column(name, *details, nullable=False, **options)


def pack(value: object) -> bytes:
    """Whole values (set-ups, states, steps) are kept as compressed JSON."""
    return zlib.compress(msgspec.json.encode(value))


def unpack(data: bytes, kind: type[T]) -> T:
    return msgspec.json.decode(zlib.decompress(data), type=kind)
