"""Names as people type them."""

import re
import unicodedata
from functools import lru_cache
from typing import Final

from engine.library.families import SUFFIXES, Suffix, suffix_in
from engine.library.seasons import RealPlayer

_SUFFIX_WORDS: Final = {"sr", "jr", "ii", "iii", "iv"}
_WORD: Final = re.compile(r"[^\W_]+")
_SILENT: Final = re.compile("[\u0300-\u036f'’]")


def words(text: str) -> list[str]:
    """Without case, accents or punctuation."""
    if text.isascii():
        return _WORD.findall(text.lower().replace("'", ""))
    return _WORD.findall(_SILENT.sub("", unicodedata.normalize("NFKD", text.casefold())))


def name_words(name: str) -> list[str]:
    """The words of "Griffey, Ken" or "Ken Griffey, Jr." as the library has them: ken, griffey."""
    parts = [words(part) for part in reversed(name.split(","))]
    found = [word for part in parts for word in part]
    return [word for word in found if word not in _SUFFIX_WORDS] if len(found) > 2 else found


@lru_cache(maxsize=64)  # each step of reading a row asks for it
def name_key(name: str) -> str:
    """Spaces go too, so that "JD Drew" is "J. D. Drew"."""
    return "".join(name_words(name))


def suits_suffix(name: str, person: RealPlayer, surely: bool = False) -> bool:
    """A Jr. is not a man who has only a younger namesake, and is `surely` one with an elder."""
    if not (suffix := suffix_in(name)):
        return True
    if person.id in SUFFIXES:
        return SUFFIXES[person.id] is suffix
    fitting, other = person.has_elder_namesake, person.has_younger_namesake
    if suffix is Suffix.SENIOR:
        fitting, other = other, fitting
    return fitting or not (surely or other)
