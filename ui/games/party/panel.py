"""Party Ball's side panel: whose turn it is, for the whole room to read, and the chart in use."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from engine.core.names import isolated
from engine.core.teams import AWAY, Side
from engine.games.party.charts import CONTEST_ROWS, PITCH_ROWS, contest_result, pitch_call, signed
from engine.games.party.positions import INFIELD, OUTFIELD
from engine.games.party.setup import COSTS, Character
from engine.games.party.state import State
from engine.games.party.turns import pickers
from ui.art.colours import paint_token
from ui.art.inks import GREEN, ink_on, paint_rounded
from ui.art.lettering import LEFT, draw_text
from ui.art.pictograms import PICTOGRAMS, Pictogram
from ui.games.party.words import PLACES
from ui.kit.widgets import Button, MenuButton, Painted, column, row
from ui.table.board.dice import PIP_FACES, Die
from ui.table.overlays.chart_panel import ChartPanel

_CARD: Final = 76
_LEAST_CARD, _LEAST_CHART = 54, 172  # they shrink, so that large text fits the smallest window
_SKILLS: Final = {
    "contact": Pictogram.CONTACT,
    "power": Pictogram.FLY,
    "pitching": Pictogram.STRIKE,
    "infield": Pictogram.GROUNDER,
    "outfield": Pictogram.GLOVE,
}


class TurnCard(Painted):
    """The name of whoever is to act, and what they are to do."""

    def __init__(self) -> None:
        super().__init__()
        self.name, self._doing, self._side, self._colour = "", "", AWAY, GREEN
        self.setAccessibleName("Whose turn it is")
        self.setMinimumHeight(_LEAST_CARD)
        self.setMaximumHeight(_CARD)

    def sizeHint(self) -> QSize:
        return QSize(0, _CARD)

    def show_turn(self, name: str, doing: str, side: Side, colour: str) -> None:
        self.name, self._doing, self._side, self._colour = name, doing, side, colour
        self.setAccessibleDescription(f"{isolated(name)} {doing}")
        self.update()

    def draw(self, painter: QPainter) -> None:
        scale = self.height() / _CARD
        painter.scale(scale, scale)
        ink, card = ink_on(self._colour), QRectF(0, 0, self.width() / scale, _CARD)
        paint_rounded(painter, card, 9, self._colour)
        paint_token(painter, QPointF(27, 38), 13, self._side, self._colour, ink)
        draw_text(painter, card.adjusted(54, 2, -8, -24), self.name, 40, ink, "title", LEFT, 0.5)
        draw_text(painter, card.adjusted(54, 48, -8, -6), self._doing, 16, ink, "bold", LEFT)


class PartyPanel(QWidget):
    """Whose turn it is, over the chart in use."""

    def __init__(self, mixer: bool) -> None:
        super().__init__()
        self.turn, self.chart = TurnCard(), ChartPanel(rows=len(INFIELD))
        self.join = Button("Join…", tip="Somebody new may join between innings")
        self.leave = MenuButton("Leave", tip="Whoever leaves can join again later")
        self.leaderboard = Button("Leaders", tip="Everyone's points so far")
        self.chart.setMinimumHeight(_LEAST_CHART)
        self.setLayout(
            column(
                self.turn,
                self.chart,
                row(self.join, self.leave, self.leaderboard, spacing=4),
                spacing=4,
            )
        )
        self.offer_changes(False)
        self.leaderboard.setVisible(mixer)

    def offer_changes(self, between_innings: bool) -> None:
        for button in (self.join, self.leave):
            if not between_innings:
                button.clearFocus()  # or it would pass to some button that Space would then press
            button.setVisible(between_innings)

    def show_chart(self, state: State, rolled: int | None = None) -> None:
        """The one for the state's roll or choice, lit at the margin or face that was `rolled`."""
        if state.phase in ("position", "approach"):
            seat = pickers(state)[0] if state.phase == "position" else state.batter
            self._show_modifiers(state.person(seat))
        elif state.phase == "direction":
            targets = OUTFIELD if state.members[state.batter].approach == "power" else INFIELD
            rows = [
                (f"{face}  {PLACES[at].split()[0]}", state.fielder_at(at).name)
                for face, at in enumerate(targets, 1)
            ]
            lit = None if rolled is None else rolled - 1
            self.chart.show_chart("Who fields it", rows, [*map(Die, PIP_FACES[: len(rows)])], lit)
        elif state.phase == "contest":
            result = None if rolled is None else contest_result(rolled)
            self._show_margins("In play", CONTEST_ROWS, result)
        else:
            call = None if rolled is None else pitch_call(rolled)
            self._show_margins("The pitch", PITCH_ROWS, call)

    def _show_margins(
        self, title: str, rows: Mapping[Any, tuple[str, str]], result: str | None
    ) -> None:
        """What comes of each margin between the two dice, with the `result` lit."""
        lit = None if result is None else list(rows).index(result)
        pictures = [PICTOGRAMS[each] for each in rows]
        self.chart.show_chart(f"{title}: the batter's roll is…", [*rows.values()], pictures, lit)

    def _show_modifiers(self, person: Character) -> None:
        rows: Sequence[tuple[str, str]] = [
            (name.title(), signed(value))
            for name, value in zip(COSTS, person.modifiers, strict=True)
        ]
        self.chart.show_chart(
            f"{isolated(person.name)}'s modifiers", rows, [_SKILLS[name] for name in COSTS]
        )
