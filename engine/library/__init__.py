"""Every real player-season, from the Lahman Baseball Database."""

from functools import cache

from engine.library.library import Library
from engine.library.seasons import Batting, Club, Person, Pitching, Positions, Season
from engine.library.stored import LIBRARY_FILE, read_tables

__all__ = ["Batting", "Club", "Library", "Person", "Pitching", "Positions", "Season", "library"]


@cache
def library() -> Library:
    """The library that ships with Sandlot, read on first use."""
    return Library(read_tables(LIBRARY_FILE))
