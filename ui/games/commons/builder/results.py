"""The table of cards that a search has found. Only the rows on show are ever made."""

from functools import lru_cache
from typing import Final

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from engine.games.commons.cards import BatterCard
from engine.games.commons.collection.binder import Entry, printed_year
from engine.games.commons.collection.ratings import Kind
from engine.games.commons.collection.rows import stat_cells
from engine.games.commons.collection.search import Found
from engine.library import library
from ui.tables import ROOT, Index

# Each column's heading, the figure that it sorts by, and its width in digits.
COLUMNS: Final = {
    "Player": ("name", 19),
    "Card": ("season", 6),
    "Plays": ("season", 6),
    "Team": ("team", 16),
    "Hand": ("hand", 6),
    "Rank": ("rank", 6),
    "AB": ("at_bats", 5),
    "AVG": ("average", 6),
    "2B": ("doubles", 4),
    "3B": ("triples", 4),
    "HR": ("homers", 4),
    "SB": ("steals", 5),
    "ERA": ("era", 6),
    "IP": ("innings", 6),
    "BB": ("walks", 5),
}
_FIGURES: Final[dict[Kind | None, str]] = {
    None: "AVG HR ERA",
    "batter": "AB AVG 2B 3B HR SB",
    "pitcher": "ERA IP BB",
}
_DISPLAY: Final = Qt.ItemDataRole.DisplayRole.value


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
    cells, person = entry_cells(found[place]), found.season(place).person
    if len(library().named(person.name)) > 1:
        cells["Player"] += f" {person.first_year}–{person.last_year % 100:02}"
    return cells


class Results(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.found: Found | None = None
        self.headings: list[str] = []

    def show_found(self, found: Found, kind: Kind | None) -> None:
        self.beginResetModel()
        _found_cells.cache_clear()
        self.found, self.headings = found, [*list(COLUMNS)[:6], *_FIGURES[kind].split()]
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.found or ())

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.headings)

    def data(self, index: Index, role: int = _DISPLAY) -> object:
        if role != _DISPLAY:
            return None
        return _found_cells(self.found, index.row()).get(self.headings[index.column()], "")

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> object:
        if role == _DISPLAY and orientation == Qt.Orientation.Horizontal:
            return self.headings[section]
        return None
