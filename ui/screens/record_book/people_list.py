"""The list that says whose figures are shown."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from engine.core.names import name_key
from engine.core.teams import HOME
from engine.record_book.careers import Person
from ui.art.colours import token_icon
from ui.art.faces import face_icon, look_of
from ui.art.inks import GRASS
from ui.kit.theme import roominess

EVERYONE: Final = "Everyone"


class PeopleList(QListWidget):
    """Everyone, and then each person."""

    def __init__(self) -> None:
        super().__init__()
        self._people: list[Person] = []
        self.setAccessibleName("People")
        self.setIconSize(QSize(44, 44) * roominess())
        self.setSpacing(2)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def person(self) -> Person | None:
        """None stands for everyone."""
        at = self.currentRow()
        return self._people[at - 1] if at > 0 else None

    def show_people(self, people: Sequence[Person]) -> None:
        chosen = self.person
        self._people = sorted(people, key=lambda person: name_key(person.name))
        with QSignalBlocker(self):
            self.clear()
            self.addItem(QListWidgetItem(token_icon(HOME, GRASS), EVERYONE))
            for person in self._people:
                self.addItem(QListWidgetItem(face_icon(look_of(person)), person.name))
            self.setCurrentRow(self._people.index(chosen) + 1 if chosen in self._people else 0)
