"""Setting up Baseball Shuffle."""

from typing import Any

from PySide6.QtWidgets import QCheckBox, QWidget

from engine.core.game import Game
from engine.core.teams import Options
from engine.games.shuffle.setup import ShuffleSetup, ShuffleTeam
from ui.kit.widgets import label
from ui.screens.setup.form import TwoTeamForm
from ui.screens.setup.team_box import TeamBox
from ui.screens.shell import Shell


class ShuffleForm(TwoTeamForm):
    def __init__(self, shell: Shell, game: Game[Any]) -> None:
        super().__init__(shell, game)
        self.real_dice.setText("We flick real dice")
        self.real_dice.setToolTip("Play on your own table, and tap where each die stopped.")
        self.assists = {team: QCheckBox("Assist for small children") for team in self.teams}
        for team, assist in self.assists.items():
            team.rows.addRow(assist)
            self.setTabOrder(team.people, assist)
        explanation = (
            "The assist steers a batter's flick between the fielders into the outfield, shows "
            "where it should stop, and lines a fielder up. Every flick still wobbles."
        )
        self.options.addRow(label(explanation, "faded", wrap=True))

    def kept(self) -> dict[str, QWidget]:
        assists = enumerate(self.assists.values(), 1)
        return super().kept() | {f"assist_{n}": assist for n, assist in assists}

    def setup(self, away: TeamBox, home: TeamBox) -> ShuffleSetup:
        visitors, hosts = (
            box.dress(ShuffleTeam(assist=self.assists[box].isChecked())) for box in (away, home)
        )
        options = Options(innings=self.innings.value())
        return ShuffleSetup(options=options, away=visitors, home=hosts)
