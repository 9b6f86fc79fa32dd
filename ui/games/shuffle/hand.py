"""A flick in the making: forwards, by pulling back and letting go, or by keyboard."""

from math import atan2, cos, degrees, dist, radians
from typing import Final

from PySide6.QtCore import QLineF, QObject, QPointF, Qt, Signal

from engine.core.teams import Side
from engine.games.shuffle.aim import REACH, Aim, push
from engine.games.shuffle.flicks import flickable
from engine.games.shuffle.managers import pushes
from engine.games.shuffle.state import State
from engine.games.shuffle.table import BALL, Dice, Zone, bearing_to, middle
from ui.games.shuffle.surface import SCALE, on_scene
from ui.table.board.dice.swing import Fling

# Lengths in the scene.
FULL_PULL: Final = 240.0
SLACK: Final = 12.0  # a pull no longer than this is a change of mind, or only a click
_GRIP: Final = 40.0  # how near a fielder a press must be to pick it
_FOLLOW_THROUGH: Final = 0.1  # seconds: a forward flick goes where the hand would then have been

_FIRST_SWING: Final = Aim(BALL, 14, middle(Zone.SINGLE) / REACH)  # into a gap
# Degrees, and share of full power, for each press of an arrow.
NUDGES: Final = {
    Qt.Key.Key_Left: (-1.0, 0.0),
    Qt.Key.Key_Right: (1.0, 0.0),
    Qt.Key.Key_Up: (0.0, 0.01),
    Qt.Key.Key_Down: (0.0, -0.01),
}


class Aiming(QObject):
    """The aim of the person whose flick it is."""

    moved = Signal()
    let_go = Signal(str)  # with the aim

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.state: State | None = None  # while it is a person's flick
        self.aim = _FIRST_SWING
        self.pull: QLineF | None = None  # from where the pointer went down to where it is
        self.forward = False  # the pull is towards the target
        self._swing = Fling(QPointF(), 0)
        self._unpulled = self.aim
        self._last_aims = dict.fromkeys(Side, _FIRST_SWING)  # each side starts from its last

    def take_turn(self, state: State | None) -> None:
        if state is self.state:
            return
        self.state, self.pull = state, None
        if state and state.grounder:
            self.aim = _first_push(state.dice)
        elif state:
            self.aim = self._last_aims[state.situation.batting]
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

    def press(self, point: QPointF, milliseconds: int) -> None:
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
        self._swing = Fling(point, milliseconds)
        self.moved.emit()

    def drag(self, point: QPointF, milliseconds: int, letting_go: bool = False) -> None:
        """Towards the target is a flick of the finger, and away from it is a catapult."""
        if self.pull is None or not self.state:
            return
        self.pull.setP2(point)
        self._swing.reach(point, milliseconds)
        die, dice, far = self.aim.die, self.state.dice, self.pull.length()
        bearing = degrees(atan2(self.pull.dx(), -self.pull.dy()))
        target = 0 if die == BALL else bearing_to(dice[BALL].point, dice[die].point)
        self.forward = cos(radians(bearing - target)) > 0
        if far <= SLACK:
            self.set_aim(self._unpulled)
        elif self.forward:
            onward = QPointF.dotProduct(self._swing.velocity, point - self.pull.p1()) / far
            far += max(onward, 0) * _FOLLOW_THROUGH if letting_go else 0
            self.set_aim(Aim(die, bearing, _power_to_go(far / SCALE, dice, die)))
        else:
            self.set_aim(Aim(die, bearing % 360 - 180, min(far / FULL_PULL, 1)))

    def release(self, point: QPointF, milliseconds: int) -> None:
        self.drag(point, milliseconds, letting_go=True)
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
            self._last_aims[self.state.situation.batting] = self.aim
        self.pull = None
        self.let_go.emit(str(self.aim))


def _power_to_go(millimetres: float, dice: Dice, die: int) -> float:
    """A fielder that is taken as far as the batter's die hits it hard enough for the gutter."""
    power = millimetres / REACH
    if die != BALL:
        apart = dist(dice[die].point, dice[BALL].point)
        power += (push(dice, die).power - apart / REACH) * min(millimetres / apart, 1)
    return min(power, 1)


def _first_push(dice: Dice) -> Aim:
    """The easiest one that sends the ball towards the gutter, give or take 60 degrees."""
    outwards = bearing_to(dice[BALL].point)
    return min(pushes(dice), key=lambda aim: cos(radians(aim.bearing - outwards)) <= 0.5)
