"""What a person has answered about card files, stored so that nothing is asked twice."""

from collections import Counter
from collections.abc import Mapping
from hashlib import blake2s
from typing import Final

import msgspec
from msgspec import Struct

from engine.documents import ItemKind
from engine.games.commons.collection import fields
from engine.games.commons.collection.card_files import CardFile
from engine.games.commons.collection.card_names import card_name
from engine.games.commons.collection.card_rows import REMARK_FIELDS, YEAR_FIELDS, CardRow, Field
from engine.games.commons.collection.editable_deck import Source
from engine.games.commons.collection.file_questions import FileQuestion, Topic
from engine.games.commons.collection.spreadsheets import TOP_ROWS, Spreadsheet
from engine.library.names import words

_COUNTS: Final = (Field.QUANTITY, Field.COUNT, Field.OWNED, Field.LABELLED)


class Mend(Struct, frozen=True, tag="mend", omit_defaults=True):
    """What was done to one row."""

    changes: dict[Field, str] = {}  # a blank takes its field away
    source: Source | None = None
    left_out: str = ""  # why


class Chosen(Struct, frozen=True, tag="choice"):
    """The key of an answer about a whole file, or the playerID that a name means."""

    key: str


class PickedColumns(Struct, frozen=True, tag="columns"):
    """What is under headings that Sandlot does not know."""

    headings_at: int
    columns: tuple[Field | None, ...]


Answer = Mend | Chosen | PickedColumns
Answers = Mapping[str, Answer]  # by the keys that are made here

ANSWERS: Final[ItemKind[Answer]] = ItemKind("commons.answers", Answer)


def digest(value: object) -> str:
    return blake2s(msgspec.json.encode(value, order="sorted"), digest_size=8).hexdigest()


def question_key(file: CardFile, question: FileQuestion) -> str:
    """Headings settle what a column counts. The rest may differ in another file that has them."""
    own = "" if question.topic is Topic.COUNT else file.name
    return f"file|{question.topic}|{digest([list(file.headings), own])}"


def columns_key(sheet: Spreadsheet, headings_at: int) -> str:
    return f"columns|{digest(sheet.rows[headings_at][1])}"


def name_key_of(row: CardRow) -> str:
    return f"name|{' '.join(words(card_name(row.text(Field.NAME)).name))}"


def passing_fields(row: CardRow) -> list[Field]:
    """Those that a later export may change, though the card is the same."""
    counts = (
        f for f in _COUNTS if f not in row or fields.parsed(fields.quantity, row[f]) is not None
    )
    return [*counts, *REMARK_FIELDS]


def mend_keys(rows: Mapping[int, CardRow], file_name: str) -> dict[int, str]:
    """For each row, a key that the same card has in any later file.

    A row with no year may be another card in another file, so its key holds the file's name.
    """
    seen: Counter[str] = Counter()
    keys = {}
    for number, row in rows.items():
        where = "" if row.has_any(YEAR_FIELDS) else file_name
        seen[card := digest([row.without(*passing_fields(row)).stored(), where])] += 1
        keys[number] = f"row|{card}|{seen[card]}"
    return keys


def with_known_answers(file: CardFile, answers: Answers) -> CardFile:
    for question in file.questions:
        known = answers.get(question_key(file, question))
        for choice in question.choices:
            if known == Chosen(choice.key):
                note = f"as you said before: {question.text} {choice.label}. Columns… asks again"
                file = file.answered(question, choice)._replace(notes=[*file.notes, note])
    return file


def known_columns(sheet: Spreadsheet, answers: Answers) -> PickedColumns | None:
    for place in range(min(TOP_ROWS, len(sheet.rows))):
        if isinstance(picked := answers.get(columns_key(sheet, place)), PickedColumns):
            return PickedColumns(place, picked.columns)
    return None
