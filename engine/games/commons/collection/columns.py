"""Which of a table's columns are what their headings say, going by what they hold."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import Final, NamedTuple

from engine.errors import SandlotError
from engine.games.commons.collection import fields
from engine.games.commons.collection.card_names import card_name
from engine.games.commons.collection.card_rows import (
    BATTING_FIELDS,
    CLUE_FIELDS,
    FIGURE_FIELDS,
    PITCHING_FIELDS,
    ROLL_FIELDS,
    STATISTICS,
    TYPED_IN_FIELDS,
    Field,
)
from engine.games.commons.collection.headings import NAME_COLUMNS, Columns
from engine.games.commons.collection.spreadsheets import Row
from engine.library import library
from engine.library.names import words
from engine.library.other_sports import other_sport
from engine.library.team_names import franchises_named

_BATTING: Final = frozenset({*BATTING_FIELDS, Field.RUNS_BATTED_IN})
_PITCHING_ONLY: Final = frozenset({Field.ERA, Field.INNINGS, Field.WINS, Field.LOSSES, Field.SAVES})
_PITCHING: Final = _PITCHING_ONLY.union(PITCHING_FIELDS)
# The statistics that are read from the columns under each caption.
_BLOCKS: Final[dict[str, frozenset[Field]]] = {
    **dict.fromkeys(("batting", "hitting", "offense", "offence"), _BATTING),
    "pitching": _PITCHING,
    **dict.fromkeys(("fielding", "catching", "defense", "defence"), frozenset()),
}
# A heading such as "double" or "walk" is over either a threshold or a count.
_COUNTED_INSTEAD: Final = {
    Field.SINGLE_ROLL: None,
    Field.DOUBLE_ROLL: Field.DOUBLES,
    Field.TRIPLE_ROLL: Field.TRIPLES,
    Field.HOMER_ROLL: Field.HOMERS,
    Field.STEAL_ROLL: Field.STEALS,
    Field.WALK_ROLL: Field.WALKS,
}
_CARD_NUMBER: Final = re.compile(r"#?[\w-]{0,8}\d\w?")
_FEWEST_OF_A_DECK: Final = 5  # rows


class TwoColumns(SandlotError):
    """Two columns for one thing, which differ."""


class HeadedRows(NamedTuple):
    """A row of headings, what they name, and the rows under them."""

    headings: Row
    named: Columns
    body: list[Row]
    captions: Sequence[str] = ()  # a row over the headings that says Batting and Pitching

    def values(self, place: int) -> list[str]:
        return [cells[place] if place < len(cells) else "" for _, cells in self.body]

    def mostly(self, place: int, fits: Callable[[str], object]) -> bool:
        counts = Counter(filter(None, self.values(place)))
        return 2 * sum(count for text, count in counts.items() if fits(text)) >= counts.total()


def are_captions(cells: Sequence[str]) -> bool:
    """Whether a row names blocks of columns, as a team's export has over its headings."""
    return sum(_block_named(cell) is not None for cell in cells) > 1


def _block_named(caption: str) -> frozenset[Field] | None:
    return _BLOCKS.get("".join(words(caption)[:1]))


def columns_of(table: HeadedRows) -> Columns:
    """The field that each column is read as."""
    columns = [name and _as_its_values_show(table, n, name) for n, name in enumerate(table.named)]
    for place, name in enumerate(table.named):
        if name is Field.DESCRIPTION and not columns[place] and Field.NUMBER not in columns:
            columns[place] = Field.NUMBER if table.mostly(place, _CARD_NUMBER.fullmatch) else None
    if blocks := _captioned_blocks(table) or _plain_blocks(columns):
        for place, (column, wanted) in enumerate(zip(columns, blocks, strict=True)):
            if column in STATISTICS and wanted is not None and column not in wanted:
                columns[place] = None
    return _one_of_each(table, columns)


def _captioned_blocks(table: HeadedRows) -> list[frozenset[Field] | None]:
    blocks, block = [], None
    for caption in [*table.captions, *[""] * len(table.named)][: len(table.named)]:
        blocks.append(block := _block_named(caption) if caption else block)
    return blocks if table.captions else []


