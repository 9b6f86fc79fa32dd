"""Setting up a quick game of Draft League."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Final

from msgspec.structs import replace
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from engine.core.game import Game
from engine.games.draft.club import Club, DraftOptions, DraftSetup
from engine.games.draft.documents import SAVED_DRAFTS
from engine.games.draft.ready_clubs import ready_clubs
from engine.games.draft.real.clubs import real_club
from engine.library.club_seasons import find_clubs
from saves.documents import DocumentStore
from saves.errors import StorageError
from ui.games.draft.card_art import runs_text
from ui.games.draft.club_editor import edit_club
from ui.games.draft.real.club_list import real_club_button
from ui.games.draft.room.lobby import DraftLobbyScreen
from ui.kit.forms import add_named_row
from ui.kit.widgets import Button, chooser, label, row
from ui.screens.setup.form import SetupForm
from ui.screens.setup.sides import PLACES, TITLES, Sides
from ui.screens.shell import Shell

_LEASHES: Final = (("Short leash", "short"), ("Normal leash", "normal"), ("Long leash", "long"))
_FIRST_CLUBS: Final = (2, 10)  # Ruth's, and Martinez's
_DRAFTS_OFFERED: Final = 5  # an earlier draft's clubs play from its own page


class ClubChooser(QObject):
    """A team's club, starter and leash. A change to its order is for this game only."""

    def __init__(self, form: SetupForm, place: int) -> None:
        super().__init__(form)
        self._form, title = form, TITLES[place]
        self._offered, self._clubs = list(ready_clubs()), list(ready_clubs())
        self._real: list[Club] = []
        self._drafted: list[Club] = []
        self.clubs = chooser(f"{title}: club", ((_with_star(club), None) for club in self._clubs))
        self.clubs.setCurrentIndex(_FIRST_CLUBS[place])
        self.starter, self.leash = chooser("Starter", ()), chooser("Leash", _LEASHES, "normal")
        self.leash.setToolTip("Short takes 20% off the starter's limit, and long adds 25%.")
        tip = "See the cards, and set the batting order"
        self.edit = Button("Lineup…", lambda: edit_club(form, self.club, self._take), tip=tip)
        self.clubs.currentIndexChanged.connect(self._describe)
        self.edit.setAccessibleName(f"{title}: lineup")
        self.order = label(role="faded", wrap=True)
        rows = form.columns[place].rows
        self.real = real_club_button(form, self.take_real, "Real…")
        self.real.setAccessibleName(f"{title}: find a real club")
        form.cards[place].rows.addRow(row((self.clubs, 1), self.real, spacing=4))
        add_named_row(rows, "Starter", self.starter, f"{title}: starter")
        add_named_row(rows, "Leash", self.leash, f"{title}: leash")
        rows.addRow(self.edit, self.order)
        self._describe()

    @property
    def club(self) -> Club:
        starter, leash = self.starter.currentIndex() + 1, self.leash.currentData()
        return replace(self._clubs[self.clubs.currentIndex()], starter=starter, leash=leash)

    def offer(self, drafted: list[Club]) -> None:
        self._drafted, offered = drafted, [*self._real, *drafted, *ready_clubs()]
        if offered == self._offered:
            return
        was = self._offered[self.clubs.currentIndex()]
        self._offered, self._clubs = offered, list(offered)
        self.clubs.clear()
        self.clubs.addItems([club.name for club in self._real])
        self.clubs.addItems([f"{club.name} (drafted)" for club in drafted])
        self.clubs.addItems([_with_star(club) for club in ready_clubs()])
        self.clubs.setCurrentIndex(offered.index(was) if was in offered else 0)
        self._describe()

    def _describe(self) -> None:
        club = self._clubs[self.clubs.currentIndex()]
        self.starter.clear()
        for card in club.starters:
            self.starter.addItem(f"{card.title} ({runs_text(card.runs_plus)})")
        batters = enumerate(zip(club.lineup, club.positions, strict=True), 1)
        self.order.setText("\n".join(f"{n}. {card.title}, {spot}" for n, (card, spot) in batters))
        self._form.show_choices()

    def take_real(self, club: Club) -> None:
        self._real.insert(0, club)
        self.offer(self._drafted)
        self.clubs.setCurrentIndex(0)

    def recall(self, name: str) -> None:
        """A real club is remembered by its name alone."""
        if name[:4].isdecimal() and self.clubs.findText(name) < 0:
            found = (season for season in find_clubs(name) if season.title == name)
            if season := next(found, None):
                self.take_real(real_club(season))

    def _take(self, club: Club) -> None:
        was, starter = self.club, self.starter.currentIndex()
        self._clubs[self.clubs.currentIndex()] = club
        self._describe()
        if club.starters == was.starters:
            self.starter.setCurrentIndex(starter)


def _with_star(club: Club) -> str:
    return f"{club.name} ({max(club.cards, key=lambda card: card.runs_plus).surname})"


class DraftForm(SetupForm):
    """Each side takes a ready-made club, a real one, or one from the latest drafts."""

    second_page = "Lineups"

    def __init__(self, shell: Shell, game: Game[Any], sides: Sides) -> None:
        super().__init__(shell, game, sides)
        self.clubs = tuple(ClubChooser(self, place) for place in PLACES)
        self.add_tool(Button("Draft clubs…", lambda: shell.push(DraftLobbyScreen(shell))))
        self.refresh()

    def kept(self) -> dict[str, QWidget]:
        fields = super().kept()
        for n, choice in enumerate(self.clubs, 1):
            fields |= {f"club_{n}": choice.clubs, f"leash_{n}": choice.leash}
        return fields

    def show_values(self, values: Mapping[str, object]) -> None:
        for n, choice in enumerate(self.clubs, 1):
            choice.recall(str(values.get(f"club_{n}", "")))
        super().show_values(values)

    def refresh(self) -> None:
        store, drafted = DocumentStore(self.shell.database, SAVED_DRAFTS), list[Club]()
        with suppress(StorageError):  # the ready-made clubs can still play, and the table says why
            for draft in store.listed(_DRAFTS_OFFERED):
                with suppress(StorageError):
                    drafted += store.load(draft.id).body.clubs
        for clubs in self.clubs:
            clubs.offer(drafted)

    def suggested_name(self, place: int) -> str:
        return self.clubs[place].club.name

    def setup(self, away: int, home: int) -> DraftSetup:
        return DraftSetup(
            options=self.chosen(DraftOptions()),
            away=self.dress(away, self.clubs[away].club),
            home=self.dress(home, self.clubs[home].club),
        )
