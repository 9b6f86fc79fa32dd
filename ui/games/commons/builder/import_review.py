"""An imported file's rows: those to mend, those left out and those that are ready."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Final, NamedTuple

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QPlainTextEdit,
    QSizePolicy,
    QStackedWidget,
    QTabBar,
    QWidget,
)

from engine.core.game import Progress
from engine.core.words import capitalised, many
from engine.games.commons.collection.card_files import CardFile
from engine.games.commons.collection.card_rows import STATISTICS, Field
from engine.games.commons.collection.file_questions import Topic
from engine.games.commons.collection.readings import Reading, Status
from engine.games.commons.collection.review import (
    BY_CHOICE,
    NO_PLAYER,
    ImportReview,
    with_likeliest,
    with_sure_suggestions,
    with_year,
)
from engine.games.commons.shoebox.importing import Counts, ImportPreview
from ui.games.commons.builder.card_editor import CardEditor
from ui.kit import dialogs
from ui.kit.tables import TableView
from ui.kit.waiting import wait_if_many
from ui.kit.widgets import Button, chooser, column, holder, label, panel, row, spinner
from ui.screens.shell import Screen, Shell
from ui.screens.unsaved import UnsavedWork

_TABS: Final = ("To mend", "Mended", "Left out", "Ready", "Notes")
TO_MEND, MENDED, LEFT_OUT, READY, NOTES = range(len(_TABS))
_STATUS: Final[dict[int, Status]] = {TO_MEND: "problem", LEFT_OUT: "skipped", READY: "card"}
_LAST_HEADING: Final = {TO_MEND: "Suggestion or problem", LEFT_OUT: "Why"}
_COUNTS: Final = (
    ("Keep the larger count of each", Counts.THE_LARGER),
    ("Use the file's counts", Counts.THE_FILES),
    ("Add the file's as further copies", Counts.THE_SUM),
)
_AT_ONCE: Final = 300  # so few rows are read again without a progress bar


class Destination(NamedTuple):
    """Where an import's cards go."""

    read: Callable[[CardFile, Progress], list[Reading]]
    take: Callable[[ImportReview, Counts], object]
    keeps_problems: bool = False
    foresee: Callable[[ImportReview, Counts], ImportPreview] = lambda _, __: ImportPreview(0)
    never_asks: tuple[Topic, ...] = ()
    unsaved: Callable[[], UnsavedWork | None] = lambda: None  # what `take` could not store


