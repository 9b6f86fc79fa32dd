"""Putting a file's problems right, by the row or all at once. Every row ends up on some list."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Final

from engine.core.game import Progress
from engine.core.timeline import with_progress
from engine.games.commons.collection.card_files import CardFile
from engine.games.commons.collection.card_names import card_name
from engine.games.commons.collection.editable_deck import Source
from engine.games.commons.collection.fields import Cells
from engine.games.commons.collection.headings import Columns, column_for
from engine.games.commons.collection.readings import (
    ROWS_BETWEEN_REPORTS,
    Reading,
    Status,
    notes_on,
    reading_of,
)
from engine.games.commons.collection.spreadsheets import Spreadsheet
from engine.library import library
from engine.library.team_names import franchises_named

BY_CHOICE: Final = "your choice"
NO_PLAYER: Final = "not a major-league player"
_SAMPLE: Final = 30  # rows


class ImportReview:
    """A file's readings, as the person corrects them."""

    def __init__(self, file: CardFile, readings: Iterable[Reading]) -> None:
        self.file = file
        self.readings = {reading.row: reading for reading in readings}
        self.corrected: set[int] = set()

    @property
    def notes(self) -> list[str]:
        return [*self.file.notes, *notes_on(self.readings.values())]

    @property
    def is_clean(self) -> bool:
        """Whether there is nothing to tell."""
        return all(r.status == "card" for r in self.readings.values()) and not self.notes

    def having(self, status: Status) -> list[Reading]:
        return [reading for reading in self.readings.values() if reading.status == status]

    def correct(self, row: int, cells: Cells, source: Source | None = None) -> None:
        self.take({row: reading_of(row, cells, source)})

    def take(self, readings: Mapping[int, Reading]) -> None:
        self.readings.update(readings)
        self.corrected.update(readings)

    def leave_out(self, readings: Iterable[Reading], why: str = BY_CHOICE) -> None:
        self.readings.update({reading.row: reading._replace(skipped=why) for reading in readings})

    def bring_back(self, row: int) -> None:
        cells = self.readings[row].cells
        self.correct(row, {**cells, "Quantity": "1"} if cells.get("Quantity") == "0" else cells)


def with_sure_suggestions(problems: Iterable[Reading], progress: Progress) -> dict[int, Reading]:
    """The rows that a sure suggestion mends, for `ImportReview.take`. It may be slow."""
    changes = [(each, sure.cells) for each in problems if (sure := each.sure_suggestion)]
    return _read_again(changes, progress)


def with_year(
    problems: Iterable[Reading], column: str, year: int, progress: Progress
) -> dict[int, Reading]:
    """The same for the rows that lack a year."""
    changes = [(each, {column: str(year)}) for each in problems if each.needs_year]
    return _read_again(changes, progress)


def _read_again(changes: Sequence[tuple[Reading, Cells]], progress: Progress) -> dict[int, Reading]:
    return {
        reading.row: reading_of(reading.row, {**reading.cells, **cells})
        for reading, cells in with_progress(changes, progress, ROWS_BETWEEN_REPORTS)
    }


def guess_columns(sheet: Spreadsheet) -> tuple[bool, Columns]:
    """Whether the first row is headings, and what the columns hold, going by what is in them."""
    rows = [cells for _, cells in sheet.rows[:_SAMPLE]]
    tests: dict[str, Callable[[str], object]] = {
        "Name": lambda text: library().named(card_name(text).name),
        "Card year": lambda text: text.isdecimal() and int(text[:5]) - 1 in library().years,
        "Team": franchises_named,
    }
    columns: list[str | None] = []
    headed = True
    for place in range(max(map(len, rows))):
        first, *rest = (cells[place] if place < len(cells) else "" for cells in rows)
        column = column_for(first)
        for name, fits in tests.items():
            if not column and 2 * sum(bool(fits(text)) for text in rest or [first]) > len(rest):
                column, headed = name, headed and not fits(first)
        columns.append(None if column in columns else column)
    return headed, columns
