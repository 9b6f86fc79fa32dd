"""The list of people, and the changes that can be made to it."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QMenu, QWidget

from engine.core.names import isolated, name_key
from engine.core.teams import HOME
from engine.core.words import counted
from engine.record_book.careers import Person
from saves.people import PeopleStore
from ui.art.colours import token_icon
from ui.art.faces import face_icon, look_of
from ui.art.inks import GRASS
from ui.kit import dialogs
from ui.kit.widgets import Button, MenuButton, column, literal, row
from ui.screens.setup.mending import offer_merge
from ui.screens.setup.people import names_in
from ui.screens.setup.person_dialog import PersonDialog

EVERYONE: Final = "Everyone"


class Profiles(QWidget):
    """The list of people, with the means to add and edit them."""

    picked = Signal()
    changed = Signal()  # what is stored is no longer what is shown

    def __init__(self, store: PeopleStore) -> None:
        super().__init__()
        self._store = store
        self._people: list[Person] = []
        self._wanted: int | None = None  # whom to show once the list is filled again
        self.list = QListWidget()
        self.list.setAccessibleName("People")
        self.list.setIconSize(QSize(34, 34))
        self.list.setSpacing(2)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.currentRowChanged.connect(self._pick)
        self.edit = MenuButton("Edit")
        self.menu = self.edit.choices
        self.menu.aboutToShow.connect(self._fill_menu)
        self.setLayout(column((self.list, 1), row(Button("Add…", self._add), self.edit)))

    @property
    def person(self) -> Person | None:
        """None stands for everyone."""
        at = self.list.currentRow()
        return self._people[at - 1] if at > 0 else None

    def show_people(self, people: Sequence[Person]) -> None:
        self._people = sorted(people, key=lambda person: name_key(person.name))
        ids = [None, *(person.id for person in self._people)]
        with QSignalBlocker(self.list):
            self.list.clear()
            self.list.addItem(QListWidgetItem(token_icon(HOME, GRASS), EVERYONE))
            for person in self._people:
                self.list.addItem(QListWidgetItem(face_icon(look_of(person)), person.name))
            self.list.setCurrentRow(ids.index(self._wanted) if self._wanted in ids else 0)
        self._pick()

    def _pick(self) -> None:
        self._wanted = self.person.id if self.person else None
        self.edit.setEnabled(self.person is not None)
        self.picked.emit()

    def _fill_menu(self) -> None:
        self.menu.clear()
        for submenu in self.menu.findChildren(QMenu):
            submenu.deleteLater()
        if not (person := self.person):
            return
        self.menu.addAction("Name and face…", partial(self._restyle, person))
        others = self.menu.addMenu("Merge into")
        for other in self._people:
            if other != person:
                others.addAction(literal(other.name), partial(self._merge, person, other))
        others.setEnabled(not others.isEmpty())
        self.menu.addAction("Delete…", partial(self._delete, person))

    def _add(self) -> None:
        def add(text: str) -> None:
            try:
                for name in names_in(text) or ("",):
                    self._wanted = self._store.add(name)
            finally:  # those before a name that is refused have been added
                self.changed.emit()

        dialogs.ask_text(self, "Who is joining the record book?", "", add)

    def _restyle(self, person: Person) -> None:
        dialogs.show(PersonDialog(self, self._store, lambda who: self._show(who[0]), person))

    def _merge(self, person: Person, into: Person) -> None:
        with dialogs.reporting(self):
            offer_merge(self, self._store, person, into, self._show)

    def _show(self, person: Person) -> None:
        self._wanted = person.id
        self.changed.emit()

    def _delete(self, person: Person) -> None:
        def delete() -> None:
            self._store.remove(person)
            self.changed.emit()

        with dialogs.reporting(self):
            name, games = isolated(person.name), self._store.games_of(person)
            detail = (
                f"{name} is in {counted(games, 'saved game')}, and leaves the record book and "
                "every team. Nobody else’s wins or losses change."
            )
            dialogs.ask_to_delete(self, name, detail, delete)
