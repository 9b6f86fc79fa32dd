"""What the tables share. Each store declares its own beside the code that uses them."""

import zlib
from typing import TypeVar

import msgspec
from sqlalchemy.orm import DeclarativeBase

T = TypeVar("T")


class Row(DeclarativeBase):
    pass


def pack(value: object) -> bytes:
    """Whole values (set-ups, states, steps) are kept as compressed JSON."""
    return zlib.compress(msgspec.json.encode(value))


def unpack(data: bytes, kind: type[T]) -> T:
    return msgspec.json.decode(zlib.decompress(data), type=kind)
