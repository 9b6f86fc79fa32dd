"""A deck, a collection or a table of statistics, as rows of fields. Nothing is looked up here."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Final, NamedTuple
from unicodedata import category

from engine.core.game import Progress, no_progress
from engine.core.teams import MAX_NAME_LENGTH
from engine.errors import SandlotError
from engine.games.commons.collection import fields
from engine.games.commons.collection.fields import EXTRA, FIGURE_COLUMNS, ROLL_COLUMNS
from engine.games.commons.collection.headings import (
    NAME_COLUMNS,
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
from engine.library.names import words
from engine.library.team_names import franchises_named

Rows = dict[int, dict[str, str]]  # by row number, and then by column

_CAPTIONS: Final = {"batters", "hitters", "pitchers", "batting", "pitching"}
_TOTAL: Final = re.compile("(grand )?totals?|sum")
_SUMMARY: Final = re.compile(
    r"\w[\w -]* totals?|(league|lg|mlb|[an]l|team) ?(avg|averages?)\b.*|rank in \d+ .*|opponents?",
    re.IGNORECASE,
)
_YEAR: Final = re.compile(r"\b(1[89]\d\d|20\d\d)(?:[-/–]\d{2,4})?\b")
# Baseball-Reference's marks: Name*, Name# (40-man) and Name\id.
_MARKED: Final = re.compile(r"(.*?\S)\s?([*#?+]{0,2})(?: \([\w -]*(?:man|IL|DL)\))?(?: HOF)?")
_HANDS: Final = {"*": "L", "#": "B", "?": ""}
_WHOLE_SEASON: Final = re.compile(r"TOT|\dTM")
_NUMBERED: Final = re.compile(r"(.*?)\s*#\s?([\w-]*\d[\w-]*)\s*(.*)")


class UnclearHeadings(SandlotError):
    """A file whose columns somebody will have to name."""

    def __init__(self, message: str, sheet: Spreadsheet) -> None:
        super().__init__(message)
        self.sheet = sheet


class CardFile(NamedTuple):
    """A file's rows as text, which may be corrected in place and read again."""

    name: str
    rows: Rows
    skipped: dict[int, str]  # those of the rows that cannot be cards, and why
    notes: list[str]  # whatever else the file held
    sheet: Spreadsheet = Spreadsheet([], [])

    @property
    def likely_year(self) -> int | None:
        """One that the file's name or title gives."""
        found = _YEAR.search(" ".join([self.name.replace("_", " "), *self.notes]))
        return int(found[1]) if found else None

    def give_year(self, column: str, year: int) -> None:
        """As the Card year or the Season of every row that has neither."""
        for cells in self.rows.values():
            if "Card year" not in cells and "Season" not in cells:
                cells[column] = str(year)


def read_card_file(path: Path, progress: Progress = no_progress) -> CardFile:
    sheet = read_sheet(path, columns_for, progress)
    if not sheet.rows:
        raise SandlotError(f"{path}: has no row of headings, or anything else")
    top = [cells for _, cells in sheet.rows[:TOP_ROWS]]
    place = next((n for n, cells in enumerate(top) if columns_for(cells)), None)
    if place is None:  # a list of names, with nothing else that is known
        place = next((n for n, cells in enumerate(top) if "Name" in map(column_for, cells)), None)
    if place is None:
        raise UnclearHeadings(f"{path}: has no row of headings, such as Name, Card year", sheet)
    try:
        return card_file(path.stem, sheet, place, [column_for(cell) for cell in top[place]])
    except UnclearHeadings as error:
        raise UnclearHeadings(f"{path}: {error}", sheet) from error
    except SandlotError as error:
        raise SandlotError(f"{path}: {error}") from error


