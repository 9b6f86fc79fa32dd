"""One card as text: a row of a file, or the form for typing a card in."""

from collections.abc import ItemsView, Iterator, Mapping
from enum import StrEnum
from typing import Final


class Field(StrEnum):
    """What a row can say. Each value is its heading in an export and its key in the saves."""

    NAME = "Name"
    CARD_YEAR = "Card year"
    SEASON = "Season"
    YEAR = "Year"  # one of those two, until it is known which
    TYPE = "Type"
    POSITION = "Position"
    HAND = "Hand"
    BATS = "Bats"
    THROWS = "Throws"
    TRADED = "Traded"
    TEAM = "Team"
    PLAYER_ID = "playerID"
    REFERENCE_ID = "Reference id"
    FIRST_NAME = "First name"
    LAST_NAME = "Last name"
    DESCRIPTION = "Description"

    AT_BATS = "AB"
    AVERAGE = "AVG"
    HITS = "H"
    DOUBLES = "2B"
    TRIPLES = "3B"
    HOMERS = "HR"
    STEALS = "SB"
    ERA = "ERA"
    INNINGS = "IP"
    WALKS = "BB"

    GAMES = "G"
    RUNS_BATTED_IN = "RBI"
    STRIKEOUTS = "SO"
    WINS = "W"
    LOSSES = "L"
    SAVES = "SV"
    OTHER_STATISTIC = "Other statistic"

    RANK = "Rank"
    SINGLE_ROLL = "1B roll"
    DOUBLE_ROLL = "2B roll"
    TRIPLE_ROLL = "3B roll"
    HOMER_ROLL = "HR roll"
    STEAL_ROLL = "Steal roll"
    WALK_ROLL = "BB roll"
    OUT_VS_LEFT = "OUT vs L"
    HIT_VS_LEFT = "HIT vs L"
    OUT_VS_RIGHT = "OUT vs R"
    HIT_VS_RIGHT = "HIT vs R"

    SET = "Set"
    BRAND = "Brand"
    NUMBER = "Number"
    SPORT = "Sport"
    PARALLEL = "Parallel"
    CONDITION = "Condition"
    NOTES = "Notes"
    QUANTITY = "Quantity"
    COUNT = "Count"  # which may be the quantity
    OWNED = "Owned"
    LABELLED = "Labelled"
    SOURCE = "Source"
    DECK = "Deck"

    # No heading names these.
    EXTRA = "Extra"  # whatever a row has beyond the last heading
    OPEN_QUOTE = "Open quote"  # what follows a quote mark that is never closed
    MARKED_HAND = "Marked hand"  # as a * or # after the name, or the lack of one, suggests
    DOUBTFUL_SET = "Doubtful set"  # the row's set, if few of its cards show ballplayers


BATTING_FIELDS: Final = (
    *(Field.AT_BATS, Field.AVERAGE, Field.HITS),
    *(Field.DOUBLES, Field.TRIPLES, Field.HOMERS, Field.STEALS),
)
PITCHING_FIELDS: Final = (Field.ERA, Field.INNINGS, Field.WALKS)
BATTER_ROLLS: Final = (
    *(Field.SINGLE_ROLL, Field.DOUBLE_ROLL, Field.TRIPLE_ROLL, Field.HOMER_ROLL),
    Field.STEAL_ROLL,
)
PITCHER_ROLLS: Final = (
    Field.WALK_ROLL,
    *(Field.OUT_VS_LEFT, Field.HIT_VS_LEFT, Field.OUT_VS_RIGHT, Field.HIT_VS_RIGHT),
)
FIGURE_FIELDS: Final = (*BATTING_FIELDS, *PITCHING_FIELDS)
ROLL_FIELDS: Final = (*BATTER_ROLLS, *PITCHER_ROLLS)
# These make no card, but help to show whose season a row is.
CLUE_FIELDS: Final = (
    *(Field.GAMES, Field.RUNS_BATTED_IN, Field.STRIKEOUTS),
    *(Field.WINS, Field.LOSSES, Field.SAVES, Field.OTHER_STATISTIC),
)
STATISTICS: Final = frozenset((*FIGURE_FIELDS, *CLUE_FIELDS))
YEAR_FIELDS: Final = frozenset({Field.CARD_YEAR, Field.SEASON, Field.YEAR})
# A row with any of these makes its own card.
TYPED_IN_FIELDS: Final = frozenset({Field.AT_BATS, Field.INNINGS, *ROLL_FIELDS})
REMARK_FIELDS: Final = (Field.PARALLEL, Field.CONDITION, Field.NOTES)
UNHEADED_FIELDS: Final = (Field.EXTRA, Field.OPEN_QUOTE, Field.MARKED_HAND, Field.DOUBTFUL_SET)
EXPORTED_FIELDS: Final = (
    *(Field.NAME, Field.CARD_YEAR, Field.TYPE, Field.HAND, *BATTING_FIELDS, Field.TRADED),
    *(*PITCHING_FIELDS, Field.SEASON, Field.TEAM, Field.PLAYER_ID, Field.SET, Field.NUMBER),
    *(Field.RANK, *ROLL_FIELDS),
)

Cells = Mapping[Field, str]


class CardRow(Mapping[Field, str]):
    """The fields of one card that are not blank. It never changes; its methods make new rows."""

    __slots__ = ("_texts",)

    def __init__(self, cells: Cells) -> None:
        self._texts = {field: text for field, text in cells.items() if text}

    @classmethod
    def from_stored(cls, texts: Mapping[str, str]) -> "CardRow":
        return cls({Field(key): text for key, text in texts.items()})

    def stored(self) -> dict[str, str]:
        return {str(field): text for field, text in self._texts.items()}

    def __getitem__(self, field: Field) -> str:
        return self._texts[field]

    def __contains__(self, field: object) -> bool:
        return field in self._texts

    def __iter__(self) -> Iterator[Field]:
        return iter(self._texts)

    def __len__(self) -> int:
        return len(self._texts)

    def __repr__(self) -> str:
        return f"CardRow({self.stored()})"

    def items(self) -> ItemsView[Field, str]:
        return self._texts.items()

    def text(self, field: Field) -> str:
        return self._texts.get(field, "")

    def has_any(self, fields: frozenset[Field]) -> bool:
        return not fields.isdisjoint(self._texts)

    def changed(self, changes: Cells) -> "CardRow":
        """With these laid over it. A blank takes its field away."""
        return CardRow({**self._texts, **changes})

    def defaulting(self, defaults: Cells) -> "CardRow":
        """With these wherever it is blank."""
        return CardRow({**defaults, **self._texts})

    def without(self, *fields: Field) -> "CardRow":
        return self.changed(dict.fromkeys(fields, ""))

    def moving(self, source: Field, to: Field) -> "CardRow":
        """With one field's text under another, unless that has its own."""
        if source not in self._texts:
            return self
        return self.changed({source: "", to: self.text(to) or self[source]})
