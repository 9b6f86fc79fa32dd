"""Making one person's ballplayer: a name, a preset, and points to spend."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QCompleter, QGridLayout, QWidget

from engine.core.teams import MAX_NAME_LENGTH
from engine.games.party.game import PARTY
from engine.games.party.setup import COSTS, PRESETS, Character, PartyOptions
from ui.kit.widgets import (
    Button,
    Headline,
    chooser,
    column,
    holder,
    label,
    line_edit,
    row,
    spinner,
    typed_name,
)
from ui.screens.setup.people import LONGEST_NAME
from ui.screens.setup.seats import SeatChooser

# Pitchers are there to be chosen. Dealt out unasked, they would leave a big party with no runs.
_DEALT: Final = [n for n, kind in enumerate(PRESETS) if not kind.pitching]
_USES: Final = {
    "contact": "Added to your die when you hit to the infield",
    "power": "Added to your die when you hit to the outfield",
    "pitching": "Added to every pitch that you throw. Each step costs 2 points",
    "infield": "Added to your die when you field in the infield",
    "outfield": "Added to your die when you field in the outfield",
}


def summary(person: Character) -> str:
    modifiers = zip(COSTS, person.modifiers, strict=True)
    return ", ".join(f"{name.title()} +{n}" for name, n in modifiers if n) or "No modifiers"


def affordable(person: Character, options: PartyOptions) -> Character:
    """The character, with its highest modifiers shaved until the options allow it."""
    person = replace(person, **{n: min(getattr(person, n), options.limit_of(n)) for n in COSTS})
    while person.cost > options.budget:
        highest, name = max((getattr(person, name), name) for name in COSTS)
        person = replace(person, **{name: highest - 1})
    return person


class CharacterCard(QWidget):
    """It cannot be made to overspend."""

    def __init__(self, options: PartyOptions, names: Sequence[str], preset: int) -> None:
        super().__init__()
        self._options = options
        self.name = line_edit("Name", most=LONGEST_NAME)
        completer = QCompleter(list(names), self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.name.setCompleter(completer)
        self.seat = SeatChooser(PARTY)
        kinds = [*((kind.name, n) for n, kind in enumerate(PRESETS)), ("Home-made", None)]
        self.preset = chooser("Kind of player", kinds, _DEALT[preset % len(_DEALT)])
        self.preset.currentIndexChanged.connect(self._fit)
        self.spend = Button("Points", tip="Spend the points yourself")
        self.spend.setCheckable(True)
        self._summary, self.left = label(role="faded", wrap=True), label(role="strong")
        self.modifiers = {name: spinner(name.title(), 0, options.limit, 0) for name in COSTS}
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        for place, (name, box) in enumerate(self.modifiers.items()):
            box.setPrefix("+")
            box.setToolTip(_USES[name])
            box.valueChanged.connect(self._spent)
            grid.addLayout(column(label(name.title()), box, spacing=0), *divmod(place, 3))
        grid.addWidget(self.left, 1, 2, Qt.AlignmentFlag.AlignCenter)
        points = holder(grid)
        self._title = Headline()
        self._title.hide()
        who = row((self.name, 1), self.seat, spacing=4)
        self.kind = row((self._title, 1), (self.preset, 1), self.spend, spacing=4)
        self.setLayout(column(who, self.kind, self._summary, points, spacing=4))
        points.hide()
        self.spend.toggled.connect(points.setVisible)
        self._fit()

    @property
    def person(self) -> Character:
        name = typed_name(self.name.text()) or self.name.placeholderText() or "Player"
        return replace(Character(name), **{n: box.value() for n, box in self.modifiers.items()})

    def fix_name(self, name: str) -> None:
        """For somebody whose name and seat are chosen elsewhere."""
        self.name.setMaxLength(MAX_NAME_LENGTH)
        self.name.setText(name)
        self.name.hide()
        self.seat.hide()
        self._title.show()

    def allow(self, options: PartyOptions) -> None:
        self._options, name = options, self.person.name
        self._title.setText(name)
        self.preset.setAccessibleName(f"{name}: kind of player")
        self.spend.setAccessibleName(f"{name}: points")
        self._fit()

    def _spent(self) -> None:
        with QSignalBlocker(self.preset):
            self.preset.setCurrentIndex(len(PRESETS))
        self._fit()

    def _fit(self) -> None:
        preset, options = self.preset.currentData(), self._options
        if preset is None:
            self.spend.setChecked(True)
        person = affordable(self.person if preset is None else PRESETS[preset], options)
        left = options.budget - person.cost
        for (name, box), value in zip(self.modifiers.items(), person.modifiers, strict=True):
            with QSignalBlocker(box):
                box.setMaximum(min(options.limit_of(name), value + left // COSTS[name]))
                box.setValue(value)
        self.left.setText(f"{left} left")
        self._summary.setText(summary(person) + (f" · {left} to spend" if left else ""))
