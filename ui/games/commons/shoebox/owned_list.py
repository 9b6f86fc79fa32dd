"""The table of owned cards."""

from typing import Final

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent

from engine.games.commons.collection.editable_deck import printed_year
from engine.games.commons.collection.search import Query
from engine.games.commons.shoebox.box import PULL_ORDER, OwnedResults, Shoebox
from engine.games.commons.shoebox.items import OwnedCard
from ui.art.drawings import paint_drawing
from ui.games.commons.builder.results import CardTable, with_arrow
from ui.kit.theme import theme

# Each column's heading, what it sorts by, and about the widest thing that it holds.
_COLUMNS: Final = {
    "Year": (PULL_ORDER, "0000"),
    "Set": (PULL_ORDER, "Topps Traded"),
    "No.": (PULL_ORDER, "000T"),
    "Player": ("name", "Rickey Henderson"),
    "Team": ("team", "Cincinnati Reds"),
    "Rank": ("rank", ""),
    "Copies": ("quantity", ""),
    "Label": ("labelled", ""),
}
_SPARED: Final = (4, 7, 1)  # these give way in turn in a narrow window
_PICTURE: Final = 100
_COPIES_KEYS: Final = {"+": 1, "=": 1, "-": -1}


def _cells(owned: OwnedCard) -> list[str]:
    entry, card = owned.entry, owned.entry.card
    labelled = "✓" if owned.labelled == owned.quantity else str(owned.labelled or "")
    where = [str(printed_year(entry) or ""), entry.set_name, entry.number]
    return [*where, card.name, card.team, str(card.rank), str(owned.quantity), labelled]


class OwnedTable(CardTable):
    """Owned cards, in the order of whichever heading was last clicked."""

    copies_asked = Signal(int)
    removal_asked = Signal()
    resorted = Signal()

    def __init__(self) -> None:
        super().__init__("Cards in the shoebox", text_columns=(1, 3, 4))
        self.setAccessibleDescription(
            "Plus and minus change the copies, and Delete removes a card."
        )
        self.found = OwnedResults([])
        self.empty_words = ""
        self._sort, self._descending = PULL_ORDER, False
        self.horizontalHeader().sectionClicked.connect(self._sort_by)

    @property
    def owned(self) -> OwnedCard | None:
        return None if self.picked is None else self.found.owned(self.picked)

    def show_cards(self, box: Shoebox, text: str, pick: OwnedCard | None = None) -> None:
        """If `pick` is not among them, the place that was picked stays so."""
        place, scrolled = self.picked, self.verticalScrollBar().value()
        self.found = found = box.search(Query(text, sort=self._sort, descending=self._descending))
        first = next(heading for heading, (sort, _) in _COLUMNS.items() if sort == self._sort)
        header = with_arrow(_COLUMNS, first, self._descending)
        widest = [[sample for _, sample in _COLUMNS.values()]]
        self.set_rows(header, len(found), lambda n: _cells(found.owned(n)), widest, _SPARED)
        self.verticalScrollBar().setValue(scrolled)
        if pick and (at := found.place_of(pick)) is not None:
            place = at
        if place is not None and found:
            self.selectRow(min(place, len(found) - 1))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() in _COPIES_KEYS:
            self.copies_asked.emit(_COPIES_KEYS[event.text()])
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.removal_asked.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.found:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(theme().faded))
                box = self.viewport().rect().adjusted(30, 10, -30, 0)
                if box.height() > 3 * _PICTURE:
                    top = box.center().y() - _PICTURE
                    picture = QRectF(box.center().x() - _PICTURE / 2, top, _PICTURE, _PICTURE)
                    paint_drawing(painter, picture.translated(0, -10), "home/shoebox")
                    box.setTop(box.center().y())
                painter.drawText(
                    box, Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap, self.empty_words
                )

    def _sort_by(self, place: int) -> None:
        sort, _ = list(_COLUMNS.values())[place]
        turned = not self._descending if sort == self._sort else sort in ("rank", "quantity")
        self._sort, self._descending = sort, turned
        self.clearSelection()
        self.scrollToTop()
        self.resorted.emit()