def _plain_blocks(columns: Columns) -> list[frozenset[Field] | None]:
    """Batting and pitching side by side, with no captions: the later starts at its first own."""
    pitching = next((n for n, column in enumerate(columns) if column in _PITCHING_ONLY), None)
    repeated = any(columns.count(field) > 1 for field in (Field.HITS, Field.HOMERS, Field.WALKS))
    if pitching is None or Field.AT_BATS not in columns or not repeated:
        return []
    batting = columns.index(Field.AT_BATS)
    first, second = (_BATTING, _PITCHING) if batting < pitching else (_PITCHING, _BATTING)
    return [first if n < max(batting, pitching) else second for n in range(len(columns))]


def _as_its_values_show(table: HeadedRows, place: int, column: Field) -> Field | None:
    if column in _COUNTED_INSTEAD and len(words(table.headings[1][place])) == 1:
        counts = not table.mostly(place, partial(_reads_as, fields.threshold))
        return _COUNTED_INSTEAD[column] if counts else column
    return column if _is_ours(table, place, column) else None


def _reads_as(parse: Callable[[str], object], text: str) -> bool:
    try:
        parse(text)
    except ValueError:
        return False
    return True


def _is_ours(table: HeadedRows, place: int, column: Field) -> bool:
    def mostly(parse: Callable[[str], object]) -> bool:
        return table.mostly(place, partial(_reads_as, parse))

    heading = "".join(words(table.headings[1][place]))
    match column:
        case Field.TYPE:  # or Base, Insert and so on
            return len(table.body) < 2 or mostly(fields.kind)
        case Field.SOURCE:
            return table.mostly(place, fields.SOURCES.__contains__)
        case Field.RANK if set(table.named).isdisjoint((*ROLL_FIELDS, Field.SOURCE)):
            ranks = [text for text in table.values(place) if text.isdecimal()]
            counted = len(ranks) > 1 and ranks == [str(n + 1) for n in range(len(ranks))]
            return not counted and all(_reads_as(fields.rank, text) for text in ranks)
        case Field.DESCRIPTION:  # some call the card's number its Card
            return NAME_COLUMNS.isdisjoint(set(table.named) - {column})
        case Field.TEAM:
            return not _names_a_households_deck(table, place)
        case Field.OWNED if "status" in heading:  # or Active, Graded and so on
            return any(table.values(place)) and mostly(fields.is_owned)
        case Field.HITS if heading == "hit":  # to a collector, an autograph or a relic
            return mostly(fields.count)
        case Field.COUNT:
            return Field.QUANTITY not in table.named and mostly(fields.count)
        case _ if column in CLUE_FIELDS and column is not Field.OTHER_STATISTIC:
            return mostly(fields.count)
    return True


def _names_a_households_deck(table: HeadedRows, place: int) -> bool:
    """Whether one made-up team is given to a whole list of real ballplayers."""
    teams = set(table.values(place))
    if len(table.body) < _FEWEST_OF_A_DECK or len(teams) > 1:
        return False
    if not TYPED_IN_FIELDS.isdisjoint(table.named):
        return False
    if franchises_named(team := teams.pop()) != frozenset() or other_sport(team):
        return False
    return Field.NAME not in table.named or table.mostly(
        table.named.index(Field.NAME), lambda name: library().named(card_name(name).name)
    )


def _one_of_each(table: HeadedRows, columns: list[Field | None]) -> Columns:
    number, titles = table.headings
    for place, column in enumerate(columns):
        if not column or (first := columns.index(column)) == place:
            continue
        pairs = zip(table.values(first), table.values(place), strict=True)
        if not any(one and other and one != other for one, other in pairs):
            continue
        same_heading = titles[place] == titles[first] and column not in CLUE_FIELDS
        if same_heading or column in (*FIGURE_FIELDS, *ROLL_FIELDS):
            raise TwoColumns(f"row {number} has two columns for {column}, and they differ")
        # Beside a Player, a Name is the card's title.
        better = re.search("player|athlete|^name$", titles[place], re.IGNORECASE)
        columns[first if better and "player" not in titles[first].lower() else place] = None
    return columns
