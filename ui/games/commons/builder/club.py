"""Building a deck from a club and a span of years."""

from collections.abc import Callable
from random import Random

from PySide6.QtWidgets import QFormLayout, QWidget

from engine.games.commons.collection.building import club_deck
from engine.games.commons.collection.editable_deck import EditableDeck
from engine.games.commons.collection.search import Franchise
from ui.games.commons.builder.finder import club_name, open_library
from ui.kit.dialogs import Dialog
from ui.kit.widgets import Button, chooser, label, row, spinner
from ui.threads import Job


class ClubDialog(Dialog):
    """Asks for a club and its years, and builds their deck."""

    def __init__(self, parent: QWidget, done: Callable[[EditableDeck], object]) -> None:
        super().__init__(parent, "Build from a club")
        self._done = done
        self._clubs: tuple[Franchise, ...] = ()
        self.club = chooser("Club", ())
        self.club.setMinimumContentsLength(32)
        self.club.currentIndexChanged.connect(self._offer_years)
        self.first, self.last = spinner("First season", 0, 0, 0), spinner("Last season", 0, 0, 0)
        self.problem = label(role="warning", wrap=True)
        self.build = Button("Build the deck", self._build, primary=True)
        self.build.setEnabled(False)
        about = "Those who played most, in their best years, under the cap. A short span borrows "
        form = QFormLayout(self)
        form.addRow(label(f"{about}from the seasons nearest to it.", "faded", wrap=True))
        form.addRow("Club", self.club)
        form.addRow("Seasons", row((self.first, 1), label("to"), (self.last, 1)))
        form.addRow(self.problem)
        form.addRow(self.cancel_or(self.build))
        Job(self, open_library, self._opened)

    def _opened(self, clubs: tuple[Franchise, ...]) -> None:
        self._clubs = clubs
        for club in clubs:
            self.club.addItem(club_name(club), club.id)
        self.build.setEnabled(True)

    def _offer_years(self, place: int) -> None:
        club = self._clubs[place]
        for box, year in ((self.first, club.last_year - 9), (self.last, club.last_year)):
            chosen = box.value()
            box.setRange(club.first_year, club.last_year)
            box.setValue(chosen if club.first_year <= chosen <= club.last_year else year)

    def _build(self) -> None:
        span = self.club.currentData(), self.first.value(), self.last.value()
        self.build.setEnabled(False)
        Job(self, lambda _: club_deck(*span, Random()), self._built, failed=self._failed)

    def _built(self, editable: EditableDeck) -> None:
        self.accept()
        self._done(editable)

    def _failed(self, error: Exception) -> None:
        self.build.setEnabled(True)
        self.problem.setText(str(error))
