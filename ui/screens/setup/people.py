"""Naming the people on a team."""

import re
from collections.abc import Iterable
from functools import partial
from typing import Final

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QMenu, QSizePolicy, QWidget

from engine.core.teams import AWAY, Team
from engine.errors import SandlotError
from engine.record_book.appearances import name_key
from engine.record_book.careers import Person
from saves.people import PeopleStore
from ui.kit.colours import COLOURS, token_icon
from ui.kit.widgets import Button, clear, literal, shortened, typed_name
from ui.screens.shell import Shell

MOST_PEOPLE: Final = 9
_ACROSS, _MOST_BUTTONS = 3, 6
_BETWEEN_NAMES: Final = re.compile(r"[,;&+/\uff0c\u3001]|(?<!\S)and(?!\S)", re.IGNORECASE)


def profiles(shell: Shell) -> list[Person]:
    """Whoever played last comes first."""
    try:
        return PeopleStore(shell.database).everyone()
    except SandlotError:  # a game can be set up without them, and its first save tells the trouble
        return []


def known_people(shell: Shell) -> list[str]:
    return [person.name for person in profiles(shell)]


def colour_of(person: Person) -> str:
    """A key of `COLOURS`. Until people choose, they take the colours in turn."""
    names = list(COLOURS)
    return person.colour if person.colour in COLOURS else names[(person.id - 1) % len(names)]


def check_apart(clubs: Iterable[Team]) -> None:
    """The record book cannot score somebody against himself."""
    seen: set[str] = set()
    for club in clubs:
        if twice := next((name for name in club.players if name_key(name) in seen), None):
            raise SandlotError(f"{twice} is with two clubs. If there are two, add an initial.")
        seen.update(map(name_key, club.players))


def names_in(text: str) -> tuple[str, ...]:
    """The people in a list as it would be said or typed, each once."""
    names: dict[str, str] = {}
    for name in filter(None, map(typed_name, _BETWEEN_NAMES.split(text))):
        names.setdefault(name_key(name), name)
    return tuple(names.values())


class PeopleEdit(QLineEdit):
    def __init__(self, shell: Shell) -> None:
        super().__init__(placeholderText="Optional: Mia, Dad, Gran", maxLength=2000)
        self.shell = shell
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

    def has(self, name: str) -> bool:
        return name_key(name) in map(name_key, self.names)

    def drop(self, name: str) -> None:
        self.setText(", ".join(each for each in self.names if name_key(each) != name_key(name)))


class PeoplePicker(QWidget):
    """A button for each known person, which puts them on the team or takes them off."""

    added = Signal(object)  # with the `Person`

    def __init__(self, edit: PeopleEdit) -> None:
        super().__init__()
        self._edit = edit
        self._people: list[Person] = []
        self.buttons: dict[str, Button] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(4)
        for column in range(_ACROSS):
            self._grid.setColumnStretch(column, 1)
        edit.textChanged.connect(self._tick)

    def showEvent(self, event: QShowEvent) -> None:
        self._fill()

    def _fill(self) -> None:
        people = [person for person in profiles(self._edit.shell) if "," not in person.name]
        if people == self._people:
            return
        self._people, self.buttons = people, {}
        clear(self._grid)
        shown = people if len(people) <= _MOST_BUTTONS else people[: _MOST_BUTTONS - 1]
        for person in shown:
            button = self.buttons[person.name] = Button(
                shortened(person.name, 10),
                partial(self._toggle, person),
                tip=f"{person.name} plays for this team",
            )
            button.setAccessibleName(person.name)
            button.setIcon(token_icon(AWAY, COLOURS[colour_of(person)]))
            button.setCheckable(True)
        more = [self._more(people[len(shown) :])] if len(shown) < len(people) else []
        before: QWidget = self._edit
        for place, button in enumerate([*self.buttons.values(), *more]):
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self._grid.addWidget(button, *divmod(place, _ACROSS))
            button.show()
            QWidget.setTabOrder(before, button)
            before = button
        self._tick()

    def _more(self, people: list[Person]) -> Button:
        button = Button("More")
        button.setProperty("hasMenu", True)
        menu = QMenu(button)
        for person in sorted(people, key=lambda person: name_key(person.name)):
            icon = token_icon(AWAY, COLOURS[colour_of(person)])
            action = menu.addAction(icon, literal(person.name))
            action.triggered.connect(lambda _=False, person=person: self._toggle(person))
        button.setMenu(menu)
        return button

    def _toggle(self, person: Person) -> None:
        if self._edit.has(person.name):
            self._edit.drop(person.name)
        else:
            self._edit.setText(", ".join((*self._edit.names, person.name)))
            self.added.emit(person)

    def _tick(self) -> None:
        for name, button in self.buttons.items():
            button.setChecked(self._edit.has(name))
