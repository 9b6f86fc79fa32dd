"""The changes that can be made to a person."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu

from engine.core.names import isolated, name_key
from engine.core.words import counted
from engine.record_book.careers import Person
from saves.people import PeopleStore
from ui.kit import dialogs
from ui.kit.widgets import MenuButton, literal
from ui.screens.setup.mending import offer_merge
from ui.screens.setup.person_dialog import PersonDialog


class PersonMenu(MenuButton):
    """Name and face, merging and deleting."""

    changed = Signal(object)  # with whoever they are now
    deleted = Signal()

    def __init__(self, store: PeopleStore, whose: Callable[[], Person]) -> None:
        super().__init__("Edit")
        self._store, self._whose = store, whose
        self.choices.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        menu, person = self.choices, self._whose()
        menu.clear()
        for submenu in menu.findChildren(QMenu):
            submenu.deleteLater()
        menu.addAction("Name and face…", partial(self._restyle, person))
        others = menu.addMenu("Merge into")
        with dialogs.reporting(self):
            for other in sorted(self._store.everyone(), key=lambda each: name_key(each.name)):
                if other.id != person.id:
                    others.addAction(literal(other.name), partial(self._merge, person, other))
        others.setEnabled(not others.isEmpty())
        menu.addAction("Delete…", partial(self._delete, person))

    def _restyle(self, person: Person) -> None:
        dialogs.show(PersonDialog(self, self._store, lambda who: self.changed.emit(who[0]), person))

    def _merge(self, person: Person, into: Person) -> None:
        with dialogs.reporting(self):
            offer_merge(self, self._store, person, into, self.changed.emit)

    def _delete(self, person: Person) -> None:
        def delete() -> None:
            self._store.remove(person)
            self.deleted.emit()

        with dialogs.reporting(self):
            name, games = isolated(person.name), self._store.games_of(person)
            detail = (
                f"{name} is in {counted(games, 'saved game')}, and leaves the record book and "
                "every team. Nobody else’s wins or losses change."
            )
            dialogs.ask_to_delete(self, name, detail, delete)
