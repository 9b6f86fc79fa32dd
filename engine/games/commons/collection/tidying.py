"""Putting what collections and tables pack into one field where it belongs."""

import re
from collections.abc import Mapping
from typing import Final

from engine.core.teams import MAX_NAME_LENGTH
from engine.games.commons.collection.card_rows import STATISTICS, TYPED_IN_FIELDS, CardRow, Field
from engine.library.names import words

Rows = Mapping[int, CardRow]  # by row number

YEAR: Final = re.compile(r"\b(1[89]\d\d|20\d\d)(?:[-/–]\d{2,4})?\b")
_TOTAL: Final = re.compile("(grand )?totals?|sum")
_SUMMARY: Final = re.compile(
    r"\w[\w -]* totals?|(league|lg|mlb|[an]l|team) ?(avg|averages?)\b.*|rank in \d+ .*|opponents?",
    re.IGNORECASE,
)
_GLOSSARY: Final = re.compile("(glossary|legend|key|abbreviations):?", re.IGNORECASE)
# Baseball-Reference's marks: Name*, Name# (40-man) and Name\id.
_MARKED: Final = re.compile(r"(.*?\S)\s?([*#?+]{0,2})(?: \([\w -]*(?:man|IL|DL)\))?(?: HOF)?")
_HANDS: Final = {"*": "L", "#": "B", "?": ""}
_WHOLE_SEASON: Final = re.compile(r"TOT|\dTM")
_NUMBERED: Final = re.compile(r"(.*?)\s*#\s?([\w-]*\d[\w-]*)\s*(.*)")
_ANOTHER_ID: Final = re.compile(r"(sa)?[\d.,\s]+")
_WHO: Final = (Field.NAME, Field.CARD_YEAR, Field.SEASON, Field.YEAR, Field.REFERENCE_ID)


def summaries(rows: Rows, texts: Mapping[int, list[str]]) -> dict[int, str]:
    """Totals, averages and glossaries. A total holds only its word and figures."""
    found: dict[int, str] = {}
    under_totals = False
    for number, row in rows.items():
        name, cells = row.text(Field.NAME), texts[number]
        if _GLOSSARY.fullmatch(next(filter(None, cells))) and (not name or "=" in "".join(cells)):
            found[number] = "a glossary"
            continue
        if Field.SOURCE in row or not (
            len(name) < 14 or _SUMMARY.fullmatch(name[:60]) or name.isdecimal()
        ):
            under_totals = False
        elif not name or not name[0].isalpha() or _TOTAL.match(name.lower()):
            said = words(" ".join(cell for cell in cells if cell[:1] not in "=#"))
            text = " ".join(word for word in said if not word.isdecimal())
            caption = text if name else next(filter(None, cells)).lower()
            is_total = any(map(_TOTAL.fullmatch, (text, caption))) or _SUMMARY.fullmatch(text)
            under_totals = bool(is_total or (under_totals and not name))
        else:
            under_totals = bool(_SUMMARY.fullmatch(name))
        if under_totals:
            found[number] = "a row of totals"
    return found


def tidied(rows: Rows) -> tuple[Rows, dict[int, str], list[str]]:
    """The rows, those of them to skip with the reason, and notes."""
    unmarked = {n: _unmarked(row) for n, row in rows.items() if row.has_any(TYPED_IN_FIELDS)}
    marks_hands = any(mark in ("*", "#") for _, mark in unmarked.values())
    tidy: dict[int, CardRow] = {}
    skipped: dict[int, str] = {}
    notes: set[str] = set()
    whole_seasons: dict[tuple[str, ...], int] = {}
    for number, row in rows.items():
        if _ANOTHER_ID.fullmatch(row.text(Field.PLAYER_ID)):
            notes.add("a playerID that is a number is not Lahman's, so it is not used")
            row = row.without(Field.PLAYER_ID)
        if number in unmarked:
            changes, mark = unmarked[number]
            hand = _HANDS.get(mark, "R") if marks_hands else ""
            row = row.changed({**changes, Field.MARKED_HAND: hand})
        tidy[number] = row = _with_card_details(row)
        if number not in unmarked:
            continue
        who = tuple(map(row.text, _WHO))
        if _WHOLE_SEASON.fullmatch(row.text(Field.TEAM)):
            whole_seasons[who] = number
            tidy[number] = row.without(Field.TEAM).defaulting({Field.TRADED: "yes"})
        elif who in whole_seasons:
            skipped[number] = f"part of a season that row {whole_seasons[who]} has whole"
    return tidy, skipped, list(notes)


def _unmarked(row: CardRow) -> tuple[dict[Field, str], str]:
    """The changes that take a table's marks off the name, and the mark for his hand."""
    changes, name = {}, row.text(Field.NAME)
    bare, _, reference = name.partition("\\")
    if re.fullmatch(r"[a-z.']+\d\d", reference):
        name, changes = bare, {Field.REFERENCE_ID: reference}
    if not (marked := _MARKED.fullmatch(name[: MAX_NAME_LENGTH * 2])):
        return changes, ""
    return {**changes, Field.NAME: marked[1]}, marked[2].strip("+")


def _with_card_details(row: CardRow) -> CardRow:
    """With the year, set and number of "1987 Topps #320 Barry Bonds" in their own fields."""
    name, set_name = row.text(Field.NAME), row.text(Field.SET)
    number, printed, year = map(row.text, (Field.NUMBER, Field.CARD_YEAR, Field.YEAR))
    if printed or set_name or Field.SEASON in row or not row.has_any(STATISTICS):
        printed, year = printed or year, ""  # only a table of statistics leaves it in doubt
    if not row.has_any(TYPED_IN_FIELDS):
        if "#" in name and (parts := _NUMBERED.fullmatch(name[: MAX_NAME_LENGTH * 2])):
            before, after = parts[1], parts[3]
            if after and YEAR.match(before) and not set_name:
                set_name, before = before, ""
            elif after and (dated := YEAR.match(before)):
                printed = printed or dated[1]
                before, after = after, "" if printed == dated[1] else before
            name, number = f"{before} {after}".strip(), number or parts[2]
        if name[:1].isdecimal() and Field.SEASON not in row and (dated := YEAR.match(name)):
            printed = printed or dated[1]
    if (brand := row.text(Field.BRAND)).lower() not in set_name.lower():
        set_name = f"{brand} {set_name}"
    set_name = set_name.removeprefix("Baseball Cards").strip()
    if dated := YEAR.search(set_name):
        printed = printed or dated[1]
        if printed[:4] == dated[1]:
            set_name = " ".join(set_name.replace(dated[0], "", 1).replace("()", "").split())
    if span := YEAR.fullmatch(printed):  # 1987-88
        printed = span[1]
    return row.changed(
        {
            Field.NAME: name,
            Field.CARD_YEAR: printed,
            Field.YEAR: year,
            Field.BRAND: "",
            Field.SET: set_name,
            Field.NUMBER: number,
        }
    )
