"""The library on disk: zlib around MessagePack, with one 16-bit column for each statistic."""

import sys
import zlib
from array import array
from collections.abc import Iterable
from pathlib import Path
from typing import Final

from msgspec import Struct, msgpack

from assets import ASSETS
from engine.files import replacing
from engine.library.seasons import Batting, Pitching, RealPlayer, RealTeam

LIBRARY_FILE: Final = ASSETS / "library" / "seasons.bin"
UNKNOWN: Final = -1


class Tables(Struct):
    """The whole library, packed. A row is a season, and rows run by playerID and then year."""

    people: list[RealPlayer]
    first_rows: list[int]  # each person's, and then the number of rows
    clubs: list[RealTeam]
    club_lists: list[tuple[int, ...]]  # each run of clubs that somebody played for in a year
    columns: dict[str, bytes]  # "year", "club_list", "batting.hits", "positions.catcher"...
    league_batting: dict[int, Batting]
    league_pitching: dict[int, Pitching]


def _little_endian(column: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        column.byteswap()
    return column


def pack(values: Iterable[int | None]) -> bytes:
    column = array("h", (UNKNOWN if value is None else value for value in values))
    return zlib.compress(_little_endian(column).tobytes(), 9)


def unpack(packed: bytes) -> "array[int]":
    return _little_endian(array("h", zlib.decompress(packed)))


def read_tables(path: Path) -> Tables:
    return msgpack.decode(zlib.decompress(path.read_bytes()), type=Tables)


def write_tables(path: Path, tables: Tables) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(zlib.compress(msgpack.encode(tables), 9))
