"""Every real player-season, from the Lahman Baseball Database."""

from functools import cache

from engine.library.library import Library
from engine.library.seasons import Batting, Club, Person, Pitching, Positions, Season
from engine.library.stored import LIBRARY_FILE, read_tables

__all__ = ["Batting", "Club", "Library", "Person", "Pitching", "Positions", "Season", "library"]

CREDIT = (
    "Statistics from the Lahman Baseball Database, published by SABR "
    "(https://sabr.org/lahman-database/) under CC BY-SA 3.0 "
    "(https://creativecommons.org/licenses/by-sa/3.0/)."
)


@cache
def library() -> Library:
    """The library that ships with Sandlot, read on first use."""
    return Library(read_tables(LIBRARY_FILE))