def card_file(name: str, sheet: Spreadsheet, headings_at: int | None, columns: Columns) -> CardFile:
    """`headings_at` is a place in the sheet's rows, or None if the cards start at once."""
    start = 0 if headings_at is None else headings_at + 1
    notes = [*sheet.notes, *map(_title_note, sheet.rows[: max(start - 1, 0)])]
    titles = sheet.rows[start - 1] if start else (0, [""] * len(columns))
    tables: list[tuple[Row, Columns, list[Row]]] = [(titles, columns, [])]
    for row in sheet.rows[start:]:
        if row[1] == tables[-1][0][1]:
            continue
        if later := later_columns_for(row[1]):  # the pitchers may have their own, further down
            tables.append((row, later, []))
        elif (text := "".join(row[1])).lower().rstrip(":") in _CAPTIONS or not text.strip("-=_`"):
            notes.append(_title_note(row))
        else:
            tables[-1][2].append(row)
    if sum(len(body) for _, _, body in tables) > MAX_ROWS:
        raise SandlotError(f"too large; the limit is {MAX_ROWS:,} rows")

    rows: Rows = {}
    skipped: dict[int, str] = {}
    for (number, titles_given), named, body in tables:
        # Columns that a person has picked may run on past the last heading.
        headings = number, titles_given + [""] * (len(named) - len(titles_given))
        table = _table(headings, _sifted(headings, named, body, sheet), body, notes)
        skipped |= _summaries(table, dict(body))
        # Sandlot's own exports say where each card is from, and are to be taken as they are.
        _tidy({n: cells for n, cells in table.items() if "Source" not in cells}, skipped, notes)
        rows |= table
    given = [deck for cells in rows.values() if (deck := cells.pop("Deck", ""))]
    name = "".join(c for c in (given[0] if given else name) if category(c) not in ("Cc", "Cs"))
    rows = {number: cells for number, cells in rows.items() if cells or not given}
    return CardFile(name[:MAX_NAME_LENGTH], rows, skipped, list(dict.fromkeys(notes)), sheet)


def _title_note(row: Row) -> str:
    return f"row {row[0]} was taken for a title: {' '.join(row[1]).strip()[:60]!r}"


def _reads_as(parse: Callable[[str], object], text: str) -> bool:
    try:
        parse(text)
    except ValueError:
        return False
    return True


def _sifted(headings: Row, named: Columns, body: list[Row], sheet: Spreadsheet) -> Columns:
    """Less the columns that only look like ours, as their values show."""

    def values(place: int) -> list[str]:
        return [cells[place] if place < len(cells) else "" for _, cells in body]

    def mostly(place: int, fits: Callable[[str], object]) -> bool:
        counts = Counter(filter(None, values(place)))
        return 2 * sum(count for text, count in counts.items() if fits(text)) >= counts.total()

    def is_ours(place: int, column: str) -> bool:
        if column == "Type":  # or Base, Insert and so on
            return len(body) < 2 or mostly(place, lambda text: _reads_as(fields.kind, text))
        if column == "Source":
            return mostly(place, fields.SOURCES.__contains__)
        if column == "Rank" and set(named).isdisjoint((*ROLL_COLUMNS, "Source")):
            places = [str(number) for number in range(1, len(body) + 1)]  # in a league's table
            ranks = [text for text in values(place) if text.isdecimal()]
            counted = len(ranks) > 1 and ranks == places[: len(ranks)]
            return not counted and all(_reads_as(fields.rank, text) for text in ranks)
        if column == "Description":  # some call the card's number its Card
            return NAME_COLUMNS.isdisjoint(set(named) - {column})
        if column == "Team":  # a household's name for its whole deck
            teams = set(values(place))
            return len(body) < 5 or len(teams) > 1 or _has_figures(named) or _is_known(teams.pop())
        return True

    columns = [name if name and is_ours(place, name) else None for place, name in enumerate(named)]
    for place, name in enumerate(named):
        if name == "Description" and not columns[place] and "Number" not in columns:
            numbered = mostly(place, re.compile(r"#?[\w-]{0,8}\d\w?").fullmatch)
            columns[place] = "Number" if numbered else None
    for place, column in enumerate(columns):
        if not column or (first := columns.index(column)) == place:
            continue
        pairs = zip(values(first), values(place), strict=True)
        if any(one and other and one != other for one, other in pairs):
            same_heading = headings[1][place] == headings[1][first]
            if same_heading or column in (*FIGURE_COLUMNS, *ROLL_COLUMNS):
                message = f"row {headings[0]} has two columns for {column}, and they differ"
                raise UnclearHeadings(message, sheet)
            # Beside a Player, a Name is the card's title.
            better = re.search("player|^name$", headings[1][place], re.IGNORECASE)
            unused = first if better and "player" not in headings[1][first].lower() else place
            columns[unused] = None
    return columns


def _has_figures(columns: Iterable[str | None]) -> bool:
    return not {"AB", "IP", *ROLL_COLUMNS}.isdisjoint(columns)


def _is_known(team: str) -> bool:
    return franchises_named(team) != frozenset()


