"""Setting up Baseball Shuffle."""

from typing import Any

from engine.core.game import Game
from engine.core.teams import Options
from engine.games.shuffle.setup import ShuffleSetup, ShuffleTeam
from ui.screens.setup.form import SetupForm
from ui.screens.setup.sides import Sides
from ui.screens.shell import Shell


class ShuffleForm(SetupForm):
    """Its one handicap, the assist, is declared with its teams."""

    def __init__(self, shell: Shell, game: Game[Any], sides: Sides) -> None:
        super().__init__(shell, game, sides)
        self.real_dice.setText("We flick real dice")
        self.real_dice.setToolTip("Play on your own table, and tap where each die stopped.")

    def setup(self, away: int, home: int) -> ShuffleSetup:
        return ShuffleSetup(
            options=self.chosen(Options()),
            away=self.dress(away, ShuffleTeam()),
            home=self.dress(home, ShuffleTeam()),
        )
