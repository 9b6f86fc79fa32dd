"""Putting a file's problems right, by the row or all at once. Every row ends up on some list."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Final

from engine.core.game import Progress
from engine.core.timeline import with_progress
from engine.games.commons.collection.answers import (
    Answer,
    Answers,
    Chosen,
    Mend,
    mend_keys,
    name_key_of,
    passing_fields,
)
from engine.games.commons.collection.card_files import CardFile
from engine.games.commons.collection.card_names import card_name
from engine.games.commons.collection.card_rows import CardRow, Cells, Field
from engine.games.commons.collection.editable_deck import Source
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

    def __init__(
        self, file: CardFile, readings: Iterable[Reading], earlier: Answers | None = None
    ) -> None:
        """`earlier` answers, from other imports, are applied at once."""
        self.file = file
        self._as_read = {reading.row: reading for reading in readings}
        self.readings = dict(self._as_read)
        self.corrected: set[int] = set()
        self._men_chosen: dict[str, Chosen] = {}
        if earlier:
            self._recall(earlier)

    @property
    def notes(self) -> list[str]:
        return [*self.file.notes, *notes_on(self.readings.values())]

    @property
    def is_clean(self) -> bool:
        """Whether there is nothing to tell."""
        all_cards = all(reading.status == "card" for reading in self.readings.values())
        return all_cards and not self.corrected and not self.notes

    def having(self, status: Status) -> list[Reading]:
        return [reading for reading in self.readings.values() if reading.status == status]

    def correct(self, row: int, cells: CardRow, source: Source | None = None) -> None:
        self.take({row: reading_of(row, cells, source)})

    def take(self, readings: Mapping[int, Reading]) -> None:
        self.readings.update(readings)
        self.corrected.update(readings)

    def choose_man(self, row: int, player_id: str) -> int:
        """Takes a row's answer for its name wherever else it is asked. Returns how many rows."""
        asked = self._as_read[row]
        if not player_id or not _asks_of_the_name(asked):
            return 0
        answer = {name_key_of(asked.cells): Chosen(player_id)}
        self._men_chosen |= answer
        return self._take_men(answer)

    def leave_out(self, readings: Iterable[Reading], why: str = BY_CHOICE) -> None:
        self.readings.update({reading.row: reading._replace(skipped=why) for reading in readings})

    def bring_back(self, row: int) -> None:
        reading = self.readings[row]
        unowned = () if reading.quantity else (Field.QUANTITY, Field.OWNED)
        self.correct(row, reading.cells.without(*unowned))

    def answers(self) -> dict[str, Answer]:
        """All that the person has done, for the next import."""
        changed = [row for row, now in self.readings.items() if now is not self._as_read[row]]
        keys = self._keys_of_rows_like(changed)
        return {**self._men_chosen, **{keys[row]: self._mend_of(row) for row in changed}}

    def _keys_of_rows_like(self, rows: Iterable[int]) -> dict[int, str]:
        names = {self._as_read[row].cells.text(Field.NAME) for row in rows}
        cells = ((row, reading.cells) for row, reading in self._as_read.items())
        alike = {row: own for row, own in cells if own.text(Field.NAME) in names}
        return mend_keys(alike, self.file.name)

    def _mend_of(self, row: int) -> Mend:
        before, now = self._as_read[row].cells, self.readings[row]
        lasting = {*before, *now.cells}.difference(passing_fields(before))
        changes = {f: now.cells.text(f) for f in lasting if now.cells.text(f) != before.text(f)}
        source = now.entry.source if now.entry else None
        return Mend(changes, source, now.skipped if now.quantity else "")

    def _recall(self, earlier: Answers) -> None:
        for row, key in self._keys_of_rows_like(self._as_read).items():
            if isinstance(mend := earlier.get(key), Mend):
                self.correct(row, self._as_read[row].cells.changed(mend.changes), mend.source)
                if mend.left_out:
                    self.leave_out([self.readings[row]], mend.left_out)
        self._take_men(earlier)

    def _take_men(self, answers: Answers) -> int:
        mended = {
            reading.row: reading_of(reading.row, reading.cells.changed(match.cells))
            for reading in self.having("problem")
            if _asks_of_the_name(reading)
            for match in reading.suggestions[: None if reading.asks_which_man else 1]
            if answers.get(name_key_of(reading.cells)) == Chosen(match.player_id)
        }
        self.take(mended)
        return len(mended)


def _asks_of_the_name(reading: Reading) -> bool:
    return any(problem.column is Field.NAME for problem in reading.problems)


def with_sure_suggestions(problems: Iterable[Reading], progress: Progress) -> dict[int, Reading]:
    """The rows that a sure suggestion mends, for `ImportReview.take`. It may be slow."""
    changes = [(each, sure.cells) for each in problems if (sure := each.sure_suggestion)]
    return _read_again(changes, progress)


def with_likeliest(problems: Iterable[Reading], progress: Progress) -> dict[int, Reading]:
    """The same for each row's first suggestion."""
    changes = [(each, first.cells) for each in problems if (first := each.likeliest_suggestion)]
    return _read_again(changes, progress)


def with_year(
    problems: Iterable[Reading], field: Field, year: int, progress: Progress
) -> dict[int, Reading]:
    """The same for the rows that lack a year."""
    changes = [(each, {field: str(year)}) for each in problems if each.needs_year]
    return _read_again(changes, progress)


def _read_again(changes: Sequence[tuple[Reading, Cells]], progress: Progress) -> dict[int, Reading]:
    return {
        reading.row: reading_of(reading.row, reading.cells.changed(cells))
        for reading, cells in with_progress(changes, progress, ROWS_BETWEEN_REPORTS)
    }


def guess_columns(sheet: Spreadsheet) -> tuple[bool, Columns]:
    """Whether the first row is headings, and what the columns hold, going by what is in them."""
    rows = [cells for _, cells in sheet.rows[:_SAMPLE]]
    tests: dict[Field, Callable[[str], object]] = {
        Field.NAME: lambda text: library().named(card_name(text).name),
        Field.YEAR: lambda text: text.isdecimal() and int(text[:5]) - 1 in library().years,
        Field.TEAM: franchises_named,
    }
    columns: list[Field | None] = []
    headed = True
    for place in range(max(map(len, rows))):
        first, *rest = (cells[place] if place < len(cells) else "" for cells in rows)
        column = column_for(first)
        for name, fits in tests.items():
            if not column and 2 * sum(bool(fits(text)) for text in rest or [first]) > len(rest):
                column, headed = name, headed and not fits(first)
        columns.append(None if column in columns else column)
    return headed, columns
