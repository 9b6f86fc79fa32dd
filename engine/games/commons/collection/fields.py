"""Reading a row's fields as numbers, hands and so on, with each problem tied to its field."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from enum import Enum, auto
from fractions import Fraction
from typing import Final, NamedTuple, TypeVar
from unicodedata import normalize

from engine.core.teams import check_name
from engine.games.commons.charts import ROLL_NUMBER
from engine.games.commons.collection.card_rows import Cells, Field
from engine.games.commons.collection.ratings import Kind, half_up
from engine.library.names import words

T = TypeVar("T")

SOURCES: Final = ("library", "back", "label")
MOST_COPIES: Final = 9999
NO_ROLL: Final = "none"


class Candidate(NamedTuple):
    """What may have been meant. Laying `cells` over the row chooses it."""

    label: str
    cells: Cells
    player_id: str = ""
    sure: bool = False  # neither the man nor the season is a guess
    detail: str = ""  # what tells him from his namesakes

    def __str__(self) -> str:
        return f"{self.label} ({self.detail})" if self.detail else self.label


class Cause(Enum):
    """The kinds of problem that can be settled for many rows at once."""

    NO_YEAR = auto()
    NO_PLAYER = auto()  # the card seems to show nobody who played in the major leagues
    WHICH_MAN = auto()  # namesakes, whom only the person with the card can tell apart


class Problem(NamedTuple):
    """Something that is wrong with one field, or worth a note."""

    row: int  # as a spreadsheet numbers it; 0 for a card typed in alone
    column: Field
    message: str
    matches: tuple[Candidate, ...] = ()
    cause: Cause | None = None
    brief: str = ""  # for a list that shows the name already

    def __str__(self) -> str:
        where = f"row {self.row}, {self.column}" if self.row else self.column
        likely = "".join(f"\n    perhaps {match}" for match in self.matches)
        return f"{where}: {self.message}{likely}"


class FieldReader:
    """Reads fields, and gathers what is wrong so that it can all be told at once."""

    def __init__(self, cells: Cells, row: int = 0) -> None:
        tidied = (
            (field, " ".join(normalize("NFC", text).split())) for field, text in cells.items()
        )
        self.cells: Cells = {field: text for field, text in tidied if text.lower() not in _BLANKS}
        self.row = row
        self.problems: list[Problem] = []
        self.notes: list[Problem] = []  # what was assumed or not used

    def text(self, field: Field) -> str:
        return self.cells.get(field, "")

    def filled(self, *fields: Field) -> list[Field]:
        return [field for field in fields if field in self.cells]

    def refuse(
        self,
        field: Field,
        message: str,
        matches: tuple[Candidate, ...] = (),
        cause: Cause | None = None,
        brief: str = "",
    ) -> None:
        self.problems.append(Problem(self.row, field, message, matches, cause, brief))

    def note(self, field: Field, message: str) -> None:
        self.notes.append(Problem(self.row, field, message))

    def read(self, field: Field, parse: Callable[[str], T], needed_by: str = "") -> T | None:
        if field not in self.cells:
            if needed_by:
                self.refuse(field, f"{needed_by} needs this")
            return None
        try:
            return parse(self.cells[field])
        except ValueError as error:
            self.refuse(field, f"{self.cells[field][:40]!r} {error}")
            return None

    def peek(self, field: Field, parse: Callable[[str], T]) -> T | None:
        """As `read`, for a clue: one that cannot be read is no problem."""
        return parsed(parse, self.cells[field]) if field in self.cells else None


def parsed(parse: Callable[[str], T], text: str) -> T | None:
    try:
        return parse(text)
    except ValueError:
        return None


_BLANKS: Final = {"", "-", "--", "–", "—", "n/a", "#n/a", "null"}


def _number(text: str, example: str) -> Fraction:
    text = normalize("NFKC", text)
    if not re.fullmatch(r"\+?(\d{1,6}[.,]?|\d{0,6}[.,]\d{1,20})([eE][+-]0?\d)?", text, re.ASCII):
        raise ValueError(f"is not {example}")
    return Fraction(text.replace(",", "."))


def _whole(lowest: int, highest: int, example: str) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if text.isascii() and text.isdecimal() and lowest <= int(text[:7]) <= highest:
            return int(text[:7])
        ungrouped = re.sub(r"^([1-9])[,. ](?=\d{3}([.,]0+)?$)", r"\1", text)
        number = _number(ungrouped, example)
        if number.denominator != 1 or not lowest <= number <= highest:
            raise ValueError(f"is not {example}")
        return int(number)

    return parse


count: Final = _whole(0, 9999, "a whole number from 0 to 9999")
year: Final = _whole(1800, 2200, "a year in four digits")
rank: Final = _whole(1, 10, "a rank from 1 to 10")


def quantity(text: str) -> int:
    """A checklist may only be ticked."""
    if text.isascii() and text.isdecimal():
        return count(text)
    with suppress(ValueError):
        return int(is_owned(text))
    return count(text.lower().strip("x× "))


def average(text: str) -> Fraction:
    example = "a batting average from .000 to 1.000"
    number = _number(text.removesuffix("%").strip(), example)
    if text.endswith("%"):
        number /= 100
    elif number.denominator == 1 and number >= 10:  # as it is spoken: he hit 283
        number /= 1000
    if number > 1:
        raise ValueError(f"is not {example}")
    return number


def era_hundredths(text: str) -> int:
    return half_up(100 * _number(text, "an ERA such as 3.41"))


def outs(text: str) -> int:
    """58.2, 58 2/3, 58⅔ and 58.67 are all 58 innings and two outs."""
    example = "a number of innings such as 58, 58.1 or 58 2/3"
    text = text.replace("⅓", " 1/3").replace("⅔", " 2/3").replace("\N{FRACTION SLASH}", "/")
    if thirds := re.fullmatch(r"(?:(\d{1,4})[ +-]+| ?)([012])/3", text):
        return 3 * int(thirds[1] or 0) + int(thirds[2])
    innings, part = divmod(_number(text, example), 1)
    if 10 * part in (0, 1, 2):
        return 3 * innings + int(10 * part)
    if abs(3 * part - round(3 * part)) <= Fraction(1, 10) and round(3 * part) in (1, 2):
        return 3 * innings + round(3 * part)
    raise ValueError(f"is not {example}")


def threshold(text: str) -> str | None:
    if text.lower() == NO_ROLL:
        return None
    faces = re.sub(r"[.,]0{1,2}$|[ ,.-]", "", text)
    if faces not in ROLL_NUMBER:
        raise ValueError("is not four die faces, 1111 to 6666")
    return faces


def plain_text(text: str) -> str:
    try:
        check_name(text)
    except ValueError:
        raise ValueError("is too long, or has a character that cannot be printed") from None
    return text


def _one_of(example: str, meanings: Mapping[T, str]) -> Callable[[str], T]:
    known = {word: meaning for meaning, listed in meanings.items() for word in listed.split()}

    def parse(text: str) -> T:
        if (word := "".join(words(text)) or text) not in known:
            raise ValueError(f"is not {example}")
        return known[word]

    return parse


kind: Final[Callable[[str], Kind]] = _one_of(
    "batter or pitcher",
    {
        "batter": "batter batters bat b hitter hitters h c 1b 2b 3b ss if lf cf rf of dh ut mi ci",
        "pitcher": "pitcher pitchers pitch p sp rp lhp rhp starter reliever",
    },
)
_one_hand: Final = _one_of(
    "L, R or B",
    {
        "L": "l left lefty lefthanded lh lhb lhp",
        "R": "r right righty righthanded rh rhb rhp",
        "B": "b both s sh switch switchhitter",
    },
)
yes_or_no: Final[Callable[[str], bool]] = _one_of(
    "yes or no", {True: "yes y true t 1 x traded ✓ ✔", False: "no n false f 0"}
)
is_owned: Final[Callable[[str], bool]] = _one_of(
    "a number of copies, or yes or no",
    {
        True: "yes y true t x ✓ ✔ have own owned got incollection forsale fortrade",
        False: "no n false f none ✗ ✘ want wanted need needed missing wishlist wantlist sold",
    },
)


def hand(text: str, pitching: bool = False) -> str:
    """Of a pair such as L/R, the first is how he bats and the second how he throws."""
    pair = re.fullmatch("([LRBS]) ?[/-] ?([LRBS])", text, re.IGNORECASE)
    return _one_hand(pair[1 + pitching] if pair else text)
