"""Looking through a pool of cards, and choosing one."""

from collections.abc import Callable, Collection
from typing import Final

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from engine.core.words import many
from engine.games.draft.cards.card import SPOT_NAMES, Card
from engine.games.draft.cards.pool import Pool, PoolName, pool_named
from engine.games.draft.cards.search import ORDERS, Search
from ui.games.draft.card_art import CardView
from ui.games.draft.pool_list import COLUMNS, PoolList
from ui.kit.widgets import Button, chooser, column, holder, label, line_edit, row
from ui.threads import Job

POOLS: Final = (("The pool of 1,430 seasons", "default"), ("Everyone, 1901 to 2025", "everyone"))
_SPOTS: Final = (
    ("All players", ""),
    ("Hitters", "hitter"),
    ("Pitchers", "pitcher"),
    *((name.capitalize(), spot) for spot, name in SPOT_NAMES.items() if spot != "DH"),
)
_DECADES: Final = (("All years", 0), *((f"{year}s", year) for year in range(1900, 2030, 10)))
# The orders that clicking a column's heading goes through.
_SORTS: Final = {
    "Player": ("Surname",),
    "Year": ("Newest", "Oldest"),
    "Runs+": ("Best first", "Best value"),
    "Price": ("Cheapest", "Dearest"),
}
_AT_ONCE: Final = 5000  # a larger pool is searched in the background


class PoolBrowser(QWidget):
    """`chosen` is sent for a card that nothing blocks, by the button, Enter or a double click."""

    chosen = Signal(object)
    loaded = Signal()

    def __init__(self, action: str = "Draft", pool: PoolName = "default") -> None:
        super().__init__()
        self.pool: Pool | None = None
        self.cards: list[Card] = []  # those listed, which are the last search's while `_searching`
        self._why_not: Callable[[Card], str] = lambda card: ""
        self._affordable: Callable[[Card], bool] = lambda card: True
        self._open = True
        self._gone: Collection[str] = ()
        # Of the jobs. Were it this widget, the two would keep each other and the pool alive.
        self._owner = QObject(self)
        self._loading: Job[Pool] | None = None
        self._searching: Job[list[Card]] | None = None
        self.search = line_edit("Search the players", hint="Name, year or team", clears=True)
        self.spot, self.decade = chooser("Position", _SPOTS), chooser("Decade", _DECADES)
        self.order = chooser("Sort by", ((name, name) for name in ORDERS))
        self.only_affordable = QCheckBox("Only players I can afford")
        self.count = label(role="faded")
        self.count.setMinimumWidth(1)
        self.list = PoolList()
        self.view = CardView("The picked card")
        self.reason = label(role="warning", wrap=True)
        self.button = Button(action, self._choose, primary=True)
        self._connect()
        filters = row(self.spot, self.decade, self.order, spacing=6)
        foot = row(self.only_affordable, None, self.count)
        left = column(self.search, filters, (self.list, 1), foot, spacing=6)
        right = holder(column((self.view, 1), self.reason, self.button))
        right.setMaximumWidth(380)
        self.setLayout(row((left, 2), (right, 1), spacing=10))
        self.load(pool)

    @property
    def picked(self) -> Card | None:
        return None if self.list.picked is None else self.cards[self.list.picked]

    def load(self, pool: PoolName) -> None:
        """`loaded` is sent once `self.pool` is there."""
        for job in (self._loading, self._searching):
            if job:
                job.cancel()
        self.pool = None
        self._list([])
        self.count.setText("Opening the cards…")
        self._loading = Job(self._owner, lambda _: _opened(pool), self._loaded)

    def set_rules(
        self,
        why_not: Callable[[Card], str],
        affordable: Callable[[Card], bool] | None = None,
        gone: Collection[str] = (),
    ) -> None:
        """What blocks a card, what "I can afford" keeps (else whatever is not blocked), and the
        keys of cards to leave out. `affordable` may be called from another thread."""
        self._why_not, self._gone = why_not, gone
        self._affordable = affordable or (lambda card: not why_not(card))
        self._find(keep_place=True)

    def set_open(self, is_open: bool) -> None:
        """While it is closed, cards can be looked at but not chosen."""
        self._open = is_open
        self._show_picked()

    def pick(self, card: Card) -> None:
        """Move to this card if it is listed."""
        if card in self.cards:
            self.list.selectRow(self.cards.index(card))

    def _connect(self) -> None:
        self.search.textChanged.connect(self._changed)
        self.search.returnPressed.connect(self.list.setFocus)
        for box in (self.spot, self.decade, self.order):
            box.currentIndexChanged.connect(self._changed)
        self.only_affordable.toggled.connect(self._changed)
        self.list.selectionModel().selectionChanged.connect(self._show_picked)
        self.list.activated.connect(self._choose)
        self.list.horizontalHeader().sectionClicked.connect(self._sort_by)

    def _loaded(self, pool: Pool) -> None:
        self.pool = pool
        self._find()
        self.loaded.emit()

    def _changed(self) -> None:
        """A slot of its own, or Qt would pass the signal's value as `keep_place`."""
        self._find()

    def _sort_by(self, heading: int) -> None:
        if orders := _SORTS.get(COLUMNS[heading]):
            order = orders[-1 if self.order.currentData() == orders[0] else 0]
            self.order.setCurrentIndex(self.order.findData(order))

    def _find(self, keep_place: bool = False) -> None:
        if not self.pool:
            return
        boxes = self.spot, self.decade, self.order
        search = Search(self.search.text(), *(box.currentData() for box in boxes))
        cards, gone = self.pool.cards, self._gone
        affordable = self._affordable if self.only_affordable.isChecked() else None

        def find() -> list[Card]:
            return list(filter(affordable, (c for c in search.among(cards) if c.key not in gone)))

        if self._searching:
            self._searching.cancel()
        if len(cards) <= _AT_ONCE:
            self._list(find(), keep_place)
            return
        self.count.setText("Looking…")
        self._searching = Job(
            self._owner, lambda _: find(), lambda found: self._list(found, keep_place)
        )
        self._show_picked()

    def _list(self, cards: list[Card], keep_place: bool = False) -> None:
        self._searching = None
        bar, was = self.list.verticalScrollBar(), self.picked
        place, top = (self.list.picked or 0, bar.value()) if keep_place else (0, 0)
        self.list.clearSelection()
        self.cards = cards
        self.list.show_cards(cards, self._why_not)
        bar.setValue(top)
        self.list.selectRow(min(place, len(cards) - 1))
        if was and keep_place:
            self.pick(was)
        self.count.setText(many(len(cards), "card"))
        self._show_picked()

    def _show_picked(self) -> None:
        card = self.picked
        reason = self._why_not(card) if card else ("No player matches." if self.pool else "")
        self.view.show_card(card)
        self.reason.setText(reason)
        self.reason.setVisible(bool(reason))
        can_choose = self._open and bool(card) and not (reason or self._searching)
        if self.button.hasFocus() and not can_choose:
            self.list.setFocus()
        self.button.setEnabled(can_choose)
        self.list.setAccessibleDescription(reason)

    def _choose(self) -> None:
        if self.button.isEnabled() and (card := self.picked):
            self.chosen.emit(card)


def _opened(name: PoolName) -> Pool:
    pool = pool_named(name)
    assert pool.cheapest_first  # so that this too is worked out off the window
    return pool
