"""Teams and players as Retrosheet knows them: in ASCII, each with a code of its own."""

import re
from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field
from itertools import chain, product
from pathlib import Path
from string import ascii_uppercase, digits
from typing import Final, NamedTuple

from anyascii import anyascii

from engine.scoring.retrosheet_folder import lines_in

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
    """Everyone in one export. The same name on the same team keeps its code from game to game.

    So does one that is already in the team and roster files of `folder`.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self.clubs: dict[tuple[str, bool], CodedTeam] = {}
        self._stems: Counter[str] = Counter()
        teams, players = _rows(folder, "TEAM[0-9]*", 4), _rows(folder, "*.ROS", 7)
        self._earlier_teams = {code: name for code, _, _, name in teams}
        self._earlier_players = [
            (code, RosterLine(who, first, last, position))
            for who, last, first, _, _, code, position in players
        ]
        self._earlier_ids = {line.id for _, line in self._earlier_players}

    def club(self, name: str, namesake: bool = False) -> CodedTeam:
        """A `namesake` is a second team of this name, as when one plays itself."""
        if (name, namesake) not in self.clubs:
            stem = re.sub("[^A-Z0-9]", "", plain(name).upper()).ljust(3, "X")[:3]
            marks = digits[2:] + ascii_uppercase
            spares = map("".join, chain(product([stem[:2]], marks), product(marks, repeat=3)))
            own = (code for code, known in self._earlier_teams.items() if known == plain(name))
            new = (code for code in chain([stem], spares) if code not in self._earlier_teams)
            taken = {club.code for club in self.clubs.values()}
            code = next(code for code in chain(own, new) if code not in taken)
            self.clubs[name, namesake] = CodedTeam(code, plain(name))
        return self.clubs[name, namesake]

    def player(self, club: CodedTeam, name: str, position: str, namesake: int = 0) -> RosterLine:
        if (key := (name, position == "P", namesake)) not in club.roster:
            # "Ken Griffey Jr." and "Batter 7" keep their endings with the word before.
            parts = re.fullmatch(r"(?:(.*?) )??(\S+(?: (?:[JS]r\.?|I+|\d+))?)", plain(name))
            assert parts, "any words match"
            line = RosterLine("", parts[1] or "", parts[2], position)
            club.roster[key] = line._replace(id=self._earlier_id(club, line) or self._new_id(line))
        return club.roster[key]

    def _earlier_id(self, club: CodedTeam, player: RosterLine) -> str | None:
        taken = {line.id for line in club.roster.values()}
        same = (
            line.id
            for code, line in self._earlier_players
            if (code, line.name) == (club.code, player.name)
            and (line.position == "P") == (player.position == "P")
        )
        return min(set(same) - taken, default=None)

    def _new_id(self, player: RosterLine) -> str:
        stem = _letters(player.last, 4) + _letters(player.first, 1)
        while True:
            number = str(_FIRST_NUMBER + self._stems[stem[:3]])
            self._stems[stem[:3]] += 1
            if (new := stem[: 8 - len(number)] + number) not in self._earlier_ids:
                return new


def _rows(folder: Path | None, pattern: str, fields: int) -> list[list[str]]:
    paths = sorted(folder.glob(pattern)) if folder else []
    rows = (line.split(",") for path in paths for line in lines_in(path))
    return [row for row in rows if len(row) == fields]


def _letters(name: str, length: int) -> str:
    return re.sub("[^a-z]", "", name.lower()).ljust(length, "-")[:length]
