"""The first screen. It is painted before the saves are opened."""

from functools import partial
from typing import TYPE_CHECKING, Final

from PySide6.QtWidgets import QGridLayout

from engine.errors import SandlotError
from saves.location import saves_exist
from ui.kit import dialogs
from ui.kit.lettering import CENTRE
from ui.kit.widgets import Button, column, label, panel, row
from ui.screens.announcer_offer import AnnouncerOffer
from ui.screens.box_lid import BoxLid
from ui.screens.shell import Screen, Shell
from ui.table.listing import Listings

if TYPE_CHECKING:
    from ui.screens.resuming import Resumable

NEW_GAME: Final = "ui.screens.new_game:NewGameScreen"
SAVED_GAMES: Final = "ui.screens.saved_games:SavedGamesScreen"
RECORD_BOOK: Final = "ui.screens.record_book.screen:RecordBookScreen"
COMPETITIONS: Final = "ui.screens.competitions.lobby:LobbyScreen"
SETTINGS: Final = "ui.screens.settings:SettingsScreen"


def home_entries(listings: Listings) -> dict[str, str]:
    """The screens that home leads to, by the words on their buttons."""
    entries = {
        "Cups and leagues": COMPETITIONS,
        "Saved games": SAVED_GAMES,
        "Record book": RECORD_BOOK,
    }
    for listing in listings.values():
        entries |= listing.home_entries
    return entries | {"Settings": SETTINGS}


class HomeScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.setAccessibleName("Home")
        self._latest: Resumable | None = None
        self.new_game = Button("New game", partial(self._enter, NEW_GAME), primary=True, big=True)
        self.new_game.setMinimumHeight(76)
        self.resume = Button("Continue", self._resume, big=True)
        self.resume.setMinimumHeight(60)
        self.resume.setEnabled(saves_exist())
        self.latest = label(role="faded", wrap=True)
        self.latest.setAlignment(CENTRE)
        self.latest.setFixedHeight(4 * self.latest.fontMetrics().lineSpacing())
        rooms = QGridLayout()
        rooms.setSpacing(8)
        for place, (name, screen) in enumerate(home_entries(shell.listings).items()):
            button = Button(name, partial(self._enter, screen))
            button.setMinimumHeight(46)
            rooms.addWidget(button, *divmod(place, 2))
        menu = panel(
            column(None, self.new_game, self.resume, self.latest, rooms, None, spacing=12), 22
        )
        menu.setMinimumWidth(360)
        layout = row((BoxLid(), 7), (menu, 3), spacing=16)
        layout = column((layout, 1), AnnouncerOffer(shell.settings), spacing=12)
        layout.setContentsMargins(20, 20, 20, 20)
        self.setLayout(layout)

    def entered(self) -> None:
        self.new_game.setFocus()
        self.shell.after_painting(self._find_latest)
        if self.shell.settings.now.announcer:
            self.shell.after_painting(self._start_voice)

    def _start_voice(self) -> None:
        """It takes seconds, and should be ready for the first pitch."""
        from ui.sound.voice import voice

        voice().start()

    def _find_latest(self) -> None:
        from ui.screens.resuming import find_latest

        try:
            self._latest = find_latest(self.shell) if saves_exist() else None
            words = self._latest.words if self._latest else "Every game saves itself as you play."
        except SandlotError as error:
            self._latest, words = None, str(error)
        self.resume.setEnabled(self._latest is not None)
        self.latest.setText(words)

    def _resume(self) -> None:
        self._find_latest()
        if self._latest is not None:
            with dialogs.reporting(self):
                self._latest.resume()

    def _enter(self, screen: str) -> None:
        with dialogs.reporting(self):
            self.shell.enter(screen)
