"""The first screen. It is painted before the saves are opened."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Final

from PySide6.QtCore import QEvent, QRectF, QTimer
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from engine.errors import SandlotError
from saves.location import saves_exist
from ui.art.inks import CREAM, canvas
from ui.art.lettering import CENTRE, draw_outlined
from ui.art.stamps import stamp
from ui.kit import dialogs
from ui.kit.widgets import Picture, label
from ui.screens.announcer_offer import AnnouncerOffer
from ui.screens.shell import Screen, Shell
from ui.screens.signposts import GoldSign, RedSign, RoundSign, Sign, Signpost
from ui.table.listing import HomeEntry, Listings
from ui.table.overlays.overlay import SIGN, in_pixels

if TYPE_CHECKING:
    from ui.screens.family_photo import FamilyPhoto
    from ui.screens.resuming import Resumable

NEW_GAME: Final = "ui.screens.new_game:NewGameScreen"
OUR_TEAMS: Final = "ui.screens.our_teams:OurTeamsScreen"
SAVED_GAMES: Final = "ui.screens.saved_games:SavedGamesScreen"
RECORD_BOOK: Final = "ui.screens.record_book.screen:RecordBookScreen"
COMPETITIONS: Final = "ui.screens.competitions.lobby:LobbyScreen"
PENNANT: Final = "ui.screens.competitions.pennant:PennantScreen"
BLANK_SHEETS: Final = "ui.screens.blank_sheets:BlankSheetsScreen"
REAL_BALLPLAYERS: Final = "ui.screens.real_ballplayers:RealBallplayersScreen"
PRACTICE: Final = "ui.screens.practice.screen:PracticeScreen"
SETTINGS: Final = "ui.screens.settings:SettingsScreen"
TILES: Final = (
    HomeEntry("Pennant race", "Your own season, against seven teams", "pennant", PENNANT),
    HomeEntry("Cups and leagues", "Play several games for a trophy", "trophy", COMPETITIONS),
    HomeEntry("Practice", "Lessons, puzzles and last chances", "practice", PRACTICE),
    HomeEntry("Our family", "People, teams and the record book", "teams", RECORD_BOOK),
    HomeEntry("Games and score sheets", "Saved games, and blank sheets", "sheet", SAVED_GAMES),
    HomeEntry("Real ballplayers", "Decks, drafts and real seasons", "cards", REAL_BALLPLAYERS),
)
_SETTINGS: Final = HomeEntry("Settings", "Sound, speed and text size", "settings", SETTINGS)
_WIDTH, _HEIGHT = 1320, 720  # of the units in which it is laid out


def home_entries(listings: Listings) -> dict[str, str]:
    """The screens that home leads to, at once or by way of another, by their titles."""
    further = {"Our teams": OUR_TEAMS, "Blank sheets": BLANK_SHEETS}
    entries = (*TILES, _SETTINGS, *games_entries(listings))
    return {entry.title: entry.screen for entry in entries} | further


def games_entries(listings: Listings) -> list[HomeEntry]:
    return list(dict.fromkeys(e for listing in listings.values() for e in listing.home_entries))


def _paint_title(painter: QPainter, rect: QRectF) -> None:
    with canvas(painter, rect, 520, 150):
        stamp(painter, QRectF(0, 0, 520, 150), _letter_title)


def _letter_title(painter: QPainter) -> None:
    draw_outlined(painter, QRectF(0, 0, 520, 140), "Sandlot", 126, CREAM, SIGN)


class HomeScreen(Screen):
    """The family in the park, over New game, Continue and the signs to everything else."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.setAccessibleName("Home")
        self._latest: Resumable | None = None
        self._photo: FamilyPhoto | None = None
        self._title = Picture(_paint_title, 0, 0)
        self._title.show_with()
        self.new_game = RedSign("New game", partial(self._enter, NEW_GAME))
        self.resume = GoldSign("Continue", self._resume)
        self._tiles = [Signpost(entry, partial(self._enter, entry.screen)) for entry in TILES]
        self._settings = RoundSign(_SETTINGS, partial(self._enter, SETTINGS))
        self._offer = AnnouncerOffer(shell.settings)
        self.problem = label(role="warning", wrap=True)
        self.problem.setProperty("panel", True)
        self.problem.setAlignment(CENTRE)
        buttons = self.new_game, self.resume, *self._tiles, self._settings
        for part in (self._title, *buttons, self._offer, self.problem):
            part.setParent(self)
        self.problem.hide()
        self.resume.setVisible(saves_exist())
        self._offer.follow_settings()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:  # the offer is measured once it has its font
            QTimer.singleShot(0, self, self._arrange)

    def _arrange(self) -> None:
        scale = min(self.width() / _WIDTH, self.height() / _HEIGHT)
        middle, foot = self.width() / scale / 2, self.height() / scale
        spare = foot - _HEIGHT

        def place(part: QWidget, left: float, top: float, width: float, height: float) -> None:
            part.setGeometry(in_pixels(QRectF(left, top, width, height), scale))

        def line_up(signs: Sequence[Sign], top: float) -> None:
            width, height = signs[0].units.width(), signs[0].units.height()
            for number, sign in enumerate(signs):
                place(
                    sign, middle + (number - len(signs) / 2) * (width + 6) + 3, top, width, height
                )

        place(self._title, middle - 260, 4 + spare / 4, 520, 150)
        place(self._settings, 2 * middle - 90, 10, 76, 84)
        place(self.problem, middle - 400, 170, 800, 110)
        starters = [self.new_game] if self.resume.isHidden() else [self.new_game, self.resume]
        line_up(starters, foot - 278)
        line_up(self._tiles, foot - 170)
        if self._photo:
            place(self._photo, middle - _WIDTH / 2, foot - 570, _WIDTH, 290)
        self._offer.setGeometry(10, 10, *self._offer.size_within(round((middle - 280) * scale)))

    def entered(self) -> None:
        self.new_game.setFocus()
        self.shell.after_painting(self._find_latest)
        self.shell.after_painting(self._show_family)
        if self.shell.settings.now.announcer:
            self.shell.after_painting(self._start_voice)

    def _start_voice(self) -> None:
        """It takes seconds, and should be ready for the first pitch."""
        from ui.sound.voice import voice

        voice().start()

    def _find_latest(self) -> None:
        from ui.screens.resuming import find_latest

        self._latest, problem = None, ""
        try:
            self._latest = find_latest(self.shell) if saves_exist() else None
        except SandlotError as error:
            problem = str(error)
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))
        self.resume.setAccessibleDescription(self._latest.words if self._latest else "")
        self.resume.setVisible(self._latest is not None)
        self.resume.update()
        self._arrange()

    def _show_family(self) -> None:
        from ui.screens.family_photo import MOST_IN_PHOTO, FamilyPhoto
        from ui.screens.setup.people import family_looks

        if not self._photo:
            self._photo = FamilyPhoto(self)
            self._photo.lower()
            self._photo.show()
            self._arrange()
        self._photo.show_people(family_looks(self.shell, MOST_IN_PHOTO) if saves_exist() else ())

    def _resume(self) -> None:
        self._find_latest()
        if self._latest is not None:
            with dialogs.reporting(self):
                self._latest.resume()

    def _enter(self, screen: str) -> None:
        with dialogs.reporting(self):
            self.shell.enter(screen)
