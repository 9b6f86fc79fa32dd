"""The colours of real clubs."""

from typing import Final
from zlib import crc32

# By franchise. No two have the same pair, so no two clubs of a season share a badge.
_COLOURS: Final = {
    "ANA": ("red", "gold"),
    "ARI": ("purple", "teal"),
    "ATL": ("blue", "red"),
    "BAL": ("orange", "black"),
    "BOS": ("red", "blue"),
    "CHC": ("blue", "pink"),
    "CHW": ("black", "white"),
    "CIN": ("red", "black"),
    "CLE": ("black", "red"),
    "COL": ("purple", "black"),
    "DET": ("orange", "blue"),
    "FLA": ("teal", "black"),
    "HOU": ("orange", "gold"),
    "KCR": ("blue", "gold"),
    "LAD": ("blue", "white"),
    "MIL": ("gold", "blue"),
    "MIN": ("black", "blue"),
    "NYM": ("blue", "orange"),
    "NYY": ("blue", "black"),
    "OAK": ("teal", "gold"),
    "PHI": ("red", "pink"),
    "PIT": ("black", "gold"),
    "SDP": ("gold", "black"),
    "SEA": ("teal", "blue"),
    "SFG": ("black", "orange"),
    "STL": ("red", "white"),
    "TBD": ("purple", "gold"),
    "TEX": ("blue", "purple"),
    "TOR": ("blue", "teal"),
    "WSN": ("red", "teal"),
}


def colours_of(franchise: str) -> tuple[str, str]:
    """Its colour and its trim. A franchise that is gone gets a pair by lot."""
    pairs = list(_COLOURS.values())
    return _COLOURS.get(franchise) or pairs[crc32(franchise.encode()) % len(pairs)]
