"""What each row of a file is: a card, a row to skip, or a problem. Decks and shoeboxes share it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Final, Literal, NamedTuple

from engine.core.game import Progress, no_progress
from engine.core.timeline import with_progress
from engine.core.words import plural
from engine.games.commons.collection import fields
from engine.games.commons.collection.card_files import CardFile
from engine.games.commons.collection.card_names import SHOW_A_PLAYER, why_skipped
from engine.games.commons.collection.card_rows import CardRow, Field
from engine.games.commons.collection.editable_deck import Entry, Source
from engine.games.commons.collection.fields import Candidate, Cause, FieldReader, Problem
from engine.games.commons.collection.look_up import NEEDS_YEAR
from engine.games.commons.collection.rows import read_row
from engine.library.other_sports import other_sport
from engine.library.team_names import franchises_named

Status = Literal["card", "skipped", "problem"]

ROWS_BETWEEN_REPORTS: Final = 200
_MOST_LISTED: Final = 6
_FEWEST_OF_A_SET: Final = 4  # rows, to judge its sport by
_SHOW_THE_SPORT: Final = SHOW_A_PLAYER | {Field.TEAM, Field.SPORT}


class Reading(NamedTuple):
    """One row, and what was made of it."""

    row: int
    cells: CardRow
    entry: Entry | None = None  # which a row that is skipped may have too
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
    def likeliest_suggestion(self) -> Candidate | None:
        """The first, if it is all that the row needs and he may well be the man."""
        alone = self.status == "problem" and len(self.problems) == 1 and not self.seems_no_player
        return next(iter(self.suggestions), None) if alone else None

    @property
    def seems_no_player(self) -> bool:
        return self._has(Cause.NO_PLAYER)

    @property
    def needs_year(self) -> bool:
        return self._has(Cause.NO_YEAR)

    @property
    def asks_which_man(self) -> bool:
        return self._has(Cause.WHICH_MAN)

    def _has(self, cause: Cause) -> bool:
        return self.status == "problem" and any(each.cause is cause for each in self.problems)


def reading_of(row: int, cells: CardRow, source: Source | None = None) -> Reading:
    """As a card, whatever its tags say."""
    entry, reader = read_row(cells, row, source)
    quantity, labelled = copies_in(reader), reader.read(Field.LABELLED, fields.quantity)
    if quantity == 0:
        return Reading(row, cells, entry, 0, skipped="none of this card is owned")
    entry, problems, notes = None if reader.problems else entry, reader.problems, reader.notes
    return Reading(row, cells, entry, quantity, labelled or 0, "", problems or (), notes or ())


def copies_in(reader: FieldReader) -> int:
    owned, quantity = (reader.read(f, fields.quantity) for f in (Field.OWNED, Field.QUANTITY))
    if owned == 0:
        return 0
    return (owned or 1) if quantity is None else quantity


def read_rows(file: CardFile, progress: Progress = no_progress) -> list[Reading]:
    rows = with_progress(list(file.rows.items()), progress, ROWS_BETWEEN_REPORTS)
    readings = [_first_reading(row, cells, file.skipped.get(row, "")) for row, cells in rows]
    doubted = {reading.row: reading for reading in _in_doubtful_sets(readings)}
    return [doubted.get(reading.row, reading) for reading in readings]


def _first_reading(row: int, cells: CardRow, skipped: str) -> Reading:
    if why := skipped or why_skipped(cells):
        return Reading(row, cells, quantity=copies_in(FieldReader(cells)) or 1, skipped=why)
    reading = reading_of(row, cells)
    if reading.status != "problem" or cells.has_any(SHOW_A_PLAYER):
        return reading
    if sport := other_sport(team := cells.text(Field.TEAM)):
        return Reading(row, cells, None, reading.quantity, skipped=f"not a baseball card ({sport})")
    if (
        reading.seems_no_player
        and not reading.suggestions
        and franchises_named(team) == frozenset()
    ):
        why = "neither the player nor the team is in the major leagues"
        return Reading(row, cells, None, reading.quantity, skipped=why)
    return reading


def _in_doubtful_sets(readings: Iterable[Reading]) -> Iterator[Reading]:
    """Cards that only a name makes a ballplayer's, in a set whose other names are nobody's."""
    sets = defaultdict(list)
    for reading in readings:
        if not reading.cells.has_any(_SHOW_THE_SPORT) and not reading.skipped:
            sets[reading.cells.text(Field.CARD_YEAR), reading.cells.text(Field.SET)].append(reading)
    for (year, name), rows in sets.items():
        if len(rows) >= _FEWEST_OF_A_SET and 2 * sum(r.seems_no_player for r in rows) > len(rows):
            doubt = {Field.DOUBTFUL_SET: f"{year} {name}"}
            yield from (reading_of(r.row, r.cells.changed(doubt)) for r in rows if r.entry)


def rows_text(rows: Sequence[int]) -> str:
    listed = ", ".join(map(str, rows[:_MOST_LISTED]))
    more = f" and {len(rows) - _MOST_LISTED:,} more" if len(rows) > _MOST_LISTED else ""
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
    said = [str(p) for r in readings for p in r.problems if p.cause is not Cause.NO_YEAR]
    advice = "add a Card year column, or give one year to all with --year or --season"
    return [f"{rows_text(yearless)}: {NEEDS_YEAR}; {advice}", *said] if yearless else said
