"""A club's people, where there is room only for one line."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy

from engine.core.names import joined
from engine.errors import SandlotError
from engine.family import MOST_PEOPLE
from engine.record_book.careers import Person
from saves.people import PeopleStore
from ui.art.faces import face_icon, look_of
from ui.kit import dialogs
from ui.kit.widgets import MenuButton, literal
from ui.screens.setup.person_dialog import PersonDialog
from ui.screens.shell import Shell


class PeopleChooser(MenuButton):
    """A button that names those who are picked, over a menu of everyone."""

    changed = Signal()  # by the player

    def __init__(self, shell: Shell) -> None:
        super().__init__("")
        self.setAccessibleName("People on the team")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._store, self._wanted = PeopleStore(shell.database), True
        self.choices.aboutToShow.connect(self._list_people)
        self.choose(())

    def choose(self, names: Iterable[str]) -> None:
        self.people = tuple(dict.fromkeys(names))
        words = (joined(self.people) or "Who?") if self._wanted else ""
        self.setText(literal(words))
        self.setAccessibleDescription(words)

    def offer(self, wanted: bool) -> None:
        """A computer's club has no people."""
        self._wanted = wanted
        self.setEnabled(wanted)
        self.choose(self.people)

    def _list_people(self) -> None:
        self.choices.clear()
        with dialogs.reporting(self):
            for person in self._store.everyone():
                toggle = partial(dialogs.attempt, self, partial(self._toggle, person))
                action = self.choices.addAction(literal(person.name), toggle)
                action.setIcon(face_icon(look_of(person)))
                action.setCheckable(True)
                action.setChecked(person.name in self.people)
        self.choices.addAction("Add a person…", partial(dialogs.attempt, self, self._ask_who))

    def _toggle(self, person: Person) -> None:
        if person.name in self.people:
            self.choose(name for name in self.people if name != person.name)
            self.changed.emit()
        else:
            self._join([person])

    def _ask_who(self) -> None:
        dialogs.show(PersonDialog(self, self._store, self._join))

    def _join(self, people: list[Person]) -> None:
        names = dict.fromkeys((*self.people, *(person.name for person in people)))
        if len(names) > MOST_PEOPLE:
            raise SandlotError("A team has room for nine people.")
        self.choose(names)
        self.changed.emit()
