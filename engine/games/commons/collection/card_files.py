"""A deck, a collection or a table of statistics, as rows of fields and what must be asked of it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Final, NamedTuple
from unicodedata import category

from engine.core.game import Progress, no_progress
from engine.core.teams import MAX_NAME_LENGTH
from engine.errors import SandlotError
from engine.games.commons.collection.card_rows import STATISTICS, YEAR_FIELDS, CardRow, Field
from engine.games.commons.collection.columns import HeadedRows, TwoColumns, are_captions, columns_of
from engine.games.commons.collection.file_questions import (
    FileAnswer,
    FileQuestion,
    Topic,
    worked_out,
)
from engine.games.commons.collection.headings import (
    Columns,
    column_for,
    columns_for,
    later_columns_for,
)
from engine.games.commons.collection.spreadsheets import (
    MAX_ROWS,
    TOP_ROWS,
    Row,
    Spreadsheet,
    read_sheet,
)
from engine.games.commons.collection.tidying import YEAR, Rows, summaries, tidied

_CAPTIONS: Final = {"batters", "hitters", "pitchers", "batting", "pitching"}
_DITTO_MARKS: Final = {'"', "''", "〃", "″", "“", "”", "ditto", "Ditto"}
_NAME_PARTS: Final = frozenset({Field.FIRST_NAME, Field.LAST_NAME, Field.DESCRIPTION})


class UnclearHeadings(SandlotError):
    """A file whose columns somebody will have to name."""

    def __init__(self, message: str, sheet: Spreadsheet) -> None:
        super().__init__(message)
        self.sheet = sheet


class CardFile(NamedTuple):
    """A file's rows as text."""

    name: str
    rows: Rows
    skipped: Mapping[int, str] = {}  # those of the rows that cannot be cards, and why
    notes: Sequence[str] = ()  # whatever else the file held
    sheet: Spreadsheet = Spreadsheet([], [])
    headings: Sequence[str] = ()  # by which a later file of the same kind is known
    questions: Sequence[FileQuestion] = ()  # those that are not yet answered

    @property
    def likely_year(self) -> int | None:
        """One that the file's name or title gives."""
        found = YEAR.search(" ".join([self.name.replace("_", " "), *self.notes]))
        return int(found[1]) if found else None

    def with_year(self, field: Field, year: int) -> "CardFile":
        """With this as the card year or the season of every row that has no year."""
        given = {field: str(year)}
        rows = {n: r if r.has_any(YEAR_FIELDS) else r.changed(given) for n, r in self.rows.items()}
        return self._replace(rows=rows)

    def answered(self, question: FileQuestion, choice: FileAnswer) -> "CardFile":
        changed = {number: choice.change(self.rows[number]) for number in question.rows}
        left = [other for other in self.questions if other is not question]
        return self._replace(rows={**self.rows, **changed}, questions=left)

    def not_asking(self, topic: Topic) -> "CardFile":
        return self._replace(questions=[q for q in self.questions if q.topic is not topic])


def read_card_file(path: Path, progress: Progress = no_progress, quantity: str = "") -> CardFile:
    """`quantity` is the heading of the column that counts the copies, if that is not plain."""
    sheet = read_sheet(path, columns_for, progress)
    if not sheet.rows:
        raise SandlotError(f"{path}: has no row of headings, or anything else")
    top = [cells for _, cells in sheet.rows[:TOP_ROWS]]
    place = next((n for n, cells in enumerate(top) if columns_for(cells)), None)
    if place is None:  # a list of names, with nothing else that is known
        named = (n for n, cells in enumerate(top) if Field.NAME in map(column_for, cells))
        place = next(named, None)
    if place is None:
        raise UnclearHeadings(f"{path}: has no row of headings, such as Name, Card year", sheet)
    try:
        return card_file(path.stem, sheet, place, _columns_named(top[place], quantity))
    except TwoColumns as error:
        raise UnclearHeadings(f"{path}: {error}", sheet) from error
    except SandlotError as error:
        raise SandlotError(f"{path}: {error}") from error


def _columns_named(headings: list[str], quantity: str) -> Columns:
    columns = [column_for(heading) for heading in headings]
    if not quantity:
        return columns
    folded = [heading.casefold() for heading in headings]
    if quantity.strip().casefold() not in folded:
        raise SandlotError(f"has no column {quantity[:40]!r}")
    columns = [None if column is Field.QUANTITY else column for column in columns]
    columns[folded.index(quantity.strip().casefold())] = Field.QUANTITY
    return columns


