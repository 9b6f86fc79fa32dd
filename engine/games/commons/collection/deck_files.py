"""Importing a deck, and exporting any cards, one to a row."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Final, NamedTuple

from msgspec.structs import replace

from engine.core.game import Progress, no_progress
from engine.errors import SandlotError
from engine.games.commons.collection.card_files import CardFile, read_card_file
from engine.games.commons.collection.card_rows import EXPORTED_FIELDS, REMARK_FIELDS, CardRow, Field
from engine.games.commons.collection.editable_deck import EditableDeck
from engine.games.commons.collection.entry_rows import exported_cells
from engine.games.commons.collection.fields import FieldReader
from engine.games.commons.collection.readings import (
    Reading,
    copies_in,
    notes_on,
    problems_in,
    read_rows,
)
from engine.games.commons.collection.sheet_writing import write_grid
from engine.games.commons.deck import SMALL_DECK

MAX_CARDS: Final = 200
_TEXT_COLUMNS: Final = (
    *(Field.NAME, Field.TEAM, Field.PLAYER_ID, Field.SET, Field.NUMBER, Field.DECK),
    *REMARK_FIELDS,
)


class TooManyCards(SandlotError):
    """A file that is a collection, and not a deck."""


class ImportedDeck(NamedTuple):
    """What a deck file holds, and what is wrong with it."""

    editable: EditableDeck  # of the rows that have no problem
    problems: list[str]
    notes: list[str]


def deck_rows(file: CardFile, progress: Progress = no_progress) -> list[Reading]:
    """A deck takes one of each card, however many are owned."""
    too_many = TooManyCards(
        f"too large for a deck, whose limit is {MAX_CARDS} cards; a shoebox holds a collection"
    )
    if len(file.rows) - len(file.skipped) > 10 * MAX_CARDS:  # without waiting to look them up
        raise too_many
    rows = {
        number: row.without(Field.QUANTITY) if copies_in(FieldReader(row)) else row
        for number, row in file.rows.items()
    }
    readings = read_rows(file._replace(rows=rows), progress)
    if sum(not reading.skipped for reading in readings) > MAX_CARDS:
        raise too_many
    return readings


def deck_of(name: str, readings: Iterable[Reading]) -> EditableDeck:
    deck = EditableDeck(name=name).adding(r.entry for r in readings if r.entry and not r.skipped)
    return replace(deck, small=(len(deck.batters), len(deck.pitchers)) == SMALL_DECK[:2])


def check(path: Path, file: CardFile) -> ImportedDeck:
    try:
        readings = deck_rows(file)
    except TooManyCards as error:
        raise TooManyCards(f"{path}: {error}") from error
    skipped = [_skipped_note(reading) for reading in readings if reading.skipped]
    notes = [*file.notes, *skipped, *notes_on(readings)]
    return ImportedDeck(deck_of(file.name, readings), problems_in(readings), notes)


def _skipped_note(reading: Reading) -> str:
    note = f"row {reading.row} was skipped: {reading.skipped}"
    return f"{note}, {name[:60]!r}" if (name := reading.cells.text(Field.NAME)) else note


def import_deck(path: Path, file: CardFile | None = None) -> ImportedDeck:
    """Every card in the file, or one error with all its problems. The deck may be illegal."""
    imported = check(path, file or read_card_file(path))
    if imported.problems:
        raise SandlotError("\n  ".join([f"{path}: cannot be imported:", *imported.problems]))
    return imported


def export_rows(
    path: Path, title: str, rows: Sequence[CardRow], progress: Progress = no_progress
) -> None:
    """As xlsx if the name ends so, else as CSV."""
    columns = list(
        dict.fromkeys([*EXPORTED_FIELDS, *(column for cells in rows for column in cells)])
    )
    grid = [
        list(map(str, columns)),
        *([cells.text(column) for column in columns] for cells in rows),
    ]
    write_grid(path, title, grid, [column not in _TEXT_COLUMNS for column in columns], progress)


def export_deck(path: Path, editable: EditableDeck) -> None:
    rows = [exported_cells(entry) for entry in editable.entries] or [CardRow({})]
    rows[0] = rows[0].changed({Field.DECK: editable.name})
    export_rows(path, "Deck", rows)
