"""What each row of a file is: a card, a row to skip, or a problem. Decks and shoeboxes share it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Final, Literal, NamedTuple

from engine.core.game import Progress, no_progress
from engine.core.timeline import with_progress
from engine.core.words import plural
from engine.games.commons.collection import fields
from engine.games.commons.collection.card_files import CardFile
from engine.games.commons.collection.card_names import why_skipped
from engine.games.commons.collection.editable_deck import Entry, Source
from engine.games.commons.collection.fields import NEEDS_YEAR, Candidate, Cells, Problem
from engine.games.commons.collection.rows import read_row

Status = Literal["card", "skipped", "problem"]

ROWS_BETWEEN_REPORTS: Final = 200
_MOST_LISTED: Final = 6


class Reading(NamedTuple):
    """One row, and what was made of it."""

    row: int
    cells: Cells
    entry: Entry | None = None
    quantity: int = 1
    labelled: int = 0
    skipped: str = ""  # why
    problems: Sequence[Problem] = ()
    notes: Sequence[Problem] = ()

    @property
    def status(self) -> Status:
        return "skipped" if self.skipped else "card" if self.entry else "problem"

    @property
    def message(self) -> str:
        said = (f"{each.column}: {each.message}" for each in self.problems or self.notes)
        return self.skipped or "; ".join(said)

    @property
    def suggestions(self) -> list[Candidate]:
        return [match for problem in self.problems for match in problem.matches]

    @property
    def sure_suggestion(self) -> Candidate | None:
        """One that is all that the row needs, and can hardly be the wrong man."""
        alone = self.status == "problem" and len(self.problems) == 1
        return next((match for match in self.suggestions if alone and match.sure), None)

    @property
    def seems_no_player(self) -> bool:
        return self.status == "problem" and any(problem.no_player for problem in self.problems)

    @property
    def needs_year(self) -> bool:
        return self.status == "problem" and any(p.message == NEEDS_YEAR for p in self.problems)


def reading_of(row: int, cells: Cells, source: Source | None = None) -> Reading:
    """As a card, whatever its tags say."""
    entry, reader = read_row(cells, row, source)
    quantity, labelled = (reader.read(c, fields.quantity) for c in ("Quantity", "Labelled"))
    if quantity == 0:
        return Reading(row, cells, quantity=0, skipped="none of this card is owned")
    entry, problems, notes = None if reader.problems else entry, reader.problems, reader.notes
    return Reading(row, cells, entry, quantity or 1, labelled or 0, "", problems or (), notes or ())


def read_rows(file: CardFile, progress: Progress = no_progress) -> list[Reading]:
    readings: list[Reading] = []
    for row, cells in with_progress(list(file.rows.items()), progress, ROWS_BETWEEN_REPORTS):
        if why := file.skipped.get(row) or why_skipped(cells):
            quantity = fields.FieldReader(cells).read("Quantity", fields.quantity)
            readings.append(Reading(row, cells, quantity=quantity or 1, skipped=why))
        else:
            readings.append(reading_of(row, cells))
    return readings


def rows_text(rows: Sequence[int]) -> str:
    listed = ", ".join(map(str, rows[:_MOST_LISTED]))
    more = f" and {len(rows) - _MOST_LISTED:,} more" * (len(rows) > _MOST_LISTED)
    return f"{plural('row', len(rows))} {listed}{more}"


def notes_on(readings: Iterable[Reading]) -> list[str]:
    """What was assumed or not used, each said once for all the rows that it holds for."""
    rows = defaultdict(list)
    for reading in readings:
        for note in reading.notes if reading.status == "card" else ():
            rows[f"{note.column}: {note.message}"].append(reading.row)
    return [f"{rows_text(numbers)}, {note}" for note, numbers in rows.items()]


def problems_in(readings: Sequence[Reading]) -> list[str]:
    """For the command line. A year that many rows lack is asked for once."""
    yearless = [reading.row for reading in readings if reading.needs_year]
    said = [str(p) for r in readings for p in r.problems if p.message != NEEDS_YEAR]
    advice = "add a Card year column, or give one year to all with --year or --season"
    return [f"{rows_text(yearless)}: {NEEDS_YEAR}; {advice}", *said] if yearless else said
