"""The first screen. It is painted before the saves are opened."""

from functools import partial
from typing import TYPE_CHECKING, Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtWidgets import QGridLayout

from engine.core.teams import AWAY, HOME
from engine.errors import SandlotError
from saves.location import saves_exist
from ui.kit import dialogs
from ui.kit.colours import COLOURS
from ui.kit.inks import CREAM, GREEN, paint_with
from ui.kit.lettering import CENTRE, draw_text
from ui.kit.widgets import Button, Painted, column, label, panel, row
from ui.screens.shell import Screen, Shell
from ui.table.dice import Die, paint_die
from ui.table.field import BASES, POSITIONS, SCENE, paint_park
from ui.table.listing import Listings
from ui.table.pawns import paint_pawn

if TYPE_CHECKING:
    from ui.screens.resuming import Resumable

NEW_GAME: Final = "ui.screens.new_game:NewGameScreen"
SAVED_GAMES: Final = "ui.screens.saved_games:SavedGamesScreen"
RECORD_BOOK: Final = "ui.screens.record_book.screen:RecordBookScreen"
SETTINGS: Final = "ui.screens.settings:SettingsScreen"


def home_entries(listings: Listings) -> dict[str, str]:
    """The screens that home leads to, by the words on their buttons."""
    entries = {"Saved games": SAVED_GAMES, "Record book": RECORD_BOOK}
    for listing in listings.values():
        entries |= listing.home_entries
    return entries | {"Settings": SETTINGS}


class _BoxLid(Painted):
    def draw(self, painter: QPainter) -> None:
        outline = QPainterPath()
        outline.addRoundedRect(QRectF(self.rect()), 12, 12)
        painter.setClipPath(outline)
        scale = min(self.width() / 860, self.height() / 740)
        painter.translate(self.width() / 2, self.height() / 2)
        painter.scale(scale, scale)
        painter.translate(-SCENE.center().x(), -262)
        paint_park(painter, SCENE.adjusted(-2000, -2000, 2000, 2000))
        fielders = [(place, 0.7, HOME, "blue") for place in POSITIONS.values()]
        runners = [
            (place, 1.1, AWAY, "red") for place in (BASES[0] - QPointF(34, 0), *BASES[1:4:2])
        ]
        for place, size, side, colour in fielders + runners:
            painter.save()
            painter.translate(place)
            painter.scale(size, size)
            paint_pawn(painter, side, COLOURS[colour])
            painter.restore()
        for x, y, turn, die in (
            (755, 520, -12, Die("5")),
            (845, 470, 14, Die("6")),
            (205, 500, -9, Die("CONTACT", "#2f9e55")),
        ):
            painter.save()
            painter.translate(x, y)
            painter.rotate(turn)
            paint_die(painter, die)
            painter.restore()
        sign = QRectF(250, -76, 500, 150)
        paint_with(painter, GREEN, CREAM, 5)
        painter.drawRoundedRect(sign, 22, 22)
        draw_text(painter, sign.adjusted(0, -4, 0, -34), "Sandlot", 100, CREAM, "title")
        motto = "BASEBALL FOR THE KITCHEN TABLE"
        draw_text(painter, sign.adjusted(0, 108, 0, -12), motto, 22, "#e9b23c", "bold")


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
        layout = row((_BoxLid(), 7), (menu, 3), spacing=16)
        layout.setContentsMargins(20, 20, 20, 20)
        self.setLayout(layout)

    def entered(self) -> None:
        self.new_game.setFocus()
        self.shell.after_painting(self._find_latest)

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
