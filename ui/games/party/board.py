"""Party Ball's diamond, with positions to be picked on it."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from engine.core.prompts import HOUSE, PASS, Choice
from engine.games.party.charts import PAIRS, contest_result, pitch_call
from engine.games.party.positions import POSITION_STEPS
from engine.games.party.rules import PartyRules
from engine.games.party.state import State
from engine.match import Transition, Turn
from ui.art.inks import CREAM, GOLD, GREEN, INK, canvas, paint_rounded, paint_with
from ui.art.lettering import draw_text
from ui.art.pictograms import PICTOGRAMS
from ui.games.party.plaques import MarginPlaque
from ui.games.party.words import PLACES
from ui.kit.theme import theme
from ui.kit.widgets import Button
from ui.table.board.diamond import SCENE, Diamond
from ui.table.board.park.parts import point
from ui.table.board.script import A_FRAME, Script
from ui.table.board.source import BoardSource
from ui.table.plan.ground import POSITIONS
from ui.table.plan.snapshot import Snapshot

_SPOT: Final = QRectF(-62, -70, 124, 104)  # a fielder and his tag, about his feet


class PositionSpot(Button):
    """An open position. Its key is the number that scorers give it."""

    def __init__(self, number: int) -> None:
        super().__init__("")
        self._number = number
        self.setAccessibleName(PLACES[number - 1])

    def paintEvent(self, event: QPaintEvent) -> None:
        eager = self.underMouse() or self.hasFocus()
        size = _SPOT.size()
        with QPainter(self) as painter, canvas(painter, QRectF(self.rect()), *size.toTuple()):
            tag, middle = QRectF(14, 74, 108, 24), QPointF(18, 86)
            paint_rounded(painter, tag, 8, GOLD if eager else CREAM, INK, 1.5)
            draw_text(painter, tag.adjusted(21, 0, -4, 0), self.accessibleName(), 17, INK, "bold")
            paint_with(painter, GOLD if eager else GREEN, theme().focus if eager else GOLD, 3)
            painter.drawEllipse(middle, 15, 15)
            ink = INK if eager else CREAM
            draw_text(painter, QRectF(3, 70, 30, 30), str(self._number), 22, ink, "title")


class PartyDiamond(Diamond[State]):
    """The diamond, with a place to press at each open position."""

    def __init__(
        self, presenter: BoardSource[State], rules: PartyRules, margin: MarginPlaque
    ) -> None:
        super().__init__(presenter)
        self._rules = rules
        self.sum = margin
        self.spots: dict[str, PositionSpot] = {}
        for step, (number, place) in zip(POSITION_STEPS, POSITIONS.items(), strict=True):
            self.spots[step] = ring = PositionSpot(number)
            ring.clicked.connect(partial(self._pick, step))
            box = _SPOT.translated(point(place))
            self.pin(ring, box.translated(0, min(SCENE.bottom() - box.bottom(), 0)))
            ring.hide()

    def snapshot(self, state: State) -> Snapshot:
        """Between innings, everyone already stands where the next one would begin."""
        if state.phase == "roster" and not state.situation.over:
            state = self._rules.apply(state, PASS)[0]
        now = super().snapshot(state)
        if state.phase != "position":
            return now
        named = {
            number: fielder._replace(name="") if seat == HOUSE else fielder  # it is still open
            for (number, fielder), seat in zip(now.fielders.items(), state.defence, strict=True)
        }
        return now._replace(fielders=named)

    def show_state(self, state: State) -> None:
        super().show_state(state)
        if state.phase == "position" and not state.situation.over:
            self.tray.lay(())
            self.sum.show_sum()

    def show_dice(self, transition: Transition[State] | None) -> None:
        super().show_dice(transition)
        self.sum.show_sum()
        if transition and transition.step.answer in PAIRS:
            self._show_sum(transition, PAIRS[transition.step.answer])
            self._show_meaning(transition)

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
        faces = PAIRS.get(transition.step.answer)
        if transition.step.die:
            script.call(partial(self._show_sum, transition) if faces else self.sum.show_sum)
        super().throw(transition, script)

    def act(self, transition: Transition[State], script: Script) -> None:
        super().act(transition, script)
        if faces := PAIRS.get(transition.step.answer):
            script.call(partial(self._show_sum, transition, faces), script.moment + A_FRAME)
            script.call(partial(self._show_meaning, transition), script.moment + 4 * A_FRAME)

    def _show_sum(self, transition: Transition[State], faces: Sequence[int] = ()) -> None:
        now, colours = transition.before.situation, self.presenter.colours
        rollers = self._rules.rollers(transition.before)
        self.sum.show_sum(rollers, (colours[now.batting], colours[now.fielding]), faces)

    def _show_meaning(self, transition: Transition[State]) -> None:
        read = contest_result if transition.before.phase == "contest" else pitch_call
        self.sum.show_result(PICTOGRAMS[read(self.sum.lead or 0)])

    def _pick(self, step: str) -> None:
        self.answered.emit(step)
