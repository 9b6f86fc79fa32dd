"""Everything that can be printed for a real table, behind one button."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QMenu, QWidget

from engine.games.commons.collection.editable_deck import EditableDeck
from ui.games.commons.printing.alignment import AlignmentPage
from ui.games.commons.printing.avery import (
    LABELS_PER_SHEET,
    MAX_OFFSET_X_MM,
    MAX_OFFSET_Y_MM,
    Offset,
)
from ui.games.commons.printing.deck_sheet import DeckSheet
from ui.games.commons.printing.gameplay import GameplayCards
from ui.games.commons.printing.inserts import Inserts
from ui.games.commons.printing.labels import Labels
from ui.games.commons.printing.summary import TurnSummary
from ui.kit import dialogs
from ui.kit.settings import Settings
from ui.kit.widgets import Button, DecimalSpinner, column, label, row, spinner
from ui.print.pages import Document, Paper
from ui.print.print_dialog import PrintDialog


def _millimetres(name: str, most: int, value: float) -> DecimalSpinner:
    box = DecimalSpinner(name)
    box.setRange(-most, most)
    box.setSingleStep(0.25)
    box.setSuffix(" mm")
    box.setValue(value)
    return box


class LabelOptions(QWidget):
    """Which labels to print, and where on the sheet."""

    def __init__(self, editable: EditableDeck, settings: Settings) -> None:
        super().__init__()
        self._editable, self._settings = editable, settings
        cards, (right, down) = max(len(editable.entries), 1), settings.now.label_offset_mm
        self.start = spinner("First unused label on the sheet", 1, LABELS_PER_SHEET, 1)
        self.first = spinner("First card to print", 1, cards, 1)
        self.last = spinner("Last card to print", 1, cards, cards)
        self.right = _millimetres("Printer offset to the right", MAX_OFFSET_X_MM, right)
        self.down = _millimetres("Printer offset downwards", MAX_OFFSET_Y_MM, down)
        self.alignment = QCheckBox("Alignment page")
        self.alignment.setToolTip("Print this on plain paper to measure your printer's offset.")
        which = label("Start at label"), self.start, None, label("Cards"), self.first, label("to")
        shift = label("Offset right (X)"), self.right, label("down (Y)"), self.down
        self.setLayout(column(row(*which, self.last), row(*shift, None, self.alignment)))
        for box in (self.right, self.down):
            box.valueChanged.connect(self._remember)

    def on_change(self, act: Callable[[], None]) -> None:
        for box in (self.start, self.first, self.last, self.right, self.down):
            box.valueChanged.connect(act)
        self.alignment.toggled.connect(act)

    def document(self, _: Paper) -> Document:
        offset = Offset(self.right.value(), self.down.value())
        if self.alignment.isChecked():
            return AlignmentPage(offset)
        first, last = sorted((self.first.value(), self.last.value()))
        wanted = self._editable.holding(self._editable.entries[first - 1 : last])
        return Labels(wanted, self.start.value(), offset)

    def _remember(self) -> None:
        self._settings.change(label_offset_mm=(self.right.value(), self.down.value()))


class PrintButton(Button):
    """A menu of all that can be printed for a deck."""

    def __init__(self, settings: Settings, editable: Callable[[], EditableDeck]) -> None:
        super().__init__("Print")
        self._settings, self._editable = settings, editable
        self.setProperty("hasMenu", True)
        menu = QMenu(self)
        menu.addAction("Card labels (Avery 5160)…", self._labels)
        menu.addAction("Label alignment page…", partial(self._labels, True))
        menu.addAction("Probability inserts…", lambda: self._show(partial(Inserts, editable())))
        menu.addAction("Probability sheet…", lambda: self._show(partial(DeckSheet, editable())))
        menu.addSeparator()
        menu.addAction("Gameplay cards…", lambda: self._show(GameplayCards))
        menu.addAction("Turn summary…", lambda: self._show(TurnSummary))
        self.setMenu(menu)

    def _show(self, make: Callable[[Paper], Document]) -> None:
        dialogs.show(PrintDialog(make, self.window(), one_sided=True))

    def _labels(self, alignment: bool = False) -> None:
        options = LabelOptions(self._editable(), self._settings)
        options.alignment.setChecked(alignment)
        dialog = PrintDialog(
            options.document, self.window(), options, (Paper.LETTER,), one_sided=True
        )
        options.on_change(dialog.refresh)
        dialogs.show(dialog)
