"""Finding a card in the library, as fast as its name is typed."""

import re
from typing import Final

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QApplication, QCheckBox, QLineEdit, QWidget

from engine.core.names import isolated
from engine.core.words import many
from engine.games.commons.collection.editable_deck import Entry, season_played
from engine.games.commons.collection.search import (
    Franchise,
    Query,
    close_library,
    franchises,
    name_and_year,
    search,
    search_as_printed,
)
from engine.games.commons.shoebox.box import PULL_ORDER, Shoebox
from engine.library.identify import identify
from engine.library.names import name_key
from ui.games.commons.builder.filters import Filters, NumberEdit
from ui.games.commons.builder.results import COLUMNS, Found, ResultsTable
from ui.kit.widgets import Button, chooser, column, label, line_edit, row, typed_name
from ui.threads import Job

_YEAR: Final = "[0-9]{0,4}"
_NUMBER: Final = re.compile(r"#(\S*)")
_COPIES: Final = re.compile(r"(?<!\S)[x×]([0-9]{1,4})\b", re.IGNORECASE)
_LIST_KEYS: Final = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


def open_library(_: object) -> tuple[Franchise, ...]:
    """Work for a `Job`: everything that the first keystroke would otherwise wait for."""
    search(Query())
    identify("Nick Clemente", 1962)  # a near miss tries every index of names, and so builds them
    return franchises()


def club_name(club: Franchise) -> str:
    return f"{club.name}, {club.first_year}–{club.last_year}"


