"""One person's page: their shelf, their locker and their keepsakes."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.core.names import isolated
from engine.record_book.badges import Award, moment_of, shelves
from engine.record_book.careers import Person
from saves.competitions import CompetitionStore, CompetitionSummary
from saves.milestones import past_of
from saves.people import PeopleStore
from ui.art.faces import Look, look_of
from ui.kit import dialogs
from ui.kit.widgets import Button, Headline, column, panel, row
from ui.print.keepsakes import print_card, print_year
from ui.screens.record_book.locker import Locker
from ui.screens.record_book.person_menu import PersonMenu
from ui.screens.record_book.shelf import ShelfView, places_of
from ui.screens.replay import ReplayScreen
from ui.screens.results.ceremony import revisit
from ui.screens.shell import Screen, Shell
from ui.screens.signposts import SignGrid


class ShelfScreen(Screen):
    """It follows a person who is merged into another, and closes if they are deleted."""

    def __init__(self, shell: Shell, person: Person) -> None:
        super().__init__(shell)
        self.person, self._store = person, PeopleStore(shell.database)
        self.locker, self.shelf = Locker(shell.settings), ShelfView()
        self.caption = Headline(role="strong")
        self.edit = PersonMenu(self._store, lambda: self.person)
        stand = SignGrid()
        stand.show_signs([self.locker])
        keepsakes = (
            Button("Baseball card…", partial(self._print, print_card), tip="Your own, to cut out"),
            Button("Year’s scorebook…", partial(self._print, print_year), tip="Every game’s sheet"),
        )
        body = row((stand, 1), (panel(column((self.shelf, 1), self.caption, spacing=6), 10), 2))
        self.lay_out(person.name, body, *keepsakes, self.edit)
        self.locker.changed.connect(self._keep)
        self.shelf.watch.connect(self._watch)
        self.shelf.currentRowChanged.connect(self._describe)
        self.edit.changed.connect(self._show)
        self.edit.deleted.connect(shell.back)

    def entered(self) -> None:
        self._show(self.person)
        self.shelf.setFocus()

    def _show(self, person: Person) -> None:
        with dialogs.reporting(self):
            people, games = self._store.record_book()
            person = self.person = next((each for each in people if each.id == person.id), person)
            shelf, before = shelves(games)[person], self.shelf.currentRow()
            places = places_of(shelf, CompetitionStore(self.shell.database).won_by(person.id))
            self.heading.setText(f"{isolated(person.name)}’s shelf")
            self.setAccessibleName(self.heading.text())
            self.locker.show_look(look_of(person), shelf.badges)
            self.shelf.show_places(places)
            newest = (n for n, place in enumerate(places) if place.badge in shelf.badges[:1])
            self.shelf.setCurrentRow(before if before >= 0 else next(newest, 0))

    def _describe(self, row: int) -> None:
        if row >= 0:
            place = self.shelf.places[row]
            self.caption.setText(f"{isolated(place.title)}: {place.about}")

    def _keep(self, look: Look) -> None:
        with dialogs.reporting(self):
            self._store.change(self.person.id, colour=look.colour, face=look.face)
            self.person = self._store.named([self.person.name]).get(self.person.name, self.person)

    def _watch(self, won: Award | CompetitionSummary) -> None:
        if not isinstance(won, Award):
            revisit(self.shell, won)
            return
        with dialogs.reporting(self):
            saved = self.shell.games.load(won.game.id)
            step = moment_of(won, saved.match, past_of(self.shell.database, saved))
            self.shell.push(ReplayScreen(self.shell, saved, step))

    def _print(self, keepsake: Callable[[QWidget, Shell, Person], None]) -> None:
        with dialogs.reporting(self):
            keepsake(self, self.shell, self.person)
