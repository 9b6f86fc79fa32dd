"""Clubs that are ready to play, one for each decade."""

import gzip
from functools import cache
from typing import Final

import msgspec

from assets import ASSETS
from engine.games.draft.club import Club

CLUBS_FILE: Final = ASSETS / "draft" / "clubs.json.gz"


@cache
def ready_clubs() -> tuple[Club, ...]:
    return msgspec.json.decode(gzip.decompress(CLUBS_FILE.read_bytes()), type=tuple[Club, ...])
