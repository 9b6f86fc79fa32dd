"""A deck's cards in playing order, to be dragged or keyed into another."""

from typing import Final

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QDropEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyle, QTabWidget, QTreeWidget, QTreeWidgetItem

from engine.games.commons.collection.editable_deck import EditableDeck, Entry
from ui.art.lettering import CENTRE, LEFT
from ui.games.commons.builder.results import entry_cells
from ui.kit.theme import theme

Role = Qt.ItemDataRole
_HEADINGS: Final = ("#", "Player", "Card", "Hand", "Rank")
_FAR: Final = 10_000
_STEPS: Final[dict[int, int]] = {
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_Home: -_FAR,
    Qt.Key.Key_End: _FAR,
}


class EntryList(QTreeWidget):
    """The batters or the pitchers. It only asks for changes, by places in the whole deck."""

    moved = Signal(int, int)
    removed = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.places = range(0)
        self._empty = (
            f"No {name.lower()} yet.\nFind one in the library and press Enter, or type one in."
        )
        self.setAccessibleName(f"{name}, in playing order")
        self.setAccessibleDescription("Control with an arrow moves a card, and Delete removes it.")
        self.setHeaderLabels(_HEADINGS)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAlternatingRowColors(True)
        self.setAllColumnsShowFocus(True)
        self.setDragDropMode(QTreeWidget.DragDropMode.DragDrop)
        self.setStyleSheet(
            "QTreeView::item { padding: 2px 0; } QHeaderView::section { padding: 4px 3px; }"
        )
        self.header().setStretchLastSection(False)
        self.header().setMinimumSectionSize(1)
        self.header().setSectionsMovable(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)

    @property
    def picked(self) -> int | None:
        row = self.currentIndex().row()
        return self.places[row] if 0 <= row < len(self.places) else None

    def show_cards(self, editable: EditableDeck, places: range) -> None:
        self.places, entries = places, editable.entries
        repeated = {card.name.casefold() for card in editable.deck.duplicates()}
        warning = {
            Role.ForegroundRole: QColor(theme().warning),
            Role.DecorationRole: self.style().standardIcon(
                QStyle.StandardPixmap.SP_MessageBoxCritical
            ),
            Role.ToolTipRole: "A duplicate",
            Role.AccessibleDescriptionRole: "A duplicate",
        }
        self.blockSignals(True)
        while self.topLevelItemCount() > len(places):
            self.takeTopLevelItem(len(places))
        for row, place in enumerate(places):
            # Rows are used again, so that the list stays scrolled where it was.
            item = self.topLevelItem(row) or QTreeWidgetItem(self)
            item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsDropEnabled)
            cells = {"#": str(row + 1), **entry_cells(entries[place])}
            twice = cells["Player"].casefold() in repeated
            for column, heading in enumerate(_HEADINGS):
                item.setText(column, cells[heading])
                item.setTextAlignment(column, LEFT if column == 1 else CENTRE)
            for role, value in warning.items():
                item.setData(1, role, value if twice else None)
        self.blockSignals(False)

    def shift(self, steps: int) -> None:
        if (place := self.picked) is not None:
            self.moved.emit(place, min(max(place + steps, self.places[0]), self.places[-1]))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        cramped = self.width() < 38 * self.fontMetrics().horizontalAdvance("0")
        self.setColumnHidden(_HEADINGS.index("Hand"), cramped)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.places:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(theme().faded))
                box = self.viewport().rect().adjusted(20, 0, -20, 0)
                painter.drawText(box, CENTRE | Qt.TextFlag.TextWordWrap, self._empty)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier and event.key() in _STEPS:
            self.shift(_STEPS[event.key()])
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.removed.emit()
        else:
            super().keyPressEvent(event)

    def dropEvent(self, event: QDropEvent) -> None:
        point = event.position().toPoint()
        under, start = self.indexAt(point), self.currentIndex().row()
        gap = len(self.places)
        if under.isValid():
            gap = under.row() + (point.y() > self.visualRect(under).center().y())
        # The deck makes the move; had the drop been taken, Qt would make it as well.
        event.setDropAction(Qt.DropAction.IgnoreAction)
        self.stopAutoScroll()
        self.setState(QTreeWidget.State.NoState)
        self.viewport().update()
        self.shift(gap - (gap > start) - start)


class DeckOrder(QTabWidget):
    """A deck's batters and pitchers, on a tab each."""

    looked_at = Signal(object)  # an entry, or None

    def __init__(self) -> None:
        super().__init__()
        self._editable = EditableDeck()
        self.lists = EntryList("Batters"), EntryList("Pitchers")
        self.tabBar().setAccessibleName("Batters or pitchers")
        for cards, name in zip(self.lists, ("Batters", "Pitchers"), strict=True):
            self.addTab(cards, name)
            cards.currentItemChanged.connect(self._look)
            cards.clicked.connect(self._look)
        self.currentChanged.connect(self._look)

    @property
    def showing(self) -> EntryList:
        return self.lists[self.currentIndex()]

    @property
    def entry(self) -> Entry | None:
        place = self.showing.picked
        return None if place is None else self._editable.entries[place]

    def show_deck(self, editable: EditableDeck, pick: int | None = None) -> None:
        self._editable, split = editable, len(editable.batters)
        groups = range(split), range(split, len(editable.entries))
        for cards, places in zip(self.lists, groups, strict=True):
            cards.show_cards(editable, places)
        for cards in self.lists:
            if pick is not None and pick in cards.places:
                self.setCurrentWidget(cards)
                cards.setCurrentIndex(cards.model().index(pick - cards.places[0], 0))
        self._look()

    def _look(self) -> None:
        self.looked_at.emit(self.entry)
