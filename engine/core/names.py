"""Names that a player typed: comparing them, and putting them into sentences."""

import re
from collections.abc import Iterable
from typing import Final
from unicodedata import bidirectional

_ISOLATES: Final = re.compile("[\N{LEFT-TO-RIGHT ISOLATE}-\N{POP DIRECTIONAL ISOLATE}]")
_REORDERING: Final = {"R", "AL", "AN", "RLE", "RLO", "LRE", "LRO", "RLI", "LRI", "FSI", "PDI"}


def isolated(name: str) -> str:
    """Fenced off if it runs from right to left, so that the words around it keep their order."""
    if name.isascii() or _REORDERING.isdisjoint(map(bidirectional, name)):
        return name
    return f"\N{FIRST STRONG ISOLATE}{unfenced(name)}\N{POP DIRECTIONAL ISOLATE}"


def unfenced(text: str) -> str:
    """For a file's name, where the unseen marks would only confuse."""
    return _ISOLATES.sub("", text)


def joined(names: Iterable[str], between: str = ", ") -> str:
    return between.join(map(isolated, names))


def name_key(name: str) -> str:
    """A name as it is compared, so that "Mia" and "mia " are one person."""
    return " ".join(name.split()).casefold()


def surname(name: str) -> str:
    """The last word of a ballplayer's name, short of any Jr. or Sr."""
    words = name.split()
    while len(words) > 1 and words[-1].rstrip(".").lower() in ("jr", "sr", "ii", "iii", "iv"):
        words.pop()
    return words[-1].rstrip(",") if words else name
