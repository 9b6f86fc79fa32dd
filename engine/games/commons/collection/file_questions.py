"""What holds for a whole file: worked out where its rows show it, and otherwise asked once."""

from collections import Counter
from collections.abc import Callable, Sequence
from enum import StrEnum
from itertools import islice
from typing import Final, NamedTuple

from engine.games.commons.collection import fields
from engine.games.commons.collection.card_rows import STATISTICS, TYPED_IN_FIELDS, CardRow, Field
from engine.games.commons.collection.fields import FieldReader
from engine.games.commons.collection.figures import meaning_of_year, season_shown
from engine.games.commons.collection.tidying import Rows

_VOTERS: Final = 50  # rows whose figures show what the year means
_MOST_NAMED: Final = 6


class Topic(StrEnum):
    """What a question is about. The values are stored with the answers."""

    YEAR = "year"
    COUNT = "count"
    TWO_WAY = "two-way"
    ACCENTS = "accents"


class FileAnswer(NamedTuple):
    """An answer, and what it does to each row that the question is about."""

    key: str  # which is stored
    label: str
    change: Callable[[CardRow], CardRow] = lambda row: row


class FileQuestion(NamedTuple):
    """Something that the file does not show."""

    topic: Topic
    text: str
    choices: tuple[FileAnswer, ...]
    rows: Sequence[int]
    unanswered: str  # what becomes of the rows if nobody answers


def worked_out(rows: Rows, count_heading: str, is_unicode: bool) -> tuple[Rows, list[FileQuestion]]:
    """The rows with all that they show filled in, and the questions that are left."""
    rows = {**rows, **_with_years_settled(rows)}
    two_way = [number for number, row in rows.items() if _may_be_either(row)]
    rows = {**rows, **{n: rows[n].changed({Field.TYPE: "batter"}) for n in two_way}}
    questions = (
        None if is_unicode else _about_accents(rows),
        _about_the_year(rows),
        _about_the_count(rows, count_heading),
        _about_two_way_players(rows, two_way),
    )
    return rows, [question for question in questions if question]


def _with_years_settled(rows: Rows) -> Rows:
    dated = {number: row for number, row in rows.items() if Field.YEAR in row}
    meanings = (meaning_of_year(FieldReader(row)) for row in dated.values())
    votes = Counter(islice(filter(None, meanings), _VOTERS))
    for meaning, count in votes.items():
        if 4 * count > 3 * votes.total():
            return {number: row.moving(Field.YEAR, meaning) for number, row in dated.items()}
    shown = {n: meaning_of_year(FieldReader(row)) for n, row in dated.items() if votes}
    return {n: dated[n].moving(Field.YEAR, meaning) for n, meaning in shown.items() if meaning}


def _about_the_year(rows: Rows) -> FileQuestion | None:
    dated = [n for n, row in rows.items() if Field.YEAR in row and row.has_any(STATISTICS)]
    if not dated:
        return None
    return FileQuestion(
        Topic.YEAR,
        f"What is the year in this file, such as {rows[dated[0]][Field.YEAR][:8]}?",
        (
            FileAnswer(
                "season", "The season that was played", lambda r: r.moving(Field.YEAR, Field.SEASON)
            ),
            FileAnswer(
                "card",
                "The year printed on a card, which plays the season before",
                lambda row: row.moving(Field.YEAR, Field.CARD_YEAR),
            ),
        ),
        dated,
        "the figures do not show whether Year is the season or the year on a card",
    )


def _about_the_count(rows: Rows, heading: str) -> FileQuestion | None:
    counted = [n for n, row in rows.items() if Field.COUNT in row]
    example = next((rows[n] for n in counted if rows[n][Field.COUNT] != "1"), None)
    if not example:
        return None
    name, count = example.text(Field.NAME)[:40], example[Field.COUNT][:8]
    return FileQuestion(
        Topic.COUNT,
        f"Is “{heading[:40]}” how many copies you own? It is {count} for {name}.",
        (
            FileAnswer(
                "copies", "Yes, it counts copies", lambda r: r.moving(Field.COUNT, Field.QUANTITY)
            ),
            FileAnswer("other", "No, each row is one card"),
        ),
        counted,
        f"column {heading[:40]!r} may be the quantity, but each row was taken for one copy",
    )


def _may_be_either(row: CardRow) -> bool:
    """Whether he batted and pitched, and neither the row nor the library says which he is."""
    if Field.AT_BATS not in row or Field.INNINGS not in row or Field.TYPE in row:
        return False
    reader = FieldReader(row)
    did_both = reader.peek(Field.AT_BATS, fields.count) and reader.peek(Field.INNINGS, fields.outs)
    position = reader.peek(Field.POSITION, fields.kind)
    if not did_both or position:
        return False
    return not season_shown(reader, reader.peek(Field.SEASON, fields.year))


def _about_two_way_players(rows: Rows, numbers: list[int]) -> FileQuestion | None:
    if not numbers:
        return None
    names = _listed([rows[number].text(Field.NAME) for number in numbers])
    return FileQuestion(
        Topic.TWO_WAY,
        f"Which card is wanted for a player who both batted and pitched? That is {names}.",
        (
            FileAnswer("batter", "A batter's"),
            FileAnswer("pitcher", "A pitcher's", lambda row: row.changed({Field.TYPE: "pitcher"})),
        ),
        numbers,
        f"whoever both batted and pitched was taken for a batter, but can be either: {names}",
    )


def _about_accents(rows: Rows) -> FileQuestion | None:
    """The library spells its own men, but a name that is typed in is stored as it is read."""
    accented = [n for n, row in rows.items() if not "".join(row.values()).isascii()]
    typed = (rows[n].text(Field.NAME) for n in accented if rows[n].has_any(TYPED_IN_FIELDS))
    if not (names := _listed([name for name in typed if not name.isascii()])):
        return None
    return FileQuestion(
        Topic.ACCENTS,
        "This file does not say how its accents are written. Which spelling is right?",
        (
            FileAnswer("windows", names),
            FileAnswer(
                "mac",
                _as_on_a_mac(names),
                lambda row: CardRow({field: _as_on_a_mac(text) for field, text in row.items()}),
            ),
        ),
        accented,
        f"check the accents in {names}; if they are wrong, save the file as CSV UTF-8",
    )


def _as_on_a_mac(text: str) -> str:
    return text.encode("windows-1252", "replace").decode("mac-roman")


def _listed(names: list[str]) -> str:
    names = list(dict.fromkeys(name[:40] for name in names))
    listed = ", ".join(names[:_MOST_NAMED])
    return f"{listed} and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else listed
