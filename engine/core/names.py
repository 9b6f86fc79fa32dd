"""Putting a name that a player typed into a sentence."""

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
