"""A row of faces to tap."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import Signal

from engine.errors import SandlotError
from engine.record_book.careers import Person
from saves.people import PeopleStore
from ui.art.faces import look_of, paint_face
from ui.kit import dialogs
from ui.kit.finding import FindDialog
from ui.kit.tiles import MOST_TILES, Offer, TileRow
from ui.screens.setup.person_dialog import PersonDialog
from ui.screens.shell import Shell


class PeoplePicker(TileRow[str]):
    """Those who played lately, ticked if they are `playing`, and ways to add or find the rest."""

    joined = Signal(str)
    left = Signal(str)

    def __init__(self, shell: Shell, playing: Callable[[str], bool]) -> None:
        hint = "Add everyone once. Then just tap a face."
        super().__init__("Person", "Add a person", "More people", hint)
        self.add.clicked.connect(self._ask_who)
        self.more.clicked.connect(self._find)
        self._store, self._playing = PeopleStore(shell.database), playing
        self._names: list[str] = []
        self.people: dict[str, Person] = {}  # those on show, by name
        self.tapped.connect(self._toggle)

    def show_people(self, playing: Iterable[str]) -> None:
        """Faces keep their places while it is open, so that none moves from under the pointer."""
        try:
            recent = [person.name for person in self._store.recent(MOST_TILES + 1)]
            newcomers = [name for name in playing if name not in (*self._names, *recent)]
            people = self._store.named(dict.fromkeys((*newcomers, *self._names, *recent)))
        except SandlotError:  # a game can be set up without them, and its first save says why
            people = {}
        shown = {person.name: person for person in people.values()}
        self._names, self.people = list(shown), shown
        self.offer([_offer(person) for person in shown.values()], self._playing)

    def _ask_who(self) -> None:
        with dialogs.reporting(self):
            dialogs.show(PersonDialog(self, self._store, self._welcome))

    def _toggle(self, name: str) -> None:
        (self.left if self._playing(name) else self.joined).emit(name)

    def _find(self) -> None:
        with dialogs.reporting(self):
            everyone = [(person.name, [person]) for person in self._store.everyone()]
            dialogs.show(FindDialog(self, "Who is playing?", everyone, self._welcome))

    def _welcome(self, people: list[Person]) -> None:
        for person in people:
            self.people[person.name] = person
            self.joined.emit(person.name)


def _offer(person: Person) -> Offer[str]:
    return Offer(person.name, person.name, partial(paint_face, look=look_of(person)))
