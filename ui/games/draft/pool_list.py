"""A list of cards that may be tens of thousands long. Only the rows in sight are worked out."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Final

from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QHeaderView

from engine.games.draft.cards.card import Card, money
from ui.games.draft.card_art import runs_text, spots_text
from ui.kit.lettering import CENTRE, LEFT
from ui.kit.tables import ROOT, Index, TableView
from ui.kit.theme import theme

BLOCKED: Final = "×"
COLUMNS: Final = ("Player", "Year", "Plays", "Runs+", "Price")
_WIDEST: Final = ("2000", "2B 3B SS", "+100.0", "$20.00M")
# Qt asks for seven roles a cell on every paint, and plain numbers compare far faster than enums.
_TEXT: Final = Qt.ItemDataRole.DisplayRole.value
_ALIGNMENT: Final = Qt.ItemDataRole.TextAlignmentRole.value
_INK: Final = Qt.ItemDataRole.ForegroundRole.value
_ALIGNMENTS: Final = (LEFT.value, *[CENTRE.value] * len(_WIDEST))


class _Model(QAbstractTableModel):
    cards: Sequence[Card] = ()

    def show_cards(self, cards: Sequence[Card], why_not: Callable[[Card], str]) -> None:
        @cache
        def line(place: int) -> tuple[bool, tuple[str, ...]]:
            card = cards[place]
            blocked = bool(why_not(card))
            name = f"{BLOCKED} {card.name}" if blocked else card.name
            figures = spots_text(card), runs_text(card.runs_plus), money(card.price)
            return blocked, (name, str(card.season), *figures)

        self.beginResetModel()
        self.cards, self._line, self._faded = cards, line, QColor(theme().faded)
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.cards)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(COLUMNS)

    def data(self, index: Index, role: int = _TEXT) -> object:
        if role == _TEXT:
            return self._line(index.row())[1][index.column()]
        if role == _INK and self._line(index.row())[0]:
            return self._faded
        return _ALIGNMENTS[index.column()] if role == _ALIGNMENT else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _TEXT) -> object:
        if orientation != Qt.Orientation.Horizontal:
            return None
        return {_TEXT: COLUMNS[section], _ALIGNMENT: _ALIGNMENTS[section]}.get(role)


class PoolList(TableView):
    """Its columns keep their widths as the cards change."""

    def __init__(self) -> None:
        super().__init__("Players")
        self._cards = _Model(self)
        self.setModel(self._cards)
        self.setStyleSheet("QTableView { activate-on-singleclick: 0; }")  # a click only looks
        self.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)

    def show_cards(self, cards: Sequence[Card], why_not: Callable[[Card], str]) -> None:
        self._cards.show_cards(cards, why_not)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        for column, text in enumerate(_WIDEST, 1):
            self.setColumnWidth(column, self.fontMetrics().horizontalAdvance(text) + 12)