class ImportReviewScreen(Screen):
    """Every row of a file is on one of its lists, and can be corrected where it stands."""

    def __init__(
        self,
        shell: Shell,
        review: ImportReview,
        to: Destination,
        pick_columns: Callable[[], object],
    ) -> None:
        super().__init__(shell)
        self.review, self._to, self._loading = review, to, False
        self._rows: list[int] = []  # those listed, which stay put while they are mended
        self.summary = label(role="heading", wrap=True)
        self.tabs = QTabBar()
        self.tabs.setAccessibleName("Which rows")
        self.tabs.setDrawBase(False)
        self.tabs.setExpanding(False)
        self.tabs.setUsesScrollButtons(False)
        self.tabs.setElideMode(Qt.TextElideMode.ElideRight)
        for title in _TABS:
            self.tabs.addTab(title)
        self.list = TableView("Rows of the file", text_columns=(1, 3))
        self.notes = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.notes.setAccessibleName("Notes on the file")
        self._pages = QStackedWidget()
        for page in (self.list, self.notes):
            self._pages.addWidget(page)
        self.accept_sure = Button("", self._accept_sure, tip="Those marked ★")
        self.drop_strangers = Button("", self._drop_strangers, tip="Those marked ×")
        self.drop_rest = Button("", lambda: self._drop(review.having("problem")))
        self.accept_likeliest = Button(
            "", self._accept_likeliest, tip="Those marked ?, whose man or season is a guess"
        )
        in_bulk = (self.accept_sure, self.accept_likeliest, self.drop_strangers, self.drop_rest)
        for button in in_bulk:
            button.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.counts = chooser("How many copies to keep", _COUNTS)
        self._already_held = label(role="strong", wrap=True)
        self._counting = holder(column(self._already_held, self.counts, spacing=4))
        self.editor = CardEditor(strict=True)
        self.about = label(role="strong", wrap=True)
        self.leave_out = Button("Leave this row out", self._toggle)
        self.next = Button("Next problem", self._next)
        self.finish = Button("", self._finish, primary=True)
        columns = Button("Columns…", pick_columns, tip="Say which column is which")
        bulk = row(*in_bulk, None, spacing=6)
        lists = column(self.tabs, (self._pages, 1), spacing=0)
        report = column(self.summary, self._year_row(), bulk, (lists, 1), self._counting)
        self._correcting = holder(
            column(self.about, (self.editor, 1), row(self.leave_out, None, self.next))
        )
        self._rest = label("Pick a row on one of the lists to see its card.", "faded", wrap=True)
        sides = row(
            (panel(report, 12), 1), (panel(column((self._correcting, 1), self._rest), 12), 1)
        )
        self.lay_out(f"Importing {review.file.name}", sides, columns, self.finish)
        self.counts.currentIndexChanged.connect(self._refresh)
        columns.setVisible(bool(review.file.sheet.rows))
        self.editor.changed.connect(self._edited)
        self.editor.took_suggestion.connect(self._took_suggestion)
        self.list.selectionModel().selectionChanged.connect(self._open_row)
        self.tabs.currentChanged.connect(self._show_tab)
        self._show_first_tab()

    def entered(self) -> None:
        (self.list if self.review.having("problem") else self.finish).setFocus()

    @property
    def reading(self) -> Reading | None:
        place = self.list.picked if self._rows else None
        return None if place is None else self.review.readings[self._rows[place]]

    def _year_row(self) -> QWidget:
        """A file with no years is told so once."""
        first = next(iter(self.review.file.rows.values()), None)
        is_table = bool(first and first.has_any(STATISTICS))
        meanings = [("printed on the cards", False), ("the season played", True)]
        self.year = spinner("Year", 1871, 2200, self.review.file.likely_year or date.today().year)
        self.year_is = chooser("Which year it is", meanings, is_table)
        self._yearless = label(role="warning", wrap=True)
        give = Button("Give it to all", self._give_year)
        self.years = holder(column(self._yearless, row(self.year, (self.year_is, 1), give)))
        return self.years

    def _listed(self, tab: int) -> list[Reading]:
        if tab == MENDED:
            return [r for r in self.review.having("card") if r.row in self.review.corrected]
        return self.review.having(_STATUS[tab]) if tab in _STATUS else []

    def _show_first_tab(self) -> None:
        otherwise = NOTES if self.review.notes else READY
        first = next((tab for tab in (TO_MEND, MENDED, LEFT_OUT) if self._listed(tab)), otherwise)
        with QSignalBlocker(self.tabs):
            self.tabs.setCurrentIndex(first)
        self._show_tab()

    def _show_tab(self) -> None:
        tab = self.tabs.currentIndex()
        self._rows = [reading.row for reading in self._listed(tab)]
        self._pages.setCurrentWidget(self.notes if tab == NOTES else self.list)
        self._refresh()
        self._show_rows(0)
        self._open_row()

    def _show_rows(self, place: int) -> None:
        header = ["Row", Field.NAME, "Year", _LAST_HEADING.get(self.tabs.currentIndex(), "Card")]
        widest = [["00000", "Roberto Clemente", "0000", "A long sentence, that says what is wrong"]]
        scrolled, rows = self.list.verticalScrollBar().value(), self._rows
        self._loading = True
        self.list.set_rows(
            header, len(rows), lambda n: _line(self.review.readings[rows[n]]), widest
        )
        self.list.verticalScrollBar().setValue(scrolled if place else 0)
        self.list.selectRow(place)
        self._loading = False

    def _open_row(self) -> None:
        if self._loading:
            return
        reading = self.reading
        self._correcting.setVisible(bool(reading))
        self._rest.setVisible(not reading)
        if reading:
            self._loading = True
            self.editor.load(reading.cells)
            self._loading = False
            self._describe(reading)

    def _describe(self, reading: Reading) -> None:
        state = {"card": "is ready", "problem": "needs mending", "skipped": "is left out"}
        why = f": {reading.skipped}" if reading.skipped else ""
        self.editor.view.setVisible(bool(self.editor.entry))
        self.about.setText(f"Row {reading.row} {state[reading.status]}{why}.")
        self.leave_out.setText("Bring this row back" if reading.skipped else "Leave this row out")

    def _edited(self) -> None:
        if not self._loading and (reading := self.reading):
            self.review.correct(reading.row, self.editor.cells, self.editor.source)
            self._row_changed()

    def _took_suggestion(self, player_id: str) -> None:
        if (reading := self.reading) and self.review.choose_man(reading.row, player_id):
            self._row_changed()
        self._next()

    def _toggle(self) -> None:
        if (reading := self.reading) and reading.skipped:
            self.review.bring_back(reading.row)
            self._row_changed()
        elif reading:
            self.review.leave_out([reading])
            self._row_changed()
            if reading.status == "problem":
                self._next()

    def _row_changed(self) -> None:
        self._refresh()
        self._show_rows(self.list.picked or 0)
        if reading := self.reading:
            self._describe(reading)

    def _next(self) -> None:
        """The next on this list, or on the list of problems."""
        waiting = [
            n for n, r in enumerate(self._rows) if self.review.readings[r].status == "problem"
        ]
        later = [place for place in waiting if place > (self.list.picked or 0)]
        if waiting:
            self.list.selectRow((later or waiting)[0])
            self.editor.take_focus()
        elif self.review.having("problem"):
            self._show_first_tab()
        else:
            self.finish.setFocus()

    def _read_again(self, work: Callable[[Progress], dict[int, Reading]]) -> None:
        def take(readings: dict[int, Reading]) -> None:
            self.review.take(readings)
            self._show_first_tab()

        rows = len(self.review.having("problem"))
        wait_if_many(self, "Reading the cards…", rows, work, take, few=_AT_ONCE)

    def _accept_sure(self) -> None:
        self._read_again(partial(with_sure_suggestions, self.review.having("problem")))

    def _accept_likeliest(self) -> None:
        self._read_again(partial(with_likeliest, self.review.having("problem")))

    def _give_year(self) -> None:
        given = Field.SEASON if self.year_is.currentData() else Field.CARD_YEAR, self.year.value()
        self._read_again(partial(with_year, self.review.having("problem"), *given))

    def _drop_strangers(self) -> None:
        self._drop([r for r in self.review.having("problem") if r.seems_no_player], NO_PLAYER)

    def _drop(self, readings: list[Reading], why: str = BY_CHOICE) -> None:
        self.review.leave_out(readings, why)
        self._show_first_tab()

    def _refresh(self) -> None:
        problems, cards = self.review.having("problem"), self.review.having("card")
        waiting, notes = len(problems), self.review.notes
        left_out = len(self.review.readings) - waiting - len(cards)
        mended = sum(reading.row in self.review.corrected for reading in cards)
        for tab, count in enumerate((waiting, mended, left_out, len(cards), len(notes))):
            self.tabs.setTabText(tab, f"{_TABS[tab]} ({count:,})")
            self.tabs.setTabVisible(tab, bool(count) or tab == self.tabs.currentIndex())
        self.notes.setPlainText("\n\n".join(capitalised(note) for note in notes))
        copies = sum(reading.quantity for reading in cards)
        counts = {"to mend": waiting, "left out": left_out}
        rest = "".join(f", {count:,} {state}" for state, count in counts.items() if count)
        self.summary.setText(f"{many(copies, 'card')} ready{rest}")
        self._offer_bulk(problems)
        self.next.setEnabled(bool(waiting))
        if self._to.keeps_problems:
            self._show_forecast(waiting)
        else:
            self._counting.hide()
            self.finish.setText("Import the deck")
            self.finish.setEnabled(not waiting)

    def _show_forecast(self, waiting: int) -> None:
        forecast = self._to.foresee(self.review, self.counts.currentData())
        fewer = (
            f" The file has fewer of {forecast.listed_fewer:,}." if forecast.listed_fewer else ""
        )
        self._already_held.setText(f"We already have {forecast.already_held:,} of these.{fewer}")
        self._counting.setVisible(bool(forecast.already_held))
        deeds = [
            words
            for count, words in (
                (forecast.added, f"add {many(forecast.added, 'card')}"),
                (forecast.removed, f"take out {many(forecast.removed, 'card')}"),
                (waiting, f"keep {waiting:,} for later"),
            )
            if count
        ]
        self.finish.setText(capitalised(", and ".join(deeds)) or "Done: no cards to add")

    def _offer_bulk(self, problems: list[Reading]) -> None:
        sure = sum(bool(reading.sure_suggestion) for reading in problems)
        # Guesses are offered only once the sure ones are out of the way.
        guesses = 0 if sure else sum(bool(reading.likeliest_suggestion) for reading in problems)
        strangers = sum(reading.seems_no_player for reading in problems)
        rest = 0 if self._to.keeps_problems else len(problems)
        for button, count, words in (
            (self.accept_sure, sure, f"★ Accept {many(sure, 'sure suggestion')}"),
            (self.accept_likeliest, guesses, f"? Take {guesses:,} likeliest"),
            (self.drop_strangers, strangers, f"× Leave out {many(strangers, 'non-player')}"),
            (self.drop_rest, rest, "Leave out the rest"),
        ):
            button.setText(words)
            button.setVisible(bool(count))
        yearless = sum(reading.needs_year for reading in problems)
        self._yearless.setText(f"The year is missing from {many(yearless, 'row')}. Is it all one?")
        self.years.setVisible(bool(yearless))

    def unsaved_work(self) -> UnsavedWork | None:
        return self._to.unsaved()

    def _finish(self) -> None:
        with dialogs.reporting(self):
            self._to.take(self.review, self.counts.currentData())


def _line(reading: Reading) -> list[str]:
    cells, entry = reading.cells, reading.entry
    year = cells.text(Field.CARD_YEAR) or cells.text(Field.SEASON) or cells.text(Field.YEAR)
    if reading.skipped:
        said = reading.skipped
    elif entry:
        card = entry.card
        club = f" {card.season or ''} {card.team}," if card.season or card.team else ""
        said = f"✓{club} rank {card.rank}"
    elif sure := reading.sure_suggestion:
        said = f"★ {sure.label}"
    elif likeliest := reading.likeliest_suggestion:
        said = f"? {likeliest.label}"
    else:
        problem = reading.problems[0]
        mark = "× " if reading.seems_no_player else ""
        said = mark + capitalised(problem.brief or problem.message)
    name = cells.text(Field.NAME) or cells.text(Field.PLAYER_ID)
    return [str(reading.row), name[:80], year[:8], capitalised(said)]
