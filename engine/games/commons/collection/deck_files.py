"""Importing and exporting a deck, a card to a row."""

from pathlib import Path
from typing import Final, NamedTuple

from engine.core.teams import MAX_NAME_LENGTH
from engine.errors import SandlotError
from engine.games.commons.collection.editable_deck import EditableDeck, Entry, Source
from engine.games.commons.collection.fields import COLUMNS, Cells, FieldReader, Problem
from engine.games.commons.collection.rows import cells_of, read_entry
from engine.games.commons.collection.spreadsheets import Grid, read_grids, write_grid
from engine.library.names import words

MAX_CARDS: Final = 200
EXTRA: Final = "Extra"  # holds whatever a row has beyond the last heading

_TEXT_COLUMNS: Final = ("Name", "Team", "playerID", "Deck")
_TOTALS: Final = ("total", "totals", "grand total", "sum")
_ALSO_CALLED: Final = {
    "Name": "player playername fullname",
    "First name": "first namefirst",
    "Last name": "last namelast surname",
    "Card year": "year printedyear yearprinted",
    "Season": "yearid",
    "Type": "kind cardtype role",
    "Hand": "handedness batsthrows",
    "Bats": "",
    "Throws": "",
    "AB": "atbats",
    "AVG": "average ba battingaverage",
    "H": "hits",
    "2B": "doubles",
    "3B": "triples",
    "HR": "homeruns homers",
    "SB": "steals stolenbases",
    "IP": "innings inningspitched",
    "BB": "walks",
    "Team": "club",
    "playerID": "lahmanid",
    "1B roll": "single 1bthreshold",
    "2B roll": "double 2bthreshold",
    "3B roll": "triple 3bthreshold",
    "HR roll": "homer hrthreshold",
    "Steal roll": "steal stealthreshold",
    "BB roll": "walk bbthreshold",
    "OUT vs L": "outvsleft",
    "HIT vs L": "hitvsleft",
    "OUT vs R": "outvsright",
    "HIT vs R": "hitvsright",
    "Deck": "deckname",
}
_HEADINGS: Final = {
    spelling: column
    for column in (*COLUMNS, *_ALSO_CALLED)
    for spelling in ("".join(words(column)), *_ALSO_CALLED.get(column, "").split())
}


class DeckFile(NamedTuple):
    """A file's rows as text. Mend `rows` in place, or delete from it, and `check` again."""

    name: str
    rows: dict[int, dict[str, str]]  # by row number, then by column
    notes: list[str]  # whatever else the file held


class ImportedDeck(NamedTuple):
    """What a deck file holds, and what is wrong with it."""

    editable: EditableDeck  # of the rows that have no problem
    problems: list[Problem]
    notes: list[str]


def _headings(row: list[str]) -> list[str | None]:
    """The column that each cell names, or nothing if this is not a row of headings."""
    columns = [_HEADINGS.get("".join(words(cell[:40]))) if cell else None for cell in row]
    known = set(columns) - {None}
    return columns if len(known) > 1 and known & {"Name", "Last name", "playerID"} else []


def read_deck_file(path: Path) -> DeckFile:
    grids = read_grids(path)
    found = next((pair for pair in grids if any(map(_headings, pair[1][:50]))), None)
    if found is None:
        raise SandlotError(f"{path}: has no row of headings, such as Name, Card year, Type")
    notes = [
        f"the sheet {name!r} was not read; only {found[0]!r} was"
        for name, grid in grids
        if name != found[0] and any(map(any, grid))
    ]
    rows = _rows(path, found[1], notes)
    named = [name for cells in rows.values() if (name := cells.pop("Deck", ""))]
    name = "".join(filter(str.isprintable, named[0] if named else path.stem))
    return DeckFile(name[:MAX_NAME_LENGTH], {n: cells for n, cells in rows.items() if cells}, notes)


def _rows(path: Path, grid: Grid, notes: list[str]) -> dict[int, dict[str, str]]:
    rows: dict[int, dict[str, str]] = {}
    columns: list[str | None] = []
    titles: list[str] = []
    unused: dict[str, None] = {}
    for number, untrimmed in enumerate(grid, 1):
        row = [cell.strip() for cell in untrimmed]
        if not any(row):
            continue
        if headings := _headings(row):  # the pitchers may have their own, further down
            columns, titles = headings, row
            if twice := next((c for c in _HEADINGS.values() if columns.count(c) > 1), None):
                raise SandlotError(f"{path}: row {number} has two columns for {twice}")
        elif not columns or _is_caption(row):
            notes.append(f"row {number} was taken for a title: {' '.join(row).strip()[:60]!r}")
        elif _is_total(row):
            notes.append(f"row {number} was taken for a row of totals")
        elif len(rows) == MAX_CARDS:
            raise SandlotError(f"{path}: too large; the limit is {MAX_CARDS} cards")
        else:
            cells = {}
            for place, (column, title, text) in enumerate(zip(columns, titles, row, strict=False)):
                if text and column:
                    cells[column] = text
                elif text:
                    unused[repr(title[:40]) if title else str(place + 1)] = None
            if extra := " ".join(row[len(columns) :]).strip():
                cells[EXTRA] = extra
            rows[number] = _with_whole_name(cells)
    notes += [f"column {title} is not one that Sandlot uses" for title in unused]
    return rows


def _is_caption(row: list[str]) -> bool:
    return words(" ".join(row)) in (["batters"], ["hitters"], ["pitchers"])


def _is_total(row: list[str]) -> bool:
    """Nothing but the word and figures, so that a card may still be called Total."""
    said = words(" ".join(cell for cell in row if not cell.startswith(("=", "#"))))
    return " ".join(word for word in said if not word.isdecimal()) in _TOTALS


def _with_whole_name(cells: dict[str, str]) -> dict[str, str]:
    if name := f"{cells.pop('First name', '')} {cells.pop('Last name', '')}".strip():
        cells.setdefault("Name", name)
    return cells


def read_row(
    cells: Cells, number: int = 0, source: Source = "library"
) -> tuple[Entry | None, FieldReader]:
    """The card, if it has no problem, and the form that holds its problems and notes."""
    reader = FieldReader(cells, number)
    if cells.get(EXTRA):
        reader.refuse(EXTRA, f"{cells[EXTRA][:40]!r} has no heading; is there a stray comma?")
    return read_entry(reader, source), reader


def check(file: DeckFile) -> ImportedDeck:
    entries, problems, notes = [], [], list(file.notes)
    for number, cells in file.rows.items():
        entry, reader = read_row(cells, number)
        if entry:
            entries.append(entry)
        problems += reader.problems
        notes += map(str, reader.notes)
    return ImportedDeck(EditableDeck(name=file.name).adding(entries), problems, notes)


def import_deck(path: Path) -> ImportedDeck:
    """Every card in the file, or one error with all its problems. The deck may be illegal."""
    checked = check(read_deck_file(path))
    if checked.problems:
        raise SandlotError(
            "\n  ".join([f"{path}: cannot be imported:", *map(str, checked.problems)])
        )
    return checked


def export_deck(path: Path, editable: EditableDeck) -> None:
    """As xlsx if the name ends so, else as CSV."""
    columns = [*COLUMNS, "Deck"]
    rows = [cells_of(entry) for entry in editable.entries] or [{}]
    rows[0]["Deck"] = editable.name
    grid = [columns, *([cells.get(column, "") for column in columns] for cells in rows)]
    write_grid(path, grid, [column not in _TEXT_COLUMNS for column in columns])
