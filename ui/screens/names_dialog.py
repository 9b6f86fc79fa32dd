"""Mending a team's or a person's name during a game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QWidget

from engine.core.names import isolated
from engine.core.teams import MAX_NAME_LENGTH
from engine.errors import SandlotError
from engine.record_book.careers import Person
from engine.renaming import check_apart, people_named, renamed
from saves.database import Database
from saves.games import GameStore, SavedGame
from saves.people import PeopleStore
from ui.kit import screen_reader
from ui.kit.dialogs import Dialog
from ui.kit.widgets import Button, holder, label, line_edit, row, scrolling, typed_name
from ui.screens.setup.mending import mend_name


class NamesDialog(Dialog):
    """A field for each name in the game. A guest can also be given a place in the record book."""

    mended = Signal(object)  # with the saved game under its new names

    def __init__(self, parent: QWidget, saved: SavedGame, database: Database) -> None:
        super().__init__(parent, "Mend a name")
        self._saved, self._form = saved, QFormLayout()
        self._games, self._store = GameStore(database), PeopleStore(database)
        self.problem = label(role="warning", wrap=True)
        self._known: dict[str, Person] = {}  # by the names in the game
        self._attempt(lambda: self._known.update(self._games.people(saved)))
        self._stand_ins: set[str] = set()  # names that were somebody else's in this game alone
        self._has_mended = False
        setup = saved.match.timeline.setup
        self.teams = [
            line_edit(title, team.name, most=MAX_NAME_LENGTH)
            for title, team in (("Visiting team", setup.away), ("Home team", setup.home))
        ]
        for field in () if saved.occasion else self.teams:  # those are the competition's
            self._form.addRow(field.accessibleName(), field)
        self.counts: dict[str, QCheckBox] = {}  # for each guest
        self.people = {
            name: self._add_person(f"Person {number}", name)
            for number, name in enumerate(people_named(saved.match), 1)
        }
        self.lay_out(
            label("A person’s name changes in all of their games, teams and cups.", wrap=True),
            (scrolling(holder(self._form)), 1),
            self.problem,
            self.cancel_or(Button("Keep these names", self._keep, primary=True)),
        )
        self.resize(560, min(self._form.sizeHint().height() + 170, 520))

    def reject(self) -> None:
        """A name that was mended before a later question was declined stays mended."""
        if self._has_mended:
            self._has_mended = False
            self._attempt(lambda: self._hand_on(self._games.with_present_names(self._saved)))
        else:
            super().reject()

    def _add_person(self, title: str, name: str) -> QLineEdit:
        field = line_edit(title, name, most=MAX_NAME_LENGTH)
        if name in self._known:
            self._form.addRow(title, field)
            return field
        self.counts[name] = box = QCheckBox("In the record book")
        box.setAccessibleName(f"{title}: count this game in the record book")
        field.textEdited.connect(lambda _: self._attempt(partial(self._tick_if_known, name)))
        self._form.addRow(title, row((field, 1), box))
        return field

    def _tick_if_known(self, guest: str) -> None:
        if self._store.named([typed_name(self.people[guest].text())]):
            self.counts[guest].setChecked(True)

    def _attempt(self, act: Callable[[], object]) -> None:
        try:
            act()
        except SandlotError as error:
            self.problem.setText(str(error))
            screen_reader.tell(str(error))

    def _keep(self) -> None:
        self._attempt(self._mend_the_next)

    def _mend_the_next(self) -> None:
        """One person at a time, since each may bring a question. The game itself comes last."""
        teams = [typed_name(field.text()) for field in self.teams]
        names = {old: typed_name(field.text()) for old, field in self.people.items()}
        check_apart(list(names.values()))
        match = renamed(self._saved.match, teams, names)
        for old, person in self._known.items():
            if names[old] not in (old, person.name) and old not in self._stand_ins:
                done, only_here = partial(self._mended, old), partial(self._stand_in, old)
                other = {f"Only this game was {isolated(names[old])}’s": only_here}
                others = {} if self._saved.occasion else other
                mend_name(self, self._store, person, names[old], done, others)
                return
        ids = {old: person.id for old, person in self._known.items()} | self._saved.cast
        cast = {new: ids.get(old) for old, new in names.items()}
        counted = self._stand_ins | {old for old, box in self.counts.items() if box.isChecked()}
        for old in sorted(counted):
            cast[names[old]] = self._store.welcome([names[old]])[0].id
        mended = self._games.with_present_names(self._saved.under_names(match, cast))
        self._games.save(mended)
        self._hand_on(mended)

    def _mended(self, old: str, person: Person) -> None:
        self._known[old], self._has_mended = person, True
        self.people[old].setText(person.name)
        self._keep()

    def _stand_in(self, old: str) -> None:
        self._stand_ins.add(old)
        self._keep()

    def _hand_on(self, mended: SavedGame) -> None:
        self.accept()
        self.mended.emit(mended)
