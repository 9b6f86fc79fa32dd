"""Setting up Porch Ball, and putting it on the table."""

from collections.abc import Sequence
from typing import Any

from engine.core.prompts import Ask
from engine.core.teams import Options, Player, Setup, Team
from engine.match import Transition
from ui.art.pictograms import Pictogram
from ui.screens.setup.form import SetupForm
from ui.table.board.dice import Die
from ui.table.overlays.arrangement import Place
from ui.table.overlays.chart import RollChart
from ui.table.presenter import Presenter, Props


class PorchForm(SetupForm):
    """It adds nothing to the usual choices."""

    def setup(self, away: int, home: int) -> Setup:
        teams = {"away": self.dress(away, Team()), "home": self.dress(home, Team())}
        return Setup(options=self.chosen(Options()), **teams)


class PorchPresenter(Presenter[Any]):
    """Its words, its die and its chart."""

    def instruction(self, state: Any, prompt: Ask) -> str:
        return "roll the die"

    def batter(self, state: Any) -> Player:
        return state.batter

    def dice(self, transition: Transition[Any]) -> Sequence[Die]:
        return [Die(transition.step.answer)]

    def make_props(self) -> Props:
        self.chart = RollChart()
        return Props([(Place.RIGHT, self.chart)])

    def show_state(self, state: Any) -> None:
        rows = [("5", "Single"), ("6", "Home run")]
        self.chart.show_chart("One die", rows, [Pictogram.SINGLE, Pictogram.HOME_RUN])
