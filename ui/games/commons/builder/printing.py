"""Everything that can be printed for a real table, behind one button."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.errors import SandlotError
from engine.games.commons.collection.editable_deck import EditableDeck
from engine.games.commons.shoebox.pull_list import decks_pull_list
from engine.scoring.box_score import Table
from ui.games.commons.builder.label_dialog import print_labels
from ui.games.commons.printing.captions import Pile
from ui.games.commons.printing.deck_sheet import DeckSheet
from ui.games.commons.printing.gameplay import GameplayCards
from ui.games.commons.printing.inserts import Inserts
from ui.games.commons.printing.summary import TurnSummary
from ui.games.commons.stored_shoebox import StoredShoebox, with_shoebox
from ui.kit import dialogs
from ui.kit.widgets import (
    MenuButton,
    MenuEntries,
)
from ui.print.pages import Paper, Printout
from ui.print.print_dialog import PrintDialog
from ui.print.table_document import TableDocument
from ui.screens.shell import Shell


def print_pull_list(parent: QWidget, name: str, tables: Sequence[Table]) -> None:
    def make(paper: Paper) -> Printout:
        if not any(table.rows for table in tables):
            raise SandlotError("There are no cards to list.")
        return TableDocument(f"Pull list: {name}", tables, paper)

    dialogs.show(PrintDialog(make, parent.window()))


class PrintButton(MenuButton):
    """A menu of all that can be printed for a deck."""

    def __init__(self, shell: Shell, editable: Callable[[], EditableDeck]) -> None:
        entries: MenuEntries = {
            "Card labels (Avery 5160)…": partial(self._labels, False),
            "Label alignment page…": partial(self._labels, True),
            "Pull list, for finding the cards…": self._pull_list,
            "Probability inserts…": lambda: self._show(partial(Inserts, editable())),
            "Probability sheet…": lambda: self._show(partial(DeckSheet, editable())),
            "": None,
            "Gameplay cards…": lambda: self._show(GameplayCards),
            "Turn summary…": lambda: self._show(TurnSummary),
        }
        super().__init__("Print", entries)
        self._shell, self._editable = shell, editable

    def _show(self, make: Callable[[Paper], Printout]) -> None:
        dialogs.show(PrintDialog(make, self.window(), one_sided=True))

    def _labels(self, alignment: bool) -> None:
        deck = self._editable()
        show = partial(print_labels, self, self._shell.settings, Pile(deck.name, deck.entries))
        with_shoebox(self, self._shell.database, lambda stored: show(stored, alignment))

    def _pull_list(self) -> None:
        deck = self._editable()

        def show(stored: StoredShoebox) -> None:
            print_pull_list(self, deck.name, decks_pull_list([deck], stored.box))

        with_shoebox(self, self._shell.database, show)