def _table(headings: Row, columns: Columns, body: list[Row], notes: list[str]) -> Rows:
    rows: Rows = {}
    used = [(place, column) for place, column in enumerate(columns) if column]
    unused = {place for place, column in enumerate(columns) if not column}
    for number, row in body:
        row = row + [""] * (len(columns) - len(row))
        cells = rows[number] = {column: row[place] for place, column in used if row[place]}
        for place in sorted(place for place in unused if row[place]):
            unused.remove(place)
            title = repr(headings[1][place][:40]) if headings[1][place] else place + 1
            notes.append(f"column {title} is not one that Sandlot uses")
        if extra := " ".join(row[len(columns) :]).strip():
            cells[EXTRA] = extra
        if "Owned" in columns:  # on a checklist, a blank is a card that is not owned
            cells.setdefault("Quantity", cells.pop("Owned", "0"))
        if name := f"{cells.pop('First name', '')} {cells.pop('Last name', '')}".strip():
            cells.setdefault("Name", name)
        if description := cells.pop("Description", ""):
            cells.setdefault("Name", description)
    return rows


def _summaries(table: Rows, body: dict[int, list[str]]) -> dict[int, str]:
    """Totals and averages. A row must hold only that word and figures, so a card may be Total."""
    found: dict[int, str] = {}
    above = False
    for number, cells in table.items():
        name = cells.get("Name", "")
        if "Source" in cells or not (
            len(name) < 14 or _SUMMARY.fullmatch(name[:60]) or name.isdecimal()
        ):
            above = False
            continue
        if not name or not name[0].isalpha() or _TOTAL.match(name.lower()):
            said = words(" ".join(cell for cell in body[number] if cell[:1] not in "=#"))
            text = " ".join(word for word in said if not word.isdecimal())
            above = bool(_TOTAL.fullmatch(text) or _SUMMARY.fullmatch(text) or (above and not name))
        else:
            above = bool(_SUMMARY.fullmatch(name))
        if above:
            found[number] = "a row of totals"
    return found


def _tidy(table: Rows, skipped: dict[int, str], notes: list[str]) -> None:
    """Puts what collections and tables pack into one field where it belongs."""
    figured = [cells for cells in table.values() if _has_figures(cells)]
    marks = [_take_marks(cells) for cells in figured]
    if {"*", "#"} & set(marks):
        for cells, mark in zip(figured, marks, strict=True):
            if (hand := _HANDS.get(mark, "R")) and not {"Bats", "Throws"} & cells.keys():
                cells.setdefault("Hand", hand)
    whole_seasons: dict[tuple[str | None, ...], int] = {}
    for number, cells in table.items():
        if re.fullmatch(r"(sa)?[\d.,\s]+", cells.get("playerID", "")):
            notes.append("a playerID that is a number is not Lahman's, so it is not used")
            del cells["playerID"]
        if not _has_figures(cells):
            _take_number(cells)
        _take_set(cells)
        who = tuple(cells.get(column) for column in ("Name", "Card year", "Season", "Reference id"))
        if _WHOLE_SEASON.fullmatch(cells.get("Team", "")) and _has_figures(cells):
            whole_seasons[who] = number
            cells.setdefault("Traded", "yes")
            del cells["Team"]
        elif who in whole_seasons:
            skipped[number] = f"part of a season that row {whole_seasons[who]} has whole"


def _take_marks(cells: dict[str, str]) -> str:
    name, _, reference = cells.get("Name", "").partition("\\")
    if re.fullmatch(r"[a-z.']+\d\d", reference):
        cells["Name"], cells["Reference id"] = name, reference
    if not (marked := _MARKED.fullmatch(cells.get("Name", "")[: MAX_NAME_LENGTH * 2])):
        return ""
    cells["Name"] = marked[1]
    return marked[2].strip("+")


def _take_number(cells: dict[str, str]) -> None:
    """From Barry Bonds #320, or 1987 Topps #320 Barry Bonds."""
    name = cells.get("Name", "")[: MAX_NAME_LENGTH * 2]
    if "#" in name and (parts := _NUMBERED.fullmatch(name)):
        before, number, after = parts.groups()
        if after and _YEAR.match(before):
            cells.setdefault("Set", before)
            before = ""
        cells["Name"] = name = f"{before} {after}".strip()
        cells.setdefault("Number", number)
    if name[:1].isdecimal() and (year := _YEAR.match(name)) and "Season" not in cells:
        cells.setdefault("Card year", year[1])


def _take_set(cells: dict[str, str]) -> None:
    brand, name = cells.pop("Brand", ""), cells.get("Set", "")
    name = name if brand.lower() in name.lower() else f"{brand} {name}"
    name = name.removeprefix("Baseball Cards").strip()
    if year := _YEAR.search(name):
        cells.setdefault("Card year", year[1])
        if cells["Card year"][:4] == year[1]:
            name = " ".join(name.replace(year[0], "", 1).replace("()", "").split())
    if name or "Set" in cells:
        cells["Set"] = name
    if span := _YEAR.fullmatch(cells.get("Card year", "")):  # 1987-88
        cells["Card year"] = span[1]
