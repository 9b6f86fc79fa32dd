"""Every real player-season, from the Lahman Baseball Database."""

from functools import cache

from engine.library.library import Library
from engine.library.stored import LIBRARY_FILE, read_tables


@cache
def library() -> Library:
    """The library that ships with Sandlot, read on first use."""
    return Library(read_tables(LIBRARY_FILE))
