"""`python -m engine.games.draft.build` makes both pools and the ready clubs again."""

import gzip
import lzma
from collections.abc import Iterable
from pathlib import Path
from statistics import quantiles
from typing import Final

import msgspec

from engine.files import replacing
from engine.games.draft.cards.card import Card, HitterCard
from engine.games.draft.cards.making import SPEEDS_FILE, everyone, hitter_card, swiftness
from engine.games.draft.cards.pool import POOL_FILES, Pool
from engine.games.draft.cards.selection import select
from engine.games.draft.club import Club
from engine.games.draft.drafting.roster import Roster
from engine.games.draft.ready_clubs import CLUBS_FILE
from engine.library import library

# Each club's years. It signs their best hitter and best starter, and auto-picks the rest.
ERAS: Final = {
    "1900s Pioneers": range(1901, 1910),
    "1910s Aviators": range(1910, 1920),
    "1920s Roarers": range(1920, 1930),
    "1930s Zephyrs": range(1930, 1940),
    "1940s Swingers": range(1940, 1950),
    "1950s Hot Rods": range(1950, 1960),
    "1960s Moonshots": range(1960, 1970),
    "1970s Groovers": range(1970, 1980),
    "1980s Arcades": range(1980, 1990),
    "1990s Surfers": range(1990, 2000),
    "2000s Millennials": range(2000, 2010),
    "Modern Streamers": range(2010, 2030),
}


def default_pool() -> tuple[list[Card], list[float]]:
    """Its cards, and the cuts between the fifths of its hitters by speed."""
    chosen = select(list(everyone(speeds=(0, 0, 0, 0))))  # speed plays no part in the choice
    seasons = [library().find(c.player, c.season) for c in chosen if isinstance(c, HitterCard)]
    speeds = quantiles([swiftness(season.batting) for season in seasons], n=5)
    pitchers = [card for card in chosen if not isinstance(card, HitterCard)]
    return [*(hitter_card(season, speeds) for season in seasons), *pitchers], speeds


def era_club(name: str, cards: list[Card]) -> Club:
    pool = Pool(card for card in cards if card.season in ERAS[name])
    stars = (next(card for card in pool.cards if spot in card.spots) for spot in ("DH", "SP"))
    return Roster(tuple(stars)).filled(pool).club(name)


def _write(path: Path, value: object) -> None:
    data = msgspec.json.encode(value) + b"\n"
    with replacing(path) as scratch:
        scratch.write_bytes(gzip.compress(data, mtime=0) if path.suffix == ".gz" else data)


def _write_pool(path: Path, cards: Iterable[Card]) -> None:
    """A card to a line. The dictionary is small because a reader must hold it in memory."""
    filters = [{"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": 2**20}]
    lines = msgspec.json.Encoder().encode_lines(cards)
    with replacing(path) as scratch:
        scratch.write_bytes(lzma.compress(lines, filters=filters))


def main() -> None:
    cards, speeds = default_pool()
    _write(SPEEDS_FILE, speeds)
    _write_pool(POOL_FILES["default"], cards)
    _write_pool(POOL_FILES["everyone"], everyone(speeds))
    _write(CLUBS_FILE, [era_club(name, cards) for name in ERAS])
    print(f"{CLUBS_FILE.parent}: {len(cards):,} cards and {len(ERAS)} clubs")


if __name__ == "__main__":
    main()
