"""One team's part of a set-up form."""

from typing import Any, Final, TypeVar

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QFrame, QLineEdit

from engine.core.game import Game, Level
from engine.core.teams import AWAY, Team
from ui.kit.colours import COLOURS, token_icon
from ui.kit.widgets import Chooser, label, typed_name
from ui.screens.setup.people import PeopleEdit, PeoplePicker
from ui.screens.setup.seats import SeatChooser
from ui.screens.shell import Shell

T = TypeVar("T", bound=Team)
LONGEST_NAME: Final = 30


class TeamBox(QFrame):
    """A game adds rows of its own to `rows`."""

    changed = Signal()  # its name or its colour

    def __init__(
        self, shell: Shell, game: Game[Any], title: str, colour: str, level: Level | None
    ) -> None:
        super().__init__()
        self.setProperty("panel", True)
        self.name = QLineEdit(maxLength=LONGEST_NAME)
        self.name.setAccessibleName(f"{title}'s name")
        self.name.textChanged.connect(self.changed)
        self.colour = Chooser(f"{title}'s colour")
        for each, ink in COLOURS.items():
            self.colour.addItem(token_icon(AWAY, ink), each.capitalize(), each)
        self.colour.setCurrentIndex(self.colour.findData(colour))
        self.colour.currentIndexChanged.connect(self._suggest_name)
        self.seat = SeatChooser(game, level)
        self.people = PeopleEdit(shell)
        self.picker = PeoplePicker(self.people)
        self._suggestion = ""
        self._suggest_name()
        self.rows = QFormLayout(self)
        self.rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.rows.addRow(label(title, "heading"))
        self.rows.addRow("Name", self.name)
        self.rows.addRow("Colour", self.colour)
        self.rows.addRow("Played by", self.seat)
        self.rows.addRow("People", self.people)
        self.rows.addRow(self.picker)

    @property
    def team_name(self) -> str:
        return typed_name(self.name.text()) or self.name.placeholderText()

    def suggest(self, name: str) -> None:
        """The name to use if none is typed, in place of the colour's."""
        self._suggestion = name
        self._suggest_name()

    def dress(self, team: T) -> T:
        """The team, with the name, colour and people chosen here."""
        colour = self.colour.currentData()
        return replace(team, name=self.team_name, colour=colour, players=self.people.people)

    def _suggest_name(self) -> None:
        by_colour = self.colour.currentText() + (
            " Sox" if self.colour.currentData() == "black" else "s"
        )
        self.name.setPlaceholderText(self._suggestion or by_colour)
        self.changed.emit()
