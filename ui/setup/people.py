"""Naming the people on a team."""

from typing import Final

from PySide6.QtWidgets import QLineEdit

from engine.errors import SandlotError
from ui.shell import Shell
from ui.widgets import typed_name

MOST_PEOPLE: Final = 9


def known_people(shell: Shell) -> list[str]:
    """The names that have profiles, to pick from."""
    return []


class PeopleEdit(QLineEdit):
    def __init__(self, shell: Shell) -> None:
        super().__init__(placeholderText="Optional: Mia, Dad, Gran", maxLength=200)
        self.setAccessibleName("People on the team, with commas between")

    @property
    def people(self) -> tuple[str, ...]:
        people = tuple(filter(None, map(typed_name, self.text().split(","))))
        if len(people) > MOST_PEOPLE:
            raise SandlotError(f"A team has room for nine people, and this one has {len(people)}.")
        return people
