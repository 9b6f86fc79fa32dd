"""Names as people type them."""

import re
import unicodedata
from typing import Final

_SUFFIXES: Final = {"jr", "sr", "ii", "iii", "iv"}
_WORD: Final = re.compile(r"[^\W_]+")
_SILENT: Final = re.compile("[\u0300-\u036f'’]")


def words(text: str) -> list[str]:
    """Without case, accents or punctuation."""
    return _WORD.findall(_SILENT.sub("", unicodedata.normalize("NFKD", text.casefold())))


def name_words(name: str) -> list[str]:
    """The words of "Griffey, Ken" or "Ken Griffey, Jr." as the library has them: ken, griffey."""
    parts = [words(part) for part in reversed(name.split(","))]
    found = [word for part in parts for word in part]
    return [word for word in found if word not in _SUFFIXES] if len(found) > 2 else found


def name_key(name: str) -> str:
    """Spaces go too, so that "JD Drew" is "J. D. Drew"."""
    return "".join(name_words(name))
