"""The first screen. It is painted before the saves are opened."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy

from engine.errors import SandlotError
from saves.location import saves_exist
from ui.art.colours import icon_of
from ui.art.drawings import paint_drawing
from ui.art.lettering import CENTRE, LEFT, draw_paragraph, draw_text
from ui.kit import dialogs
from ui.kit.theme import theme
from ui.kit.widgets import Button, column, label, panel, row
from ui.screens.announcer_offer import AnnouncerOffer
from ui.screens.box_lid import BoxLid
from ui.screens.shell import Screen, Shell
from ui.table.listing import HomeEntry, Listings

if TYPE_CHECKING:
    from ui.screens.resuming import Resumable

NEW_GAME: Final = "ui.screens.new_game:NewGameScreen"
OUR_TEAMS: Final = "ui.screens.our_teams:OurTeamsScreen"
SAVED_GAMES: Final = "ui.screens.saved_games:SavedGamesScreen"
RECORD_BOOK: Final = "ui.screens.record_book.screen:RecordBookScreen"
COMPETITIONS: Final = "ui.screens.competitions.lobby:LobbyScreen"
PENNANT: Final = "ui.screens.competitions.pennant:PennantScreen"
BLANK_SHEETS: Final = "ui.screens.blank_sheets:BlankSheetsScreen"
SETTINGS: Final = "ui.screens.settings:SettingsScreen"
_FOR_THE_FAMILY: Final = (
    HomeEntry("Pennant race", "Your team against seven of the computer’s", "pennant", PENNANT),
    HomeEntry("Cups and leagues", "Play several games for a trophy", "trophy", COMPETITIONS),
    HomeEntry("Our teams", "Names, colours and emblems to keep", "teams", OUR_TEAMS),
    HomeEntry("Record book", "Everyone’s wins, hits and medals", "book", RECORD_BOOK),
    HomeEntry("Saved games", "Finish, watch or print any game", "saved", SAVED_GAMES),
    HomeEntry("Blank sheets", "Keep score away from the computer", "sheet", BLANK_SHEETS),
)


def home_entries(listings: Listings) -> dict[str, str]:
    """The screens that home leads to, by their titles."""
    entries = (*_FOR_THE_FAMILY, *_games_entries(listings))
    return {entry.title: entry.screen for entry in entries} | {"Settings": SETTINGS}


def _games_entries(listings: Listings) -> list[HomeEntry]:
    return list(dict.fromkeys(e for listing in listings.values() for e in listing.home_entries))


class _EntryButton(Button):
    """A picture beside a title and a line that says what is there."""

    def __init__(self, entry: HomeEntry, action: Callable[[], object]) -> None:
        super().__init__("", action)
        self._entry = entry
        self.setAccessibleName(entry.title)
        self.setAccessibleDescription(entry.about)
        self.setMinimumSize(190, 50)
        self.setMaximumHeight(110)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        entry, room = self._entry, QRectF(self.rect()).adjusted(8, 4, -6, -6)
        size = min(self.font().pixelSize(), room.height() / 3.5)
        picture = QRectF(
            room.left(), room.top(), min(room.height(), room.width() / 4), room.height()
        )
        top = room.center().y() - size * 1.8
        title = QRectF(picture.right() + 8, top, room.right() - picture.right() - 8, size * 1.35)
        about = QRectF(title.left(), title.bottom(), title.width(), size * 2.3)
        with QPainter(self) as painter:
            paint_drawing(painter, picture, f"home/{entry.picture}")
            draw_text(painter, title, entry.title, size * 1.12, theme().ink, "title", LEFT)
            draw_paragraph(painter, about, entry.about, size * 0.92, theme().ink)


class HomeScreen(Screen):
    """The box lid, beside New game, Continue and everything else that there is."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.setAccessibleName("Home")
        self._latest: Resumable | None = None
        self.new_game = Button("New game", partial(self._enter, NEW_GAME), primary=True, big=True)
        self.resume = Button("Continue", self._resume, big=True)
        for button in (self.new_game, self.resume):
            button.setMinimumHeight(72)
        self.resume.setEnabled(saves_exist())
        self.latest = label(role="faded", wrap=True)
        self.latest.setAlignment(CENTRE)
        self.latest.setFixedHeight(5 * self.latest.fontMetrics().lineSpacing() // 2)
        menu = column(row((self.new_game, 3), (self.resume, 2)), self.latest, spacing=6)
        for heading, entries in (
            ("For the family", _FOR_THE_FAMILY),
            ("With real ballplayers", _games_entries(shell.listings)),
        ):
            grid = QGridLayout()
            for place, entry in enumerate(entries):
                button = _EntryButton(entry, partial(self._enter, entry.screen))
                grid.addWidget(button, *divmod(place, 2))
            menu.addWidget(label(heading, "heading"))
            menu.addLayout(grid, grid.rowCount())
        settings = Button(
            "Settings", partial(self._enter, SETTINGS), tip="Sound, speed and text size"
        )
        settings.setIcon(icon_of(partial(paint_drawing, name="home/settings")))
        menu.addLayout(row(None, settings))
        lid = column((BoxLid(), 1), AnnouncerOffer(shell.settings))
        self.setLayout(row((lid, 3), (panel(menu, 16), 2), spacing=14, margin=14))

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
