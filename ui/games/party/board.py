"""Party Ball's diamond, with positions to be picked on it."""

from functools import partial
from typing import TYPE_CHECKING, Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from engine.core.prompts import Choice
from engine.games.party.charts import PAIRS
from engine.games.party.positions import POSITION_STEPS
from engine.games.party.rules import PartyRules
from engine.games.party.state import Seats, State
from engine.games.party.turns import pickers
from engine.match import Transition, Turn
from ui.games.party.plaques import WIDTH, MarginPlaque, NamesPlaque
from ui.games.party.words import PLACES
from ui.kit.inks import CREAM, GOLD, INK, canvas, paint_with
from ui.kit.lettering import draw_text
from ui.kit.theme import theme
from ui.kit.widgets import Button
from ui.table.diamond import Diamond
from ui.table.field import POSITIONS, SCENE, spot
from ui.table.script import Script

if TYPE_CHECKING:
    from ui.table.presenter import Presenter

# The catcher stands aside and the infielders play deep, so that no runner covers a name.
STATIONS: Final = POSITIONS | {
    2: POSITIONS[2] + QPointF(58, -24),
    3: spot(39.5, 302),
    4: spot(17, 305),
    5: spot(-39.5, 302),
    6: spot(-17, 305),
}
_STANDING_BY, _CALLED_ON = 1.15, 1.5  # a fielder's size, for a whole room to see
_SPOT: Final = QRectF(-58, -58, 116, 90)  # about a fielder's feet


class PositionSpot(Button):
    """An open position. Its key is the number that scorers give it."""

    def __init__(self, number: int) -> None:
        super().__init__("")
        self._number = number
        self.setAccessibleName(PLACES[number - 1])
        self.setShortcut(str(number))

    def paintEvent(self, event: QPaintEvent) -> None:
        eager = self.underMouse() or self.hasFocus()
        size = _SPOT.size()
        with QPainter(self) as painter, canvas(painter, QRectF(self.rect()), *size.toTuple()):
            paint_with(painter, QColor(GOLD) if eager else QColor(23, 63, 46, 225), GOLD, 4)
            painter.drawEllipse(QPointF(58, 35), 27, 27)
            if self.hasFocus():
                paint_with(painter, None, theme().focus, 5)
                painter.drawEllipse(QPointF(58, 35), 31, 31)
            ink = INK if eager else CREAM
            draw_text(painter, QRectF(31, 7, 54, 54), str(self._number), 30, ink, "title")
            tag = QRectF(3, 64, 110, 24)
            paint_with(painter, GOLD if eager else CREAM, INK, 1)
            painter.drawRoundedRect(tag, 8, 8)
            draw_text(painter, tag.adjusted(4, 0, -4, 0), self.accessibleName(), 17, INK, "bold")


class PartyDiamond(Diamond[State]):
    def __init__(self, presenter: "Presenter[State]") -> None:
        super().__init__(presenter)
        self._rules: PartyRules = presenter.rules
        self.order, self.field_side = NamesPlaque(numbered=True), NamesPlaque(numbered=False)
        self.sum = MarginPlaque()
        right = SCENE.width() - WIDTH - 14
        for plaque, left in ((self.order, 14), (self.field_side, right), (self.sum, right)):
            plaque.setPos(left, 464)
            self.table.addItem(plaque)
        self.spots: dict[str, PositionSpot] = {}
        for step, (number, place) in zip(POSITION_STEPS, STATIONS.items(), strict=True):
            self.spots[step] = ring = PositionSpot(number)
            ring.clicked.connect(partial(self._pick, step))
            self.pin(ring, _SPOT.translated(place))
            ring.hide()

    def show_state(self, state: State) -> None:
        super().show_state(state)
        for number, pawn in self.fielders.items():
            pawn.setScale(_CALLED_ON if number == state.fielder else _STANDING_BY)
        now, teams = state.situation, self.presenter.team_names
        order = state.order or state.batting_order(state.sides[now.batting])
        names = self._names(state, order)
        up = order.index(state.batter) if state.batter in order else None
        self.order.show_names(f"{teams[now.batting]}: batting order", names, up)
        self.order.setVisible(not now.over)
        choosing = state.phase == "position" and not now.over
        self.field_side.setVisible(choosing)
        self.sum.setVisible(not choosing)
        if choosing:
            self.tray.lay(())
            self.sum.show_sum()
            seats, title = state.sides[now.fielding], f"{teams[now.fielding]}: in the field"
            picker = seats.index(pickers(state)[0])
            self.field_side.show_names(title, self._names(state, seats), picker)

    def show_dice(self, transition: Transition[State] | None) -> None:
        super().show_dice(transition)
        if transition and transition.step.answer in PAIRS:
            self.sum.show_sum(self._rules.rollers(transition.before), PAIRS[transition.step.answer])
        else:
            self.sum.show_sum()

    def show_turn(self, turn: Turn[State] | None) -> None:
        if turn and turn.offers:  # between innings: show how the next one would begin
            self.show_state(turn.state)
        prompt = turn.prompt if turn and not turn.automatic else None
        for step, ring in self.spots.items():
            vacant = isinstance(prompt, Choice) and step in prompt.answers
            if not vacant:
                ring.clearFocus()  # or it would pass to some button that Space would then press
            ring.setVisible(vacant)

    def throw(self, transition: Transition[State], script: Script) -> None:
        rollers = self._rules.rollers(transition.before) if transition.step.answer in PAIRS else ()
        if transition.step.die:
            script.call(partial(self.sum.show_sum, rollers))
        super().throw(transition, script)
        if rollers:
            script.call(partial(self.sum.show_sum, rollers, PAIRS[transition.step.answer]))

    def act(self, transition: Transition[State], script: Script) -> None:
        super().act(transition, script)
        # A fielder lights up, or takes a position, as the banner says so and not after it.
        if (
            transition.after.phase in ("contest", "position")
            and transition.step.answer not in PAIRS
        ):
            script.call(partial(self.show_state, transition.after))

    def _names(self, state: State, seats: Seats) -> list[str]:
        return [state.person(seat).name for seat in seats]

    def _pick(self, step: str) -> None:
        self.presenter.answered.emit(step)
