"""Set-up forms. Each game has one, and most are two teams and a few options."""

import secrets
from typing import Any

from PySide6.QtWidgets import QCheckBox, QFormLayout, QWidget

from engine.core.game import Game, Level
from engine.core.teams import Setup
from engine.core.timeline import Timeline
from engine.errors import SandlotError
from engine.match import Match
from ui.setup.team_box import TeamBox
from ui.shell import Shell
from ui.widgets import chooser, column, label, row, spinner

TOSS = 2


class SetupForm(QWidget):
    def __init__(self, shell: Shell, game: Game[Any]) -> None:
        super().__init__()
        self.shell, self.game = shell, game
        self.innings = spinner("Innings", 1, 9, 9)
        self.real_dice = QCheckBox("We roll real dice")
        self.real_dice.setToolTip("Roll your own, and tap what came up. Sandlot keeps the score.")

    def match(self) -> Match[Any]:
        """The game that the form describes, or a `SandlotError` that says what to change."""
        raise NotImplementedError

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
        hosts = [("Your team", 0), ("The other team", 1), ("Toss for it", TOSS)]
        self.host = chooser("At home", hosts)
        self.host.setMinimumContentsLength(13)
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
        self.setLayout(column(teams, basics, self.options, None, spacing=12))

    def setup(self, away: TeamBox, home: TeamBox) -> Setup:
        raise NotImplementedError

    def match(self) -> Match[Any]:
        host = secrets.randbelow(2) if self.host.currentData() == TOSS else self.host.currentData()
        sides = (self.teams[1 - host], self.teams[host])
        if sides[0].colour.currentData() == sides[1].colour.currentData():
            raise SandlotError("The two teams need different colours.")
        computers = {side: box.seat.level for side, box in enumerate(sides) if box.seat.level}
        timeline = Timeline(self.game, self.setup(*sides))
        return Match(timeline, computers, real_dice=self.real_dice.isChecked())
