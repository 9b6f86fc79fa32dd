"""Setting up a quick game of Draft League."""

from contextlib import suppress
from typing import Any, Final

from msgspec.structs import replace
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QDialog, QWidget

from engine.core.game import Game
from engine.games.draft.club import Club, DraftOptions, DraftSetup
from engine.games.draft.documents import SAVED_DRAFTS
from engine.games.draft.ready_clubs import ready_clubs
from saves.documents import DocumentStore
from saves.errors import StorageError
from ui.games.draft.card_art import runs_text
from ui.games.draft.club_editor import ClubEditor
from ui.games.draft.room.lobby import DraftLobbyScreen
from ui.kit import dialogs
from ui.kit.widgets import Button, chooser, column, row
from ui.screens.setup.form import TwoTeamForm
from ui.screens.setup.team_box import TeamBox
from ui.screens.shell import Shell

_LEASHES: Final = (("Short leash", "short"), ("Normal leash", "normal"), ("Long leash", "long"))
_FIRST_CLUBS: Final = (2, 10)  # Ruth's, and Martinez's


class ClubChooser(QObject):
    """A team's club, starter and leash. A change to its order is for this game only."""

    def __init__(self, team: TeamBox, first: int) -> None:
        super().__init__(team)
        self._team = team
        self._offered, self._clubs = list(ready_clubs()), list(ready_clubs())
        self.clubs = chooser("Club", ((_with_star(club), None) for club in self._clubs))
        self.clubs.setCurrentIndex(first)
        self.starter, self.leash = chooser("Starter", ()), chooser("Leash", _LEASHES, "normal")
        self.leash.setToolTip("Short takes 20% off the starter's limit, and long adds 25%.")
        self.edit = Button("Lineup…", self._edit, tip="See the cards, and set the batting order")
        self.clubs.currentIndexChanged.connect(self._describe)
        team.rows.addRow("Club", self.clubs)
        team.rows.addRow("Starter", self.starter)
        team.rows.addRow(row((self.leash, 1), self.edit))
        self._describe()

    @property
    def club(self) -> Club:
        starter, leash = self.starter.currentIndex() + 1, self.leash.currentData()
        return replace(self._clubs[self.clubs.currentIndex()], starter=starter, leash=leash)

    def offer(self, drafted: list[Club]) -> None:
        offered = [*drafted, *ready_clubs()]
        if offered == self._offered:
            return
        was = self._offered[self.clubs.currentIndex()]
        self._offered, self._clubs = offered, list(offered)
        self.clubs.clear()
        self.clubs.addItems([f"{club.name} (drafted)" for club in drafted])
        self.clubs.addItems([_with_star(club) for club in ready_clubs()])
        self.clubs.setCurrentIndex(offered.index(was) if was in offered else 0)
        self._describe()

    def _describe(self) -> None:
        club = self._clubs[self.clubs.currentIndex()]
        self.starter.clear()
        for card in club.starters:
            self.starter.addItem(f"{card.title} ({runs_text(card.runs_plus)})")
        self._team.suggest(club.name)

    def _edit(self) -> None:
        dialog, editor = QDialog(self._team), ClubEditor(self.club)
        dialog.setWindowTitle("Lineup")
        editor.changed.connect(self._take)
        layout = column((editor, 1), row(None, Button("Done", dialog.accept, primary=True)))
        layout.setContentsMargins(14, 12, 14, 14)
        dialog.setLayout(layout)
        dialog.resize(960, 560)
        dialogs.show(dialog)

    def _take(self, club: Club) -> None:
        was, starter = self.club, self.starter.currentIndex()
        self._clubs[self.clubs.currentIndex()] = club
        self._describe()
        if club.starters == was.starters:
            self.starter.setCurrentIndex(starter)


def _with_star(club: Club) -> str:
    return f"{club.name} ({max(club.cards, key=lambda card: card.runs_plus).surname})"


class DraftForm(TwoTeamForm):
    def __init__(self, shell: Shell, game: Game[Any]) -> None:
        super().__init__(shell, game)
        firsts = zip(self.teams, _FIRST_CLUBS, strict=True)
        self.clubs = {team: ClubChooser(team, first) for team, first in firsts}
        room = Button("Draft your own clubs…", lambda: shell.push(DraftLobbyScreen(shell)))
        self.options.addRow(row(room, None))
        self.refresh()

    def kept(self) -> dict[str, QWidget]:
        fields = super().kept()
        for n, choice in enumerate(self.clubs.values(), 1):
            fields |= {f"club_{n}": choice.clubs, f"leash_{n}": choice.leash}
        return fields

    def refresh(self) -> None:
        with suppress(StorageError):  # the ready-made clubs can still play, and the table says why
            drafts = DocumentStore(self.shell.database, SAVED_DRAFTS).bodies()
            drafted = [club for draft in drafts for club in draft.clubs]
            for clubs in self.clubs.values():
                clubs.offer(drafted)

    def setup(self, away: TeamBox, home: TeamBox) -> DraftSetup:
        return DraftSetup(
            options=DraftOptions(innings=self.innings.value()),
            away=away.dress(self.clubs[away].club),
            home=home.dress(self.clubs[home].club),
        )