def card_file(name: str, sheet: Spreadsheet, headings_at: int | None, columns: Columns) -> CardFile:
    """`headings_at` is a place in the sheet's rows, or None if the cards start at once."""
    tables, titles = _tables(sheet, headings_at, columns)
    if sum(len(table.body) for table in tables) > MAX_ROWS:
        raise SandlotError(f"too large; the limit is {MAX_ROWS:,} rows")
    notes = [*sheet.notes, *map(_title_note, titles)]
    rows: dict[int, CardRow] = {}
    skipped: dict[int, str] = {}
    for table in tables:
        used = columns_of(table)
        own = _rows_of(table, used, sheet.open_quotes)
        # Sandlot's own exports say where each card is from, and are to be taken as they are.
        tidy, parts, more_notes = tidied({n: r for n, r in own.items() if Field.SOURCE not in r})
        skipped |= summaries(own, dict(table.body)) | parts
        rows |= {**own, **tidy}
        notes += [*_unused_columns(table, used), *more_notes]
    if decks := [row[Field.DECK] for row in rows.values() if Field.DECK in row]:
        name = decks[0]
        rows = {n: rest for n, row in rows.items() if (rest := row.without(Field.DECK))}
    name = "".join(letter for letter in name if category(letter) not in ("Cc", "Cs"))
    headings = tables[0].headings[1]
    counts = (h for h, named in zip(headings, columns, strict=False) if named is Field.COUNT)
    cards = {number: row for number, row in rows.items() if number not in skipped}
    cards_shown, questions = worked_out(cards, next(counts, Field.COUNT), sheet.is_unicode)
    rows |= cards_shown
    notes = list(dict.fromkeys(notes))
    return CardFile(name[:MAX_NAME_LENGTH], rows, skipped, notes, sheet, headings, questions)


def _tables(
    sheet: Spreadsheet, headings_at: int | None, columns: Columns
) -> tuple[list[HeadedRows], list[Row]]:
    """The sheet's tables, and the rows that are only titles."""
    start = 0 if headings_at is None else headings_at + 1
    titles = sheet.rows[: max(start - 1, 0)]
    captions = titles.pop()[1] if titles and are_captions(titles[-1][1]) else []
    number, headings = sheet.rows[start - 1] if start else (0, [])
    # Columns that a person has picked may run on past the last heading.
    padded = headings + [""] * (len(columns) - len(headings))
    tables = [HeadedRows((number, padded), columns, [], captions)]
    for row in sheet.rows[start:]:
        if row[1] in (headings, captions):
            continue
        if later := later_columns_for(row[1]):  # the pitchers may have their own, further down
            tables.append(HeadedRows(row, later, []))
            headings = row[1]
        elif (text := "".join(row[1])).lower().rstrip(":") in _CAPTIONS or not text.strip("-=_`"):
            titles.append(row)
        else:
            tables[-1].body.append(row)
    return tables, titles


def _title_note(row: Row) -> str:
    return f"row {row[0]} was taken for a title: {' '.join(row[1]).strip()[:60]!r}"


def _unused_columns(table: HeadedRows, columns: Columns) -> list[str]:
    return [
        f"column {repr(title[:40]) if title else place + 1} is not one that Sandlot uses"
        for place, (title, column) in enumerate(zip(table.headings[1], columns, strict=False))
        if not column and table.named[place] not in STATISTICS and any(table.values(place))
    ]


def _rows_of(
    table: HeadedRows, columns: Columns, open_quotes: Mapping[int, str]
) -> dict[int, CardRow]:
    rows: dict[int, CardRow] = {}
    used = [(place, column) for place, column in enumerate(columns) if column]
    is_checklist, name_is_in_parts = Field.OWNED in columns, not _NAME_PARTS.isdisjoint(columns)
    above: dict[Field, str] = {}
    for number, texts in table.body:
        texts = texts + [""] * (len(columns) - len(texts))
        cells = {
            field: above.get(field, text) if text in _DITTO_MARKS else text
            for place, field in used
            if (text := texts[place])
        }
        above = dict(cells)
        cells[Field.EXTRA] = " ".join(texts[len(columns) :]).strip()
        cells[Field.OPEN_QUOTE] = open_quotes.get(number, "")
        if is_checklist and Field.QUANTITY not in cells:  # a blank is a card that is not owned
            cells.setdefault(Field.OWNED, "no")
        if name_is_in_parts:
            whole = f"{cells.pop(Field.FIRST_NAME, '')} {cells.pop(Field.LAST_NAME, '')}".strip()
            description = cells.pop(Field.DESCRIPTION, "")
            cells.setdefault(Field.NAME, whole or description)
        rows[number] = CardRow(cells)
    return rows
