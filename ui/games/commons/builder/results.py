"""The table of cards that a search has found. Only the rows on show are ever made."""

from functools import lru_cache
from typing import Final

from PySide6.QtCore import QAbstractTableModel, QObject, Qt, Signal
from PySide6.QtGui import QFontMetrics, QResizeEvent

from engine.games.commons.cards import BatterCard
from engine.games.commons.collection.binder import Entry, printed_year
from engine.games.commons.collection.ratings import Kind
from engine.games.commons.collection.rows import stat_cells
from engine.games.commons.collection.search import Found, Query
from ui.kit.lettering import CENTRE, LEFT
from ui.kit.tables import ROOT, Index, TableView

# Each column's heading, the figure that it sorts by, and about the widest thing that it holds.
COLUMNS: Final = {
    "Player": ("name", "Ken Griffey 1989–10"),
    "Card": ("season", "0000"),
    "Plays": ("season", "0000"),
    "Team": ("team", "Cincinnati Reds"),
    "Hand": ("hand", ""),
    "Rank": ("rank", ""),
    "AB": ("at_bats", "000"),
    "AVG": ("average", "1.000"),
    "2B": ("doubles", "00"),
    "3B": ("triples", "00"),
    "HR": ("homers", "00"),
    "SB": ("steals", "000"),
    "ERA": ("era", "00.00"),
    "IP": ("innings", "000.0"),
    "BB": ("walks", "000"),
}
_WORDS: Final = ("Player", "Team")
# These give way in turn in a narrow window. The card view still shows them.
_SPARED: Final = ("3B", "2B", "Plays", "SB", "AB", "BB", "Hand", "HR")
_PADDING: Final = 14
_FIGURES: Final[dict[Kind | None, str]] = {
    None: "AVG HR ERA",
    "batter": "AB AVG 2B 3B HR SB",
    "pitcher": "ERA IP BB",
}
_DISPLAY: Final = Qt.ItemDataRole.DisplayRole.value
_ALIGNMENT: Final = Qt.ItemDataRole.TextAlignmentRole.value


def entry_cells(entry: Entry) -> dict[str, str]:
    card = entry.card
    return {
        "Player": card.name,
        "Card": str(printed_year(entry) or ""),
        "Plays": str(card.season or ""),
        "Team": card.team,
        "Hand": card.bats if isinstance(card, BatterCard) else card.throws,
        "Rank": str(card.rank),
        **stat_cells(entry.stats),
    }


@lru_cache(maxsize=200)
def _found_cells(found: Found, place: int) -> dict[str, str]:
    cells = entry_cells(found[place])
    if found.has_namesake(place):
        person = found.season(place).person
        cells["Player"] += f" {person.first_year}–{person.last_year % 100:02}"
    return cells


class Results(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.found: Found | None = None
        self.sorted_by = ""
        self.headings: list[str] = []
        self.titles: list[str] = []  # the headings, with an arrow on the one that sets the order

    def show_found(self, found: Found, query: Query) -> None:
        self.beginResetModel()
        _found_cells.cache_clear()
        self.found, self.headings = found, [*list(COLUMNS)[:6], *_FIGURES[query.kind].split()]
        self.sorted_by = next((h for h in self.headings if COLUMNS[h][0] == query.sort), "")
        arrow = "↓" if query.descending else "↑"
        self.titles = [heading + arrow * (heading == self.sorted_by) for heading in self.headings]
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.found or ())

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.headings)

    def data(self, index: Index, role: int = _DISPLAY) -> object:
        if role == _DISPLAY:
            return _found_cells(self.found, index.row()).get(self.headings[index.column()], "")
        return self._alignment(index.column()) if role == _ALIGNMENT else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> object:
        if orientation != Qt.Orientation.Horizontal:
            return None
        if role == _DISPLAY:
            return self.titles[section]
        return self._alignment(section) if role == _ALIGNMENT else None

    def _alignment(self, column: int) -> object:
        return LEFT if self.headings[column] in _WORDS else CENTRE


class ResultsTable(TableView):
    typed = Signal(str)

    def __init__(self) -> None:
        super().__init__("Cards found")
        self.results = Results(self)
        self.setModel(self.results)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.horizontalHeader().setMinimumSectionSize(1)

    def show_found(self, found: Found, query: Query) -> None:
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 7)
        self.results.show_found(found, query)
        self._fit_columns()

    def keyboardSearch(self, search: str) -> None:
        """Qt's own would make every card in the library, looking for the letter."""
        self.typed.emit(search)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.results.headings:
            self._fit_columns()

    def _fit_columns(self) -> None:
        heavy, results, room = self.font(), self.results, self.viewport().width()
        heavy.setBold(True)
        measure = QFontMetrics(heavy).horizontalAdvance
        widths = {
            heading: max(measure(title), measure(COLUMNS[heading][1])) + _PADDING
            for heading, title in zip(results.headings, results.titles, strict=True)
        }
        for heading in _SPARED:
            if sum(widths.values()) > room and heading != results.sorted_by:
                widths.pop(heading, None)
        spare = room - sum(widths.values())
        widths["Player"] += spare // 4
        widths["Team"] += spare - spare // 4
        for place, heading in enumerate(results.headings):
            self.setColumnHidden(place, heading not in widths)
            if heading in widths:
                self.setColumnWidth(place, widths[heading])
