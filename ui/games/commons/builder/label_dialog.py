"""Choosing which labels to print, and remembering which cards have theirs."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QWidget

from engine.errors import SandlotError
from engine.games.commons.collection.editable_deck import Entry
from engine.games.commons.shoebox.items import OwnedCard, key_of, more_labels
from ui.games.commons.printing.alignment import AlignmentPage
from ui.games.commons.printing.avery import (
    LABELS_PER_SHEET,
    MAX_OFFSET_X_MM,
    MAX_OFFSET_Y_MM,
    Offset,
)
from ui.games.commons.printing.captions import Pile
from ui.games.commons.printing.labels import Labels
from ui.games.commons.stored_shoebox import StoredShoebox
from ui.kit import dialogs
from ui.kit.widgets import (
    DecimalSpinner,
    column,
    label,
    row,
    spinner,
    tick_box,
)
from ui.print.pages import Paper, Printout
from ui.print.print_dialog import PrintDialog
from ui.settings import Settings


def _millimetres(name: str, most: int, value: float) -> DecimalSpinner:
    box = DecimalSpinner(name)
    box.setRange(-most, most)
    box.setSingleStep(0.25)
    box.setSuffix(" mm")
    box.setValue(value)
    return box


class LabelOptions(QWidget):
    """Which labels to print, and where on the sheet."""

    def __init__(self, pile: Pile, unlabelled: Sequence[Entry] | None, settings: Settings) -> None:
        super().__init__()
        self._pile, self._unlabelled, self._settings = pile, unlabelled, settings
        self.labelled: dict[Printout, Sequence[Entry]] = {}  # each sheet so far, and its cards
        cards, (right, down) = max(len(pile.entries), 1), settings.now.label_offset_mm
        self.only_new = QCheckBox(f"Only those with no label yet ({len(unlabelled or ()):,})")
        self.only_new.toggled.connect(self._count_cards)
        self.start = spinner("First unused label on the sheet", 1, LABELS_PER_SHEET, 1)
        self.first = spinner("First card to print", 1, cards, 1)
        self.last = spinner("Last card to print", 1, cards, cards)
        self.right = _millimetres("Printer offset to the right", MAX_OFFSET_X_MM, right)
        self.down = _millimetres("Printer offset downwards", MAX_OFFSET_Y_MM, down)
        self.alignment = tick_box(
            "Alignment page", tip="Print this on plain paper to measure your printer's offset."
        )
        start = label("Start at label"), self.start
        span = label("Cards"), self.first, label("to"), self.last
        shift = label("Offset right (X)"), self.right, label("down (Y)"), self.down
        which = row(*start, None, self.only_new, None, *span)
        self.setLayout(column(which, row(*shift, None, self.alignment)))
        self.only_new.setVisible(unlabelled is not None)
        self.only_new.setChecked(bool(unlabelled))
        for box in (self.right, self.down):
            box.valueChanged.connect(self._remember)

    def on_change(self, act: Callable[[], None]) -> None:
        for box in (self.start, self.first, self.last, self.right, self.down):
            box.valueChanged.connect(act)
        for tick in (self.alignment, self.only_new):
            tick.toggled.connect(act)

    @property
    def _entries(self) -> Sequence[Entry]:
        return (self._unlabelled or ()) if self.only_new.isChecked() else self._pile.entries

    def document(self, _: Paper) -> Printout:
        offset = Offset(self.right.value(), self.down.value())
        if self.alignment.isChecked():
            return AlignmentPage(offset)
        if self.only_new.isChecked() and not self._unlabelled:
            raise SandlotError("Every one of these cards has its label.")
        first, last = sorted((self.first.value(), self.last.value()))
        wanted = self._pile._replace(entries=self._entries[first - 1 : last])
        self.labelled[labels := Labels(wanted, self.start.value(), offset)] = wanted.entries
        return labels

    def _count_cards(self) -> None:
        for box, value in ((self.first, 1), (self.last, len(self._entries))):
            with QSignalBlocker(box):
                box.setMaximum(max(len(self._entries), 1))
                box.setValue(value)

    def _remember(self) -> None:
        self._settings.change(label_offset_mm=(self.right.value(), self.down.value()))


def print_labels(
    parent: QWidget,
    settings: Settings,
    pile: Pile,
    stored: StoredShoebox,
    alignment: bool = False,
    marked: Callable[[], object] = lambda: None,
) -> None:
    """Afterwards it offers to mark the shoebox's cards as labelled."""
    owned = stored.box.holding(pile.entries)
    seen: Counter[OwnedCard | None] = Counter()
    unlabelled = []
    for entry, held in zip(pile.entries, owned, strict=True):
        seen[held] += 1
        has_label = seen[held] <= held.labelled if held else entry.source == "label"
        if not has_label:
            unlabelled.append(entry)
    options = LabelOptions(pile, unlabelled if any(owned) else None, settings)
    options.alignment.setChecked(alignment)
    dialog = PrintDialog(
        options.document, parent.window(), options, (Paper.LETTER,), one_sided=True
    )

    def mark(copies: Counter[str]) -> None:
        stored.change({key: more_labels(count) for key, count in copies.items()})
        marked()

    def closed() -> None:
        printed = options.labelled.get(dialog.produced, ()) if dialog.produced else ()
        cards = stored.box.holding(printed)
        if copies := Counter(key_of(c.entry) for c in cards if c and c.labelled < c.quantity):
            dialogs.ask(
                parent,
                "Did the labels come out well?",
                "The shoebox can remember that these cards have theirs, and skip them next time.",
                {"Mark them as labelled": partial(mark, copies)},
                "Not yet",
            )

    options.on_change(dialog.refresh)
    dialog.finished.connect(closed)
    dialogs.show(dialog)