class CardFinder(QWidget):
    """A search box and filters, over the cards that match them."""

    looked_at = Signal(object)  # an entry, or None
    chosen = Signal(object)

    def __init__(self, *tools: QWidget) -> None:
        super().__init__()
        self.ready = False
        self.careful = False  # Enter never takes the first of several cards unasked
        self._box: Shoebox | None = None  # to search in place of the library
        self._unsure = False
        self.text = line_edit("Find a player", hint="Find a player, such as ruth 1921", clears=True)
        self.year = NumberEdit("Year printed on the card", "Card year", _YEAR)
        self.reprint = QCheckBox("Reprint")
        self.original = NumberEdit("Year printed on the original card", "Original's year", _YEAR)
        self.original.hide()
        self.typing = row((self.text, 1), self.year, self.reprint, self.original, spacing=6)
        kinds = [("All cards", None), ("Batters", "batter"), ("Pitchers", "pitcher")]
        self.kind = chooser("Batters or pitchers", kinds)
        self.club = chooser("Team", [("Any team", None)])
        hands = [("Any hand", None), ("Left", "L"), ("Right", "R"), ("Both", "B")]
        self.hand = chooser("Hand", hands)
        for box in (self.kind, self.club, self.hand):
            box.setMinimumContentsLength(5)
        self.filters = Filters(self)
        self.more = Button("Filter, sort…", self.filters.open)
        self.table = ResultsTable()
        self.status = label("Opening the library…", "strong", wrap=True)
        self.add = Button("Add to deck", self._take, primary=True, tip="Or press Enter")
        self.add.setEnabled(False)
        self.setLayout(
            column(
                self.typing,
                row((self.kind, 2), (self.club, 3), (self.hand, 2), self.more, spacing=6),
                (self.table, 1),
                row((self.status, 1), *tools, self.add, spacing=6),
                spacing=6,
            )
        )
        self._connect()

    @property
    def entry(self) -> Entry | None:
        if not self.table.found or self.table.picked is None:
            return None
        printed, original = self._years() if self.reprint.isChecked() else (None, None)
        entry = self.table.found[self.table.picked]
        if self._box is None and (number := _NUMBER.search(self.text.text())):
            entry = replace(entry, number=typed_name(number[1]))
        return replace(entry, reprinted=printed) if original and original != printed else entry

    @property
    def copies(self) -> int:
        """As typed after the name, such as x3."""
        typed = _COPIES.search(self.text.text())
        return max(int(typed[1]), 1) if typed else 1

    def search_in(self, box: Shoebox | None) -> None:
        self._box = box
        self.reprint.setChecked(False)
        self.reprint.setVisible(box is None)
        self._search()

    def ready_for_next(self) -> None:
        self.text.setFocus()
        self.text.selectAll()

    def watch(self, edit: QLineEdit) -> None:
        """Enter, the arrows and Undo work from this box too."""
        edit.returnPressed.connect(self._choose)
        edit.installEventFilter(self)

    def showEvent(self, event: QShowEvent) -> None:
        # Only once the screen is up, or the two would take turns and it would come late.
        QTimer.singleShot(30, self, self._open)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous() and self.window().isVisible():  # to leave room for a game
            close_library()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrows move through the cards, so a hand need never leave the search box."""
        if not isinstance(event, QKeyEvent):
            return False
        if event.matches(QKeySequence.StandardKey.Undo):
            # With nothing typed since the last card was added, Undo is left to take that back.
            return isinstance(watched, QLineEdit) and not watched.isModified()
        if event.key() not in _LIST_KEYS:
            return False
        self._unsure = False
        return QApplication.sendEvent(self.table, event)

    def _connect(self) -> None:
        for edit in (self.text, self.year, self.original):
            edit.textChanged.connect(self._search)
            self.watch(edit)
        for box in (self.kind, self.club, self.hand):
            box.currentIndexChanged.connect(self._search)
        self.reprint.toggled.connect(self.original.setVisible)
        self.reprint.toggled.connect(self._search)
        self.filters.changed.connect(self._search)
        self.table.horizontalHeader().sectionClicked.connect(self._sort)
        self.table.typed.connect(self._type)
        self.table.selectionModel().selectionChanged.connect(self._look)
        self.table.clicked.connect(self._look)
        self.table.activated.connect(self._take)

    def _open(self) -> None:
        if self.isVisible():  # it shows for a moment when one screen over it replaces another
            Job(self, open_library, self._opened)

    def _opened(self, clubs: tuple[Franchise, ...]) -> None:
        if self.ready:
            return
        for club in clubs:
            self.club.addItem(club_name(club), club.id)
        self.club.view().setMinimumWidth(340)
        self.ready = True
        self._search()

    def _typed(self) -> str:
        return _COPIES.sub("", _NUMBER.sub("", self.text.text()))

    def _years(self) -> tuple[int | None, int | None]:
        """On the card, and on its original if it is a reprint. Either box takes the first."""
        name, printed = name_and_year(self._typed())
        printed = printed or name_and_year(f"{name} {self.year.text()}")[1]
        original = self.original.text() if self.reprint.isChecked() else ""
        return printed, int(original) if len(original) == 4 else None

    def _search(self) -> None:
        if not self.ready:
            return
        printed, original = self._years() if self._box is None else (None, None)
        name, limits = re.sub(r"\b[0-9]+\b", "", self._typed()), self.filters.limits
        query = Query(
            f"{original or printed or ''} {name}",
            self.kind.currentData(),
            self.club.currentData(),
            self.hand.currentData(),
            limits,
            self.filters.order.currentData(),
            self.filters.descending.isChecked(),
        )
        found, guessed = self._found(query, name, original or printed)
        self._unsure = guessed or (self.careful and not _first_is_plainly_meant(found, name))
        self.table.show_found(found, query)
        self.more.setText(f"Filters on: {len(limits)}…" if limits else "Filter, sort…")
        doubt = self._doubt()
        news = f"{_season_words(found, printed, original)} {self._count_words(found, guessed)}"
        self.status.setText(doubt or news.strip())
        self.add.setEnabled(bool(found) and not doubt)
        if found:
            self.table.setCurrentIndex(self.table.model().index(0, 0))
        else:
            self._look()

    def _count_words(self, found: Found, guessed: bool) -> str:
        if not found:
            return "No card matches." if self._box is None else "No card in the shoebox matches."
        if guessed:
            return "Nobody has that name. Is it one of these?"
        return f"{many(len(found), 'card')}."

    def _found(self, query: Query, name: str, printed: int | None) -> tuple[Found, bool]:
        """The cards, and whether they are only a guess at a name that nobody has."""
        if self._box is not None:
            text = f"{self.text.text()} {self.year.text()}"
            return self._box.search(query._replace(text=text)), False
        query = query._replace(sort="name") if query.sort == PULL_ORDER else query
        if (found := search(query)) or not printed:
            return found, False
        found, certain = search_as_printed(query, name, printed)
        return found, not certain

    def _doubt(self) -> str:
        """What keeps a reprint from being added."""
        printed, original = self._years()
        if not self.reprint.isChecked():
            return ""
        if not (printed and original):
            return "Give the reprint's year and the original's."
        return "The original must be the older card." if original > printed else ""

    def _type(self, letters: str) -> None:
        self.text.setFocus()
        self.text.setText(letters)

    def _sort(self, place: int) -> None:
        self.filters.sort_by(COLUMNS[self.table.headings[place]][0])

    def _look(self) -> None:
        self.looked_at.emit(self.entry)

    def _choose(self) -> None:
        if self._unsure and self.add.isEnabled() and (entry := self.entry):
            self._unsure = False
            self.status.setText(f"{isolated(entry.card.name)}? Enter says yes; Down picks another.")
        else:
            self._take()

    def _take(self) -> None:
        if self.add.isEnabled() and (entry := self.entry):
            if self.reprint.isChecked():  # the next card is most likely an ordinary one
                self.reprint.setChecked(False)
                self.original.clear()
                self.year.clear()
            for box in (self.text, self.year):
                box.setModified(False)
            self.chosen.emit(entry)
            if not self.table.hasFocus():
                self.ready_for_next()


def _first_is_plainly_meant(found: Found, name: str) -> bool:
    """It is the only card, or the only one near the top with exactly that name."""
    exact = [n for n in range(min(len(found), 9)) if name_key(found[n].card.name) == name_key(name)]
    return len(found) == 1 or exact == [0]


def _season_words(found: Found, printed: int | None, original: int | None) -> str:
    """Which season is played by a card with that year printed on it."""
    if not printed:
        return ""
    if found and found[0].card.season == printed:
        return f"A {printed} rookie card has no earlier season, so it plays {printed}."
    kind = "reprint" if original else "card"
    return f"A {printed} {kind} plays {season_played(printed, original)}."
