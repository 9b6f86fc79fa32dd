"""Files that ship with Sandlot: fonts, rulebooks and the card library."""

from pathlib import Path

ASSETS = Path(__file__).parent
