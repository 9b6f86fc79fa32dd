"""Choosing how a game's score sheet looks, and printing it."""

from contextlib import suppress
from datetime import date
from typing import Final, Protocol

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.core.teams import Side
from engine.errors import SandlotError
from engine.record_book.milestones import Past, milestones
from engine.scoring.scorecard import Scorecard
from saves.database import Database
from saves.games import GameStore, SavedGame
from saves.milestones import past_of
from ui.art.faces import Look, look_of
from ui.kit import dialogs
from ui.kit.widgets import chooser, label, row, tick_box
from ui.print.exports import file_stem
from ui.print.pages import Paper
from ui.print.print_dialog import PrintDialog
from ui.print.sheets.parts import Sheet
from ui.print.sheets.styles import SheetStyle, filled_sheet
from ui.settings import Settings

_STYLES: Final = {
    SheetStyle.SIDES: "A page for each side",
    SheetStyle.ONE_PAGE: "The whole game on one page",
    SheetStyle.CHILD: "A child’s sheet, with pictures",
}


class Stores(Protocol):
    """Where the settings and the saves are to be had."""

    settings: Settings

    @property
    def database(self) -> Database: ...


class StyleChoice(QWidget):
    """A filled sheet's style and whether it shows the rolls. Both are remembered."""

    changed = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        styles = [(words, style.value) for style, words in _STYLES.items()]
        self.styles = chooser("Style", styles, settings.now.sheet_style)
        self.rolls = tick_box("Show what was &rolled", settings.now.sheet_rolls)
        self.setLayout(row(label("Style"), (self.styles, 1), self.rolls))
        self.styles.currentIndexChanged.connect(self._remember)
        self.rolls.toggled.connect(self._remember)

    @property
    def chosen(self) -> tuple[SheetStyle, bool]:
        return SheetStyle(self.styles.currentData()), self.rolls.isChecked()

    def _remember(self) -> None:
        self._settings.change(
            sheet_style=self.styles.currentData(), sheet_rolls=self.rolls.isChecked()
        )
        self.changed.emit()


class SheetDialog(PrintDialog):
    """One game's sheet, as the game stood when this was opened."""

    def __init__(self, parent: QWidget, stores: Stores, saved: SavedGame) -> None:
        past, self._looks = None, dict[str, Look]()
        with suppress(SandlotError):  # a sheet matters most when the game could not be saved
            past = past_of(stores.database, saved)
            people = GameStore(stores.database).people(saved)
            self._looks = {name: look_of(person) for name, person in people.items()}
        self._card, self.choice = scorecard_of(saved, past), StyleChoice(stores.settings)
        super().__init__(self._make_sheet, parent, self.choice, file_stem=file_stem(saved))
        self.choice.changed.connect(self.refresh)

    def _make_sheet(self, paper: Paper) -> Sheet:
        return filled_sheet(self._card, paper, *self.choice.chosen, self._looks)


def print_sheet(parent: QWidget, stores: Stores, saved: SavedGame) -> None:
    dialogs.show(SheetDialog(parent, stores, saved))


def scorecard_of(saved: SavedGame, past: Past | None) -> Scorecard:
    match = saved.match
    card = Scorecard.of(match.timeline)
    card.day = card.day or date.today()
    card.competition = saved.occasion.title if saved.occasion else ""
    card.milestones = [each.headline for each in milestones(match, card.book, past)]
    if not match.timeline.game.seats:
        computers = {
            side: [f"the computer ({level.title()})"] for side, level in match.computers.items()
        }
        card.people = [card.people[side] or computers.get(side, ()) for side in Side]
    return card
