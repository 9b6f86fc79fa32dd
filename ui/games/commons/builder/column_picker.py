"""Saying which of a file's columns is which, over a preview of it."""

from collections.abc import Callable
from itertools import pairwise
from typing import Final

from PySide6.QtWidgets import QTableWidget, QTableWidgetItem, QWidget

from engine.errors import SandlotError
from engine.games.commons.collection.answers import Answers, PickedColumns, columns_key
from engine.games.commons.collection.card_files import CardFile, card_file
from engine.games.commons.collection.card_rows import CLUE_FIELDS, ROLL_FIELDS, Field
from engine.games.commons.collection.headings import (
    ALL_COLUMNS,
    NAME_COLUMNS,
    column_for,
    columns_for,
)
from engine.games.commons.collection.review import guess_columns
from engine.games.commons.collection.spreadsheets import TOP_ROWS, Spreadsheet
from ui.kit.dialogs import Dialog
from ui.kit.widgets import Button, chooser, label, row, shortened

_FIRST: Final = (
    Field.NAME,
    Field.CARD_YEAR,
    Field.SEASON,
    Field.TEAM,
    Field.SET,
    Field.NUMBER,
    Field.QUANTITY,
)
_FOR_EXPORTS: Final = (Field.SOURCE, Field.LABELLED, Field.DECK, Field.REFERENCE_ID)
_OFFERED: Final = tuple(
    dict.fromkeys(
        (
            *_FIRST,
            *(c for c in ALL_COLUMNS if c not in (*ROLL_FIELDS, *CLUE_FIELDS, *_FOR_EXPORTS)),
            *ALL_COLUMNS,
        )
    )
)
_PREVIEWED: Final = 12  # rows


class ColumnPicker(Dialog):
    """A drop-down over each column of a file."""

    def __init__(
        self,
        parent: QWidget,
        name: str,
        sheet: Spreadsheet,
        done: Callable[[CardFile, Answers], object],
    ) -> None:
        """`done` is given the file, and the answer to remember."""
        super().__init__(parent, "Which column is which?")
        self._name, self._sheet, self._done = name, sheet, done
        top = sheet.rows[:TOP_ROWS]
        known = next((n for n, (_, cells) in enumerate(top) if columns_for(cells)), None)
        headed, guessed = guess_columns(sheet._replace(rows=sheet.rows[known or 0 :]))
        places = [(f"Row {r}: {shortened(', '.join(c), 70)}", n) for n, (r, c) in enumerate(top)]
        self.headings = chooser("Headings", [("There are none", None), *places])
        self.headings.setCurrentIndex(1 + (known or 0) if headed or known is not None else 0)
        width = max(len(cells) for _, cells in top)
        self.preview = QTableWidget(_PREVIEWED + 1, width)
        self.preview.setAccessibleName("The file's first rows")
        self.preview.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.preview.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.preview.setTabKeyNavigation(False)
        self.preview.setAlternatingRowColors(True)
        self.preview.verticalHeader().hide()
        self.preview.horizontalHeader().setDefaultSectionSize(self.fontMetrics().height() * 9)
        choices = [("Not used", None), *((str(field), str(field)) for field in _OFFERED)]
        guessed = [*guessed, *[None] * width]
        self.columns = [
            chooser(f"Column {n + 1}", choices, guessed[n] and str(guessed[n]))
            for n in range(width)
        ]
        for place, box in enumerate(self.columns):
            self.preview.setCellWidget(0, place, box)
        self.preview.setRowHeight(0, self.columns[0].sizeHint().height() + 8)
        self.problem = label(role="warning", wrap=True)
        read = Button("Read the file", self._read, primary=True)
        self.lay_out(
            label("Which column is which?", "heading"),
            label("A name and the year on the card are enough for a real player.", "faded"),
            row(label("Headings", "strong"), (self.headings, 1)),
            (self.preview, 1),
            self.cancel_or(read, self.problem),
        )
        for pair in pairwise([self.headings, *self.columns, read]):
            self.setTabOrder(*pair)
        self.resize(960, 540)
        self.headings.currentIndexChanged.connect(self._take_headings)
        self._show_rows()

    def _take_headings(self) -> None:
        if (place := self.headings.currentData()) is not None:
            for box, title in zip(self.columns, self._sheet.rows[place][1], strict=False):
                if named := column_for(title):
                    box.setCurrentIndex(box.findData(str(named)))
        self._show_rows()

    def _show_rows(self) -> None:
        start, width = self.headings.currentIndex(), len(self.columns)
        titles = [*(self._sheet.rows[start - 1][1] if start else ()), *[""] * width]
        self.preview.setHorizontalHeaderLabels(
            [shortened(titles[n], 20) or f"Column {n + 1}" for n in range(width)]
        )
        rows = self._sheet.rows[start : start + _PREVIEWED]
        self.preview.setRowCount(len(rows) + 1)
        for line, (_, cells) in enumerate(rows, 1):
            for place, text in enumerate([*cells, *[""] * width][:width]):
                self.preview.setItem(line, place, QTableWidgetItem(shortened(text, 80)))

    def _read(self) -> None:
        columns = [Field(key) if (key := box.currentData()) else None for box in self.columns]
        place = self.headings.currentData()
        twice = next((name for name in columns if name and columns.count(name) > 1), None)
        try:
            if twice:
                raise SandlotError(f"Only one column can be {twice}.")
            if NAME_COLUMNS.isdisjoint(columns):
                raise SandlotError("Choose Name for the column that has the players.")
            file = card_file(self._name, self._sheet, place, columns)
        except SandlotError as error:
            self.problem.setText(str(error))
            return
        self.accept()
        answers = {}
        if place is not None:
            answers[columns_key(self._sheet, place)] = PickedColumns(place, tuple(columns))
        self._done(file, answers)
