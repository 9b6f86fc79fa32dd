"""One card as text, field by field: a row of a deck file, or the form for typing a card in."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Final, NamedTuple, TypeVar
from unicodedata import normalize

from engine.core.teams import check_name
from engine.games.commons.charts import ROLL_NUMBER
from engine.games.commons.collection.ratings import Kind, half_up
from engine.library.names import words

T = TypeVar("T")
Cells = Mapping[str, str]  # by column

BATTING_COLUMNS: Final = ("AB", "AVG", "H", "2B", "3B", "HR", "SB")
PITCHING_COLUMNS: Final = ("ERA", "IP", "BB")
BATTER_ROLLS: Final = ("1B roll", "2B roll", "3B roll", "HR roll", "Steal roll")
PITCHER_ROLLS: Final = ("BB roll", "OUT vs L", "HIT vs L", "OUT vs R", "HIT vs R")
FIGURE_COLUMNS: Final = (*BATTING_COLUMNS, *PITCHING_COLUMNS)
ROLL_COLUMNS: Final = (*BATTER_ROLLS, *PITCHER_ROLLS)
COLUMNS: Final = (
    *("Name", "Card year", "Type", "Hand", *BATTING_COLUMNS, "Traded", *PITCHING_COLUMNS),
    *("Season", "Team", "playerID", "Set", "Number", "Rank", *ROLL_COLUMNS),
)
EXTRA: Final = "Extra"  # holds whatever a row has beyond the last heading
SOURCES: Final = ("library", "back", "label")
MOST_COPIES: Final = 9999
NO_ROLL: Final = "none"
NEEDS_YEAR: Final = "a card from the library needs the year printed on it"


class Candidate(NamedTuple):
    """Who may have been meant. Laying `cells` over the row chooses him."""

    label: str
    cells: Cells
    player_id: str = ""
    sure: bool = False  # he can hardly be the wrong man


class Problem(NamedTuple):
    """Something that is wrong with one field, or worth a note."""

    row: int  # as a spreadsheet numbers it; 0 for a card typed in alone
    column: str
    message: str
    matches: tuple[Candidate, ...] = ()
    no_player: bool = False  # the card seems to show nobody who played in the major leagues

    def __str__(self) -> str:
        where = f"row {self.row}, {self.column}" if self.row else self.column
        likely = "".join(f"\n    perhaps {match.label}" for match in self.matches)
        return f"{where}: {self.message}{likely}"


class FieldReader:
    """Reads fields, and gathers what is wrong so that it can all be told at once."""

    def __init__(self, cells: Cells, row: int = 0) -> None:
        tidied = (
            (column, " ".join(normalize("NFC", text).split())) for column, text in cells.items()
        )
        self.cells = {column: text for column, text in tidied if text.lower() not in _BLANKS}
        self.row = row
        self.problems: list[Problem] = []
        self.notes: list[Problem] = []  # what was assumed or not used

    def filled(self, *columns: str) -> list[str]:
        return [column for column in columns if column in self.cells]

    def refuse(
        self,
        column: str,
        message: str,
        matches: tuple[Candidate, ...] = (),
        no_player: bool = False,
    ) -> None:
        self.problems.append(Problem(self.row, column, message, matches, no_player))

    def note(self, column: str, message: str) -> None:
        self.notes.append(Problem(self.row, column, message))

    def read(self, column: str, parse: Callable[[str], T], needed_by: str = "") -> T | None:
        if column not in self.cells:
            if needed_by:
                self.refuse(column, f"{needed_by} needs this")
            return None
        try:
            return parse(self.cells[column])
        except ValueError as error:
            self.refuse(column, f"{self.cells[column][:40]!r} {error}")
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
    with suppress(ValueError):
        return int(yes_or_no(text))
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


def hand(text: str, pitching: bool = False) -> str:
    """Of a pair such as L/R, the first is how he bats and the second how he throws."""
    pair = re.fullmatch("([LRBS]) ?[/-] ?([LRBS])", text, re.IGNORECASE)
    return _one_hand(pair[1 + pitching] if pair else text)
