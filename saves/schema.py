"""What the tables share. Each store declares its own beside the code that uses them."""

import zlib
from typing import Any, Final, TypeVar

import msgspec
from sqlalchemy import Column, MetaData

T = TypeVar("T")

# Plain tables, since no store needs the ORM's sessions, which cost a tenth of a second and 11 MB.
METADATA: Final = MetaData()


def required(name: str, *details: Any, **options: Any) -> Column[Any]:
    return Column(name, *details, nullable=False, **options)


def pack(value: object) -> bytes:
    """Whole values (set-ups, states, steps) are kept as compressed JSON."""
    return zlib.compress(msgspec.json.encode(value))


def unpack(data: bytes, kind: type[T]) -> T:
    return msgspec.json.decode(zlib.decompress(data), type=kind)
