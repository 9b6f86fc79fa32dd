"""A card as fields to fill in, each with whatever is wrong with it just beneath."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QLineEdit, QWidget

from engine.core.words import capitalised
from engine.games.commons.collection.card_rows import (
    BATTER_ROLLS,
    BATTING_FIELDS,
    EXPORTED_FIELDS,
    PITCHER_ROLLS,
    PITCHING_FIELDS,
    REMARK_FIELDS,
    CardRow,
    Cells,
    Field,
)
from engine.games.commons.collection.fields import FieldReader, Problem, kind
from engine.games.commons.collection.rows import source_of
from ui.kit.widgets import chooser, column, label, line_edit, row

_PER_ROW: Final = 4
_ALWAYS: Final = (Field.NAME, Field.CARD_YEAR, Field.SEASON, Field.TYPE, Field.HAND, Field.TEAM)
# These stay in sight, if they came filled in, whatever kind of card it becomes.
_LASTING: Final = (
    *(Field.PLAYER_ID, Field.TRADED, Field.YEAR, Field.SET, Field.NUMBER, *REMARK_FIELDS),
    *(Field.QUANTITY, Field.OWNED, Field.LABELLED, Field.EXTRA, Field.OPEN_QUOTE),
)
_WIDE: Final = (Field.NAME, Field.TEAM, Field.SET, Field.NOTES, Field.OPEN_QUOTE)
_SOURCES: Final = {
    "library": "Look him up in the library",
    "back": "Type the statistics on its back",
    "label": "Type the rank and thresholds on its label",
}
_WANTED: Final[dict[tuple[str, str], tuple[Field, ...]]] = {
    ("back", "batter"): (*BATTING_FIELDS, Field.TRADED),
    ("back", "pitcher"): PITCHING_FIELDS,
    ("label", "batter"): (Field.RANK, *BATTER_ROLLS, Field.TRADED),
    ("label", "pitcher"): (Field.RANK, *PITCHER_ROLLS),
}
_CHOICES: Final = {
    Field.TYPE: {"": "Blank", "batter": "Batter", "pitcher": "Pitcher"},
    Field.HAND: {"": "Blank", "L": "Left", "R": "Right", "B": "Both"},
    Field.TRADED: {"": "Blank", "no": "No", "yes": "Yes"},
}
_CAPTIONS: Final = {
    Field.AT_BATS: "At-bats (AB)",
    Field.AVERAGE: "Average (AVG)",
    Field.HITS: "Hits (H)",
    Field.DOUBLES: "Doubles (2B)",
    Field.TRIPLES: "Triples (3B)",
    Field.HOMERS: "Home runs (HR)",
    Field.STEALS: "Steals (SB)",
    Field.INNINGS: "Innings (IP)",
    Field.WALKS: "Walks (BB)",
    Field.OPEN_QUOTE: "Open quote mark",
    Field.EXTRA: "Under no heading",
}
_HINTS: Final = {
    **dict.fromkeys((Field.TEAM, Field.STEALS), "optional"),
    Field.AVERAGE: "as .283",
    Field.HITS: "if no average",
    **dict.fromkeys((*BATTER_ROLLS, *PITCHER_ROLLS), "four faces"),
    Field.SEASON: "if a reprint",
    Field.INNINGS: "as 58.2",
    Field.RANK: "1 to 10",
}


class FieldBox(QWidget):
    """One box, with its caption above and its problem beneath."""

    edited = Signal()

    def __init__(self, name: Field) -> None:
        super().__init__()
        self._choices, caption = _CHOICES.get(name, {}), _CAPTIONS.get(name, str(name))
        self.box: QComboBox | QLineEdit
        if self._choices:
            self.box = chooser(caption, ())
            self.box.setMinimumContentsLength(3)
            self.box.currentIndexChanged.connect(self.edited)
        else:
            self.box = line_edit(caption, hint=_HINTS.get(name, ""))
            self.box.textEdited.connect(self.edited)
        self.problem = label(role="warning", wrap=True)
        self.problem.setMinimumWidth(1)
        self.setLayout(column(label(caption, "strong"), self.box, self.problem, spacing=2))

    @property
    def text(self) -> str:
        return self.box.text() if isinstance(self.box, QLineEdit) else self.box.currentData() or ""

    def set_text(self, text: str) -> None:
        if isinstance(self.box, QLineEdit):
            self.box.setText(text)
            self.box.setCursorPosition(0)
            return
        with QSignalBlocker(self.box):
            self.box.clear()
            for value, words in ({text: text} | self._choices).items():  # a file may say anything
                self.box.addItem(words, value)

    def complain(self, message: str) -> None:
        self.problem.setText(capitalised(message))
        self.problem.setVisible(bool(message))
        self.box.setAccessibleDescription(message)


class CardFields(QWidget):
    """The fields that a card's source needs, and any other that came filled in."""

    edited = Signal()

    def __init__(self, always: Sequence[Field] = ()) -> None:
        super().__init__()
        self._always = (*_ALWAYS, *always)
        self.source = chooser("Where the card comes from", ((w, s) for s, w in _SOURCES.items()))
        self.source.currentIndexChanged.connect(self._start_over)
        names = (*_ALWAYS, *EXPORTED_FIELDS, Field.BATS, Field.THROWS, *_LASTING)
        self.fields = {name: FieldBox(name) for name in dict.fromkeys(names)}
        self._filled_in: list[Field] = []
        self._shown: list[Field] = []
        self._grid = QGridLayout()
        for place in range(_PER_ROW):
            self._grid.setColumnStretch(place, 1)
        self.matches = column(spacing=4)  # for buttons that say who may have been meant
        source = row(label("Card", "strong"), (self.source, 1))
        self.setLayout(column(source, self.matches, self._grid, None))
        for name, field in self.fields.items():
            field.setParent(self)
            field.edited.connect(self._start_over if name is Field.TYPE else self.edited)

    @property
    def cells(self) -> CardRow:
        return CardRow({name: self.fields[name].text for name in self._shown})

    def load(self, cells: Cells, source: str = "") -> None:
        with QSignalBlocker(self.source):
            self.source.setCurrentIndex(self.source.findData(source or source_of(cells)))
        for name, field in self.fields.items():
            field.set_text(cells.get(name, ""))
        self._filled_in = [name for name, text in cells.items() if text and name in self.fields]
        self._arrange()

    def show_problems(self, problems: Sequence[Problem]) -> None:
        if hidden := [problem.column for problem in problems if problem.column not in self._shown]:
            self._filled_in += hidden
            self._arrange()
        for name in self._shown:
            self.fields[name].complain("; ".join(p.message for p in problems if p.column == name))

    def _start_over(self) -> None:
        self._filled_in = [name for name in self._filled_in if name in _LASTING]
        self._arrange()
        self.edited.emit()

    def _arrange(self) -> None:
        form = FieldReader(
            {name: self.fields[name].text for name in (Field.TYPE, *self._filled_in)}
        )
        pitched = form.filled(Field.ERA, Field.INNINGS, *PITCHER_ROLLS)
        role = form.read(Field.TYPE, kind) or ("pitcher" if pitched else "batter")
        wanted = _WANTED.get((self.source.currentData(), role), ())
        self._shown = list(dict.fromkeys((*self._always, *wanted, *self._filled_in)))
        for name, field in self.fields.items():
            self._grid.removeWidget(field)
            field.setVisible(name in self._shown)
        place = 0
        last_match = self.matches.itemAt(self.matches.count() - 1)
        before = (last_match and last_match.widget()) or self.source
        for name in self._shown:
            field, span = self.fields[name], 2 if name in _WIDE else 1
            if place % _PER_ROW + span > _PER_ROW:  # a wide field does not fit at the end of a row
                place += 1
            self._grid.addWidget(
                field, *divmod(place, _PER_ROW), 1, span, Qt.AlignmentFlag.AlignTop
            )
            self.setTabOrder(before, field.box)
            place, before = place + span, field.box
