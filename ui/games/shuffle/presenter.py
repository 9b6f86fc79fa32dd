"""Baseball Shuffle's words and charts."""

from collections.abc import Mapping, Sequence
from typing import Final

from engine.core.prompts import Ask
from engine.core.teams import Player
from engine.games.shuffle.calls import ERROR, LANDS, MISSED
from engine.games.shuffle.notation import landing
from engine.games.shuffle.rules import ShuffleRules
from engine.games.shuffle.state import State
from engine.games.shuffle.table import BALL, BANDS, Zone, zone_of
from engine.match import Transition
from ui.art.pictograms import Pictogram
from ui.games.shuffle import charts
from ui.games.shuffle.board import ShuffleBoard
from ui.games.shuffle.charts import BATTING, FIELDING
from ui.table.board.dice import Die
from ui.table.overlays.arrangement import Place
from ui.table.overlays.chart import RollChart
from ui.table.presenter import Presenter, Props

_LESSONS: Final = {
    "bat": "Flick forward from anywhere, or pull back like a catapult and let go. Stop the die in "
    "one of the three pale stripes for a hit: short is a strike, and long is an out.",
    "field": "A ground ball! Flick one of your fielders at the white die, to knock it "
    "to the far end for an out. A wild flick gives away a base, so you may let it stand.",
}
# The rarer places take a second tap, so that a row of buttons fits the narrowest window.
_RARE: Final = (Zone.COIN, Zone.FOUL, Zone.OFF)
_LANDINGS: Final[dict[tuple[str, ...], str]] = {
    ("Infield",): "lands:infield",
    **{(zone.title(), str(face)): answer for answer, (zone, face) in LANDS.items() if face},
    ("Gutter",): "lands:gutter",
    **{("Other", zone.title()): f"lands:{zone}" for zone in _RARE},
}
# Knocking the die into the infield or off the table is entered as the error that it is.
_FIELDINGS: Final[dict[tuple[str, ...], str]] = {
    ("Miss",): MISSED,
    ("Gutter",): "fielded:gutter",
    **{("Band", band.title()): f"fielded:{band}" for band in BANDS},
    ("Error",): ERROR,
    **{("Other", zone.title()): f"fielded:{zone}" for zone in (Zone.COIN, Zone.FOUL)},
}
_PICTURES: Final = {
    **{band.title(): Pictogram(band) for band in BANDS},
    "Infield": Pictogram.STRIKE,
    "Gutter": Pictogram.OUT,
    "Off": Pictogram.OUT,
    "Coin": Pictogram.COIN,
    "Other": Pictogram.COIN,
    "Foul": Pictogram.FOUL,
    "Miss": Pictogram.SAFE,
    "Band": Pictogram.SINGLE,
    "Error": Pictogram.ERROR,
}


class ShufflePresenter(Presenter[State]):
    """Baseball Shuffle at the table: its words, its charts and a board of its own."""

    rules: ShuffleRules
    has_balls = False

    def who(self, state: State, prompt: Ask, step: int | None = None) -> str:
        named = prompt.topic == "bat" and self.rules.teams[prompt.side].players
        return self.rules.batter(state).name if named else super().who(state, prompt, step)

    def instruction(self, state: State, prompt: Ask) -> str:
        if state.grounder:
            return f"field it, or it is a {zone_of(state.dice[BALL])}"
        return "flick again" if state.strikes else "flick the die"

    def lesson(self, state: State, prompt: Ask) -> str:
        return _LESSONS[prompt.topic]

    def real_dice(self, state: State, prompt: Ask) -> Mapping[tuple[str, ...], str]:
        return _FIELDINGS if state.grounder else _LANDINGS

    def tap_pictures(self, state: State, prompt: Ask, answer: str) -> Sequence[Die | Pictogram]:
        taps = next(taps for taps, each in self.real_dice(state, prompt).items() if each == answer)
        return [Die(tap) if tap.isdigit() else _PICTURES[tap] for tap in taps]

    def make_board(self) -> ShuffleBoard:
        return ShuffleBoard(self, self.rules)

    def batter(self, state: State) -> Player:
        return self.rules.batter(state)

    def count(self, state: State) -> tuple[int, int]:
        return 0, state.strikes

    def make_props(self) -> Props:
        self.chart = RollChart()
        return Props([(Place.RIGHT, self.chart)])

    def show_result(self, transition: Transition[State] | None) -> None:
        zone, face = landing(transition.step.answer) if transition else (None, 0)
        if transition and not zone and transition.before.grounder:
            self._show_fielding(charts.fielding_row(transition.before, transition.step.answer))
        else:
            self._show_batting(charts.batting_row(zone, face) if zone else None)

    def show_state(self, state: State) -> None:
        if state.grounder:
            self._show_fielding(None)
        elif self.chart.rows != BATTING:
            self._show_batting(None)

    def _show_batting(self, lit: int | None) -> None:
        self.chart.show_chart("Where did it stop?", BATTING, charts.BATTING_PICTURES, lit)

    def _show_fielding(self, lit: int | None) -> None:
        self.chart.show_chart("Where did it go?", FIELDING, charts.FIELDING_PICTURES, lit)
