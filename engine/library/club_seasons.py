"""Each real club's year: its record, and how much each of its players played for it."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Final
from zipfile import ZIP_LZMA, ZipFile, ZipInfo

from msgspec import Struct, msgpack

from assets import ASSETS
from engine.files import replacing
from engine.library.names import words
from engine.library.seasons import Batting, Pitching, Positions

CLUBS_FILE: Final = ASSETS / "library" / "clubs.zip"  # a list of the clubs, and a file a year
FIRST_YEAR: Final = 1901


class ClubSeason(Struct, frozen=True, array_like=True, gc=False):
    """One club's year."""

    year: int
    id: str  # Lahman's teamID
    name: str
    league: str
    division: str
    franchise: str
    wins: int
    losses: int
    errors: int  # 0 if nobody counted

    @property
    def title(self) -> str:
        return f"{self.year} {self.name}"


class Member(Struct, frozen=True, array_like=True, gc=False):
    """What a player did for one club, which is less than his season if he was traded."""

    player: str
    batting: Batting
    pitching: Pitching | None
    positions: Positions
    complete_games: int
    pinch_hits: int  # games as a pinch hitter
    stays: tuple[tuple[int, int], ...]  # the times of year at which each stint began and ended


Members = Mapping[str, Sequence[Member]]  # one year's, by club


@cache
def club_seasons() -> list[ClubSeason]:
    with ZipFile(CLUBS_FILE) as packed:
        return msgpack.decode(packed.read("clubs"), type=list[ClubSeason])


@lru_cache(maxsize=2)
def members_in(year: int) -> Members:
    with ZipFile(CLUBS_FILE) as packed:
        return msgpack.decode(packed.read(str(year)), type=dict[str, list[Member]])


def find_clubs(text: str) -> list[ClubSeason]:
    """As in "27 yankees" or "monarchs 1924". Those that won most come first."""
    wanted = words(text)
    found = [
        club
        for club, known in _searchable()
        if all(word in known if word.isdigit() else f" {word}" in known[0] for word in wanted)
    ]
    return sorted(found, key=lambda club: club.losses - club.wins)


@cache
def _searchable() -> list[tuple[ClubSeason, tuple[str, str, str]]]:
    return [
        (club, (" ".join(["", *words(club.name)]), str(club.year), str(club.year)[2:]))
        for club in club_seasons()
    ]


def write_clubs(path: Path, clubs: Sequence[ClubSeason], years: Mapping[int, Members]) -> None:
    with replacing(path) as scratch, ZipFile(scratch, "w") as packed:
        for name, value in (("clubs", clubs), *years.items()):
            packed.writestr(ZipInfo(str(name)), msgpack.encode(value), ZIP_LZMA)  # with no date
