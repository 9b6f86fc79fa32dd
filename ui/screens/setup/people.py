"""Reading people's names as they are typed, and finding their profiles."""

import re
from collections.abc import Iterable
from typing import Final

from PySide6.QtWidgets import QLineEdit

from engine.core.teams import Team
from engine.errors import SandlotError
from engine.family import MOST_PEOPLE
from engine.record_book.appearances import name_key
from engine.record_book.careers import Person
from saves.people import PeopleStore
from ui.art.faces import Look, look_of
from ui.kit.widgets import typed_name
from ui.screens.shell import Shell

LONGEST_NAME: Final = 30
_BETWEEN_NAMES: Final = re.compile(r"[,;&+/\uff0c\u3001]|(?<!\S)and(?!\S)", re.IGNORECASE)


def profiles_of(shell: Shell, names: Iterable[str]) -> dict[str, Person]:
    return PeopleStore(shell.database).named(names)


def looks_of(shell: Shell, names: Iterable[str]) -> dict[str, Look]:
    try:
        return {name: look_of(person) for name, person in profiles_of(shell, names).items()}
    except SandlotError:  # a game can go on without them, and its next save tells the trouble
        return {}


def known_people(shell: Shell) -> list[str]:
    """Whoever played last comes first."""
    try:
        return [person.name for person in PeopleStore(shell.database).everyone()]
    except SandlotError:  # a game can go on without them, and its next save tells the trouble
        return []


def check_apart(clubs: Iterable[Team]) -> None:
    """The record book cannot score somebody against himself."""
    seen: set[str] = set()
    for club in clubs:
        if twice := next((name for name in club.players if name_key(name) in seen), None):
            raise SandlotError(f"{twice} is with two teams. If there are two, add an initial.")
        seen.update(map(name_key, club.players))


def names_in(text: str) -> tuple[str, ...]:
    """The people in a list as it would be said or typed, each once."""
    names: dict[str, str] = {}
    for name in filter(None, map(typed_name, _BETWEEN_NAMES.split(text))):
        names.setdefault(name_key(name), name)
    return tuple(names.values())


class PeopleEdit(QLineEdit):
    """A club's people, typed as a list."""

    def __init__(self) -> None:
        super().__init__(placeholderText="Optional: Mia, Dad, Gran", maxLength=2000)
        self.setAccessibleName("People on the team, with commas between")
        self.setToolTip("Anyone named here gets a page in the record book.")

    @property
    def names(self) -> tuple[str, ...]:
        return names_in(self.text())

    @property
    def people(self) -> tuple[str, ...]:
        if (count := len(self.names)) > MOST_PEOPLE:
            raise SandlotError(f"A team has room for nine people, and this one has {count}.")
        return self.names

    def offer(self, wanted: bool) -> None:
        """In a narrow row, where a computer's club has no people."""
        self.setEnabled(wanted)
        self.setPlaceholderText("Who? (optional)" if wanted else "")
