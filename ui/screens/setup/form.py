"""Set-up forms. Each game has one, and most are two teams and a few options."""

import secrets
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QMetaProperty
from PySide6.QtWidgets import QCheckBox, QFormLayout, QWidget

from engine.core.game import Game, Level
from engine.core.teams import Setup
from engine.core.timeline import Timeline
from engine.errors import SandlotError
from engine.match import Match
from engine.record_book.appearances import name_key
from engine.record_book.careers import Person
from ui.kit.widgets import chooser, column, label, row, spinner
from ui.screens.setup.matchup import TOSS, Matchup
from ui.screens.setup.people import colour_of, known_people
from ui.screens.setup.team_box import TeamBox
from ui.screens.shell import Shell

B = TypeVar("B", bound=TeamBox)


class SetupForm(QWidget):
    def __init__(self, shell: Shell, game: Game[Any]) -> None:
        super().__init__()
        self.shell, self.game = shell, game
        hosts = [("Your team", 0), ("The other team", 1), ("Toss for it", TOSS)]
        self.host = chooser("At home", hosts)
        self.host.setMinimumContentsLength(13)
        self.innings = spinner("Innings", 1, 9, 9)
        self.real_dice = QCheckBox("We roll real dice")
        self.real_dice.setToolTip("Roll your own, and tap what came up. Sandlot keeps the score.")

    def match(self) -> Match[Any]:
        """The game that the form describes, or a `SandlotError` that says what to change."""
        raise NotImplementedError

    def away_and_home(self, teams: tuple[B, B]) -> tuple[B, B]:
        if teams[0].colour.currentData() == teams[1].colour.currentData():
            raise SandlotError("The two teams need different colours.")
        host = secrets.randbelow(2) if self.host.currentData() == TOSS else self.host.currentData()
        return teams[1 - host], teams[host]

    def kept(self) -> dict[str, QWidget]:
        """The fields that open as they were last played, by the names that the settings use."""
        return {"host": self.host, "innings": self.innings, "real_dice": self.real_dice}

    def remember(self) -> None:
        values = {name: _value(field).read(field) for name, field in self.kept().items()}
        self.shell.settings.change(forms=self.shell.settings.now.forms | {self.game.key: values})

    def recall(self) -> None:
        values = self.shell.settings.now.forms.get(self.game.key, {})
        for name, field in self.kept().items():
            if name in values:
                _value(field).write(field, values[name])

    def refresh(self) -> None:
        """The player is back from another screen, where something may have been made."""


class TwoTeamForm(SetupForm):
    """A game adds rows to `options` and to each of `teams`, and supplies `setup`."""

    def __init__(self, shell: Shell, game: Game[Any]) -> None:
        super().__init__(shell, game)
        self.teams = (
            TeamBox(shell, game, "Your team", "red", None),
            TeamBox(shell, game, "The other team", "blue", Level.ROOKIE),
        )
        for team, other in (self.teams, self.teams[::-1]):
            team.picker.added.connect(partial(_sign, team, other))
        self.options = QFormLayout()
        basics = row(
            label("At home"),
            self.host,
            label("  Innings"),
            self.innings,
            label(),
            self.real_dice,
            None,
        )
        teams = row((self.teams[0], 1), (self.teams[1], 1), spacing=12)
        matchup = Matchup(self.teams, self.host)
        self.setLayout(column((matchup, 99), teams, basics, self.options, None, spacing=10))

    def kept(self) -> dict[str, QWidget]:
        fields = super().kept()
        for n, team in enumerate(self.teams, 1):
            fields |= {f"name_{n}": team.name, f"colour_{n}": team.colour}
            fields |= {f"seat_{n}": team.seat, f"people_{n}": team.people}
        return fields

    def recall(self) -> None:
        """A name that has left the record book must not come back as somebody new."""
        super().recall()
        known = set(map(name_key, known_people(self.shell)))
        for team in self.teams:
            team.people.setText(", ".join(n for n in team.people.names if name_key(n) in known))

    def setup(self, away: TeamBox, home: TeamBox) -> Setup:
        raise NotImplementedError

    def match(self) -> Match[Any]:
        sides = self.away_and_home(self.teams)
        if twice := next(filter(sides[0].people.has, sides[1].people.people), None):
            raise SandlotError(f"{twice} is on both teams. If there are two, add an initial.")
        computers = {side: box.seat.level for side, box in enumerate(sides) if box.seat.level}
        timeline = Timeline(self.game, self.setup(*sides))
        return Match(timeline, computers, real_dice=self.real_dice.isChecked())


def _value(field: QWidget) -> QMetaProperty:
    """Its text, number or tick. A drop-down ignores an entry that it no longer has."""
    return field.metaObject().userProperty()


def _sign(team: TeamBox, other: TeamBox, person: Person) -> None:
    """A person plays for one team, and the first to be picked brings their colour."""
    other.people.drop(person.name)
    team.seat.setCurrentIndex(0)
    if len(team.people.names) == 1 and colour_of(person) != other.colour.currentData():
        team.colour.setCurrentIndex(team.colour.findData(colour_of(person)))
