"""Teams and players as Retrosheet knows them: in ASCII, each with a code of its own."""

import re
from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field
from itertools import chain, product
from string import ascii_uppercase, digits
from typing import Final, NamedTuple

from anyascii import anyascii

_LONGEST_NAME: Final = 40
# Real players are numbered from 001 and from 101, and ours should not be mistaken for them.
_FIRST_NUMBER: Final = 501


def plain(name: str) -> str:
    """With nothing to end a field early, or to start a formula once it reaches a spreadsheet."""
    words = anyascii(name).replace('"', "'").replace(",", " ").split()
    safe = " ".join(filter(None, (word.lstrip("=+-@") for word in words)))
    return safe[:_LONGEST_NAME].rstrip() or "Unnamed"


class RosterLine(NamedTuple):
    """A line on a roster."""

    id: str
    first: str
    last: str
    position: str

    @property
    def name(self) -> str:
        return f"{self.first} {self.last}".strip()


@dataclass
class CodedTeam:
    """A team in an export, with everyone who has played for it there."""

    code: str
    name: str
    roster: dict[Hashable, RosterLine] = field(default_factory=dict)


class Register:
    """Everyone in one export. The same name on the same team keeps its code from game to game."""

    def __init__(self) -> None:
        self.clubs: dict[tuple[str, bool], CodedTeam] = {}
        self._stems: Counter[str] = Counter()

    def club(self, name: str, namesake: bool = False) -> CodedTeam:
        """A `namesake` is a second team of this name, as when one plays itself."""
        if (name, namesake) not in self.clubs:
            stem = re.sub("[^A-Z0-9]", "", plain(name).upper()).ljust(3, "X")[:3]
            marks = digits[2:] + ascii_uppercase
            spares = map("".join, chain(product([stem[:2]], marks), product(marks, repeat=3)))
            taken = {club.code for club in self.clubs.values()}
            code = next(code for code in chain([stem], spares) if code not in taken)
            self.clubs[name, namesake] = CodedTeam(code, plain(name))
        return self.clubs[name, namesake]

    def player(self, club: CodedTeam, name: str, position: str, namesake: int = 0) -> RosterLine:
        if (key := (name, position, namesake)) not in club.roster:
            # "Ken Griffey Jr." and "Batter 7" keep their endings with the word before.
            parts = re.fullmatch(r"(?:(.*?) )??(\S+(?: (?:[JS]r\.?|I+|\d+))?)", plain(name))
            assert parts, "any words match"
            first, last = parts[1] or "", parts[2]
            stem = _letters(last, 4) + _letters(first, 1)
            number = str(_FIRST_NUMBER + self._stems[stem[:3]])
            self._stems[stem[:3]] += 1
            club.roster[key] = RosterLine(stem[: 8 - len(number)] + number, first, last, position)
        return club.roster[key]


def _letters(name: str, count: int) -> str:
    return re.sub("[^a-z]", "", name.lower()).ljust(count, "-")[:count]
