"""A flick in the making: by pulling back and letting go, or by keyboard."""

from math import atan2, degrees, hypot
from typing import Final

from PySide6.QtCore import QLineF, QObject, QPointF, Qt, Signal

from engine.core.teams import Side
from engine.games.shuffle.aim import REACH, Aim, push
from engine.games.shuffle.flicks import flickable
from engine.games.shuffle.managers import pushes
from engine.games.shuffle.state import State
from engine.games.shuffle.table import BALL, Zone, middle
from ui.games.shuffle.surface import on_scene

# Lengths in the scene.
FULL_PULL: Final = 240.0
SLACK: Final = 12.0  # a pull no longer than this is a change of mind, or only a click
_GRIP: Final = 40.0  # how near a fielder a press must be to pick it

_FIRST_SWING: Final = Aim(BALL, 14, middle(Zone.SINGLE) / REACH)  # into a gap
# Degrees, and share of full power, for each press of an arrow.
NUDGES: Final = {
    Qt.Key.Key_Left: (-1.0, 0.0),
    Qt.Key.Key_Right: (1.0, 0.0),
    Qt.Key.Key_Up: (0.0, 0.01),
    Qt.Key.Key_Down: (0.0, -0.01),
}


class Hand(QObject):
    moved = Signal()
    let_go = Signal(str)  # with the aim

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.state: State | None = None  # while it is a person's flick
        self.aim = _FIRST_SWING
        self.pull: QLineF | None = None  # from where the pointer went down to where it is
        self._unpulled = self.aim
        self._swings = dict.fromkeys(Side, _FIRST_SWING)  # each side starts from its last

    def take_turn(self, state: State | None) -> None:
        if state is self.state:
            return
        self.state, self.pull = state, None
        if state and state.grounder:
            self.aim = pushes(state.dice)[0]
        elif state:
            self.aim = self._swings[state.situation.batting]
        self.moved.emit()

    def set_aim(self, aim: Aim) -> None:
        self.aim = aim
        self.moved.emit()

    def pick(self, fielder: int) -> None:
        if self.state and self.state.grounder:
            self.set_aim(push(self.state.dice, fielder))

    def nudge(self, turn: float, harder: float) -> None:
        die, bearing, power = self.aim
        self.set_aim(Aim(die, bearing + turn, min(max(power + harder, 0.01), 1)))

    def press(self, point: QPointF) -> None:
        """Anywhere will do, since there is little room behind home plate to pull into."""
        if not (state := self.state):
            return
        gap, nearest = min(
            (QLineF(point, on_scene(state.dice[die].point)).length(), die)
            for die in flickable(state)
        )
        if gap <= _GRIP:
            self.pick(nearest)
        self._unpulled, self.pull = self.aim, QLineF(point, point)
        self.moved.emit()

    def drag(self, point: QPointF) -> None:
        if self.pull is None:
            return
        self.pull.setP2(point)
        across, back = self.pull.dx(), self.pull.dy()
        power = min(hypot(across, back) / FULL_PULL, 1)
        pulled = Aim(self.aim.die, degrees(atan2(-across, back)), power)
        self.set_aim(pulled if self.pull.length() > SLACK else self._unpulled)

    def release(self, point: QPointF) -> None:
        self.drag(point)
        if self.pull is not None and self.pull.length() > SLACK:
            self.flick()
        else:
            self.drop()

    def drop(self) -> None:
        if self.pull is not None:
            self.pull = None
            self.set_aim(self._unpulled)

    def flick(self) -> None:
        if not self.state:
            return
        if self.aim.die == BALL:
            self._swings[self.state.situation.batting] = self.aim
        self.pull = None
        self.let_go.emit(str(self.aim))
