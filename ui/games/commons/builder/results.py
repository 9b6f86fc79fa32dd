"""The table of cards that a search has found. Only the rows on show are ever made."""

from collections.abc import Collection, Iterable
from typing import Final

from PySide6.QtCore import Qt, Signal

from engine.games.commons.cards import BatterCard
from engine.games.commons.collection.editable_deck import Entry, printed_year
from engine.games.commons.collection.entry_rows import stat_cells
from engine.games.commons.collection.ratings import Kind
from engine.games.commons.collection.search import Query, SearchResults
from engine.games.commons.shoebox.box import PULL_ORDER, OwnedResults
from ui.kit.tables import TableView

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
    "Set": (PULL_ORDER, "Donruss 000"),
}
# These give way in turn in a narrow window. The card view still shows them.
_SPARED: Final = ("3B", "2B", "Plays", "SB", "AB", "BB", "Hand", "HR")
_FIGURES: Final[dict[Kind | None, str]] = {
    None: "AVG HR ERA",
    "batter": "AB AVG 2B 3B HR SB",
    "pitcher": "ERA IP BB",
}


Found = SearchResults | OwnedResults


def entry_cells(entry: Entry) -> dict[str, str]:
    card = entry.card
    return {
        "Player": card.name,
        "Card": str(printed_year(entry) or ""),
        "Plays": str(card.season or ""),
        "Team": card.team,
        "Hand": card.bats if isinstance(card, BatterCard) else card.throws,
        "Rank": str(card.rank),
        **{str(field): text for field, text in stat_cells(entry.stats).items()},
    }


class CardTable(TableView):
    """A long list of cards. Letters typed on it are for the search box above it."""

    typed = Signal(str)

    def __init__(self, name: str, text_columns: Collection[int]) -> None:
        super().__init__(name, text_columns)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)

    def fit(self) -> None:
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 7)
        super().fit()

    def keyboardSearch(self, search: str) -> None:
        """Qt's own would make every card in the library, looking for the letter."""
        self.typed.emit(search)


def with_arrow(headings: Iterable[str], sorted_by: str, descending: bool) -> list[str]:
    arrow = "↓" if descending else "↑"
    return [heading + arrow if heading == sorted_by else heading for heading in headings]


class ResultsTable(CardTable):
    """The cards that a search has found, with an arrow on the column that sets their order."""

    def __init__(self) -> None:
        super().__init__("Cards found", text_columns=(0, 3))
        self.found: Found | None = None
        self.headings: list[str] = []

    def show_found(self, found: Found, query: Query) -> None:
        def row_at(place: int) -> list[str]:
            cells = entry_cells(found[place])
            cells["Player"] = f"{cells['Player']} {found.career(place)}".strip()
            if isinstance(found, OwnedResults):
                cells["Set"] = f"{found[place].set_name} {found[place].number}".strip()
            return [cells.get(heading, "") for heading in headings]

        headings = [*list(COLUMNS)[:6], *_FIGURES[query.kind].split()]
        if isinstance(found, OwnedResults):
            headings[headings.index("Plays")] = "Set"
        self.found, self.headings = found, headings
        sorted_by = next((h for h in headings if COLUMNS[h][0] == query.sort), "")
        titles = with_arrow(headings, sorted_by, query.descending)
        optional = [headings.index(h) for h in _SPARED if h in headings and h != sorted_by]
        self.set_rows(titles, len(found), row_at, [[COLUMNS[h][1] for h in headings]], optional)
