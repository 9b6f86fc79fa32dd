"""The main button, which is a tray of dice whenever there are dice to roll."""

from collections.abc import Callable, Sequence
from math import cos, sin
from typing import Final

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QQuaternion

from ui.art.inks import CREAM, mix, paint_rounded, placed, smooth_painter
from ui.art.lettering import draw_text
from ui.art.stamps import stamp
from ui.table.board.dice import Die
from ui.table.board.dice.piece import DIE_BOUNDS, paint_solid
from ui.table.board.dice.solids import SOLIDS
from ui.table.board.dice.tumble import on_its_corner
from ui.table.board.script import FRAME_MS
from ui.table.overlays.buttons import MAIN, MainButton
from ui.table.overlays.overlay import EDGE, SHADE, SIGN, SUNNY, paint_icon, paint_slab
from ui.table.play.asking import Press

TRAY: Final = QSize(MAIN.width(), 156)
_RED: Final = "#e0402c"
_APART, _SIZE = 104, 0.88
_FRAMES_A_RATTLE: Final = 7


class DiceButton(MainButton):
    """Holding it down, by the mouse or by Space, shakes the dice. Letting go throws them."""

    rattled = Signal()  # the dice have knocked together

    def __init__(self, action: Callable[[], object]) -> None:
        super().__init__("Roll", action)
        self.dice: Sequence[Die] = ()
        self._rolls_dice = False  # in this game, so the tray stays out while they are away
        self._still = False
        self.shaken = 0  # for how many frames
        self._shaking = QTimer(self, interval=FRAME_MS)
        self._shaking.timeout.connect(self._shake)
        self.pressed.connect(self._begin_shaking)

    def offer(self, dice: Sequence[Die], still: bool) -> None:
        """Their faces must say nothing of the roll. If `still`, they are not seen to shake."""
        self._still = still
        if dice != self.dice:
            self.dice, self._rolls_dice = dice, True
            self.setDown(False)
            self.redraw()

    def redraw(self) -> None:
        super().redraw()
        self.updateGeometry()

    @property
    def is_tray(self) -> bool:
        return self._has_dice or (self._rolls_dice and self.press is Press.HURRIES)

    @property
    def _has_dice(self) -> bool:
        return bool(self.dice) and self.press is Press.MOVES

    def sizeHint(self) -> QSize:
        return TRAY if self.is_tray else MAIN

    def hitButton(self, pos: QPoint) -> bool:
        """Dice that are flung out of the tray are thrown too."""
        return (self._has_dice and self.isDown()) or super().hitButton(pos)

    def event(self, event: QEvent) -> bool:
        """Space comes here as a key, and not as the table's shortcut, so that it can be held."""
        if event.type() == QEvent.Type.ShortcutOverride and self._has_dice:
            assert isinstance(event, QKeyEvent)
            event.setAccepted(event.key() == Qt.Key.Key_Space)
            return True
        return super().event(event)

    def draw(self, painter: QPainter) -> None:
        if not self.is_tray:
            super().draw(painter)
            return
        stamp(painter, QRectF(QPointF(), TRAY), _paint_tray, self.words, *self._look)

    @property
    def _look(self) -> tuple[bool, bool, bool]:
        return self._has_dice, self.underMouse(), self.hasFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._has_dice:
            return
        with smooth_painter(self) as painter:
            painter.scale(*[self.width() / TRAY.width()] * 2)
            for number, die in enumerate(self.dice):
                across = (number - (len(self.dice) - 1) / 2) * _APART
                self._paint_die(painter, die, number, QPointF(TRAY.width() / 2 + across, 56))

    def _paint_die(self, painter: QPainter, die: Die, number: int, place: QPointF) -> None:
        if self._still or not (self.shaken and self.isDown()):
            with placed(painter, place + QPointF(0, 4 if self.isDown() else 0), _SIZE):
                stamp(painter, DIE_BOUNDS, _paint_waiting, die, number)
            return
        time, vigour = self.shaken + 4 * number, min(self.shaken / 8, 1)
        jolt = QPointF(15 * sin(time * 0.9), 3 + 6 * cos(time * 1.37)) * vigour
        whirl = QQuaternion.fromEulerAngles(self.shaken * 17, self.shaken * (11 - 24 * number), 0)
        with placed(painter, place + jolt, _SIZE):
            paint_solid(painter, die, whirl * _waiting_turn(die, number), turning=True)

    def _begin_shaking(self) -> None:
        self.shaken = 0
        if self._has_dice:
            self._shaking.start()

    def _shake(self) -> None:
        self.shaken = self.shaken + 1 if self.isDown() else 0
        if not self.shaken:
            self._shaking.stop()
        elif self.shaken % _FRAMES_A_RATTLE == 0:
            self.rattled.emit()
        if not self._still:
            self.update()


def _waiting_turn(die: Die, number: int) -> QQuaternion:
    return on_its_corner(SOLIDS[die.shape], 25 + 50 * number)


def _paint_waiting(painter: QPainter, die: Die, number: int) -> None:
    paint_solid(painter, die, _waiting_turn(die, number))


def _paint_tray(painter: QPainter, words: str, full: bool, hovered: bool, focused: bool) -> None:
    body, fill = QRectF(4, 44, TRAY.width() - 8, 100), _RED if full else SIGN
    paint_slab(painter, body, 32, mix(fill, "white", 0.2) if hovered else fill, 5)
    if focused and full:
        paint_rounded(painter, body.adjusted(4, 4, -4, -3), 28, None, SUNNY, 3)
    well, lining = QRectF(16, 54, TRAY.width() - 32, 52), SUNNY if full else mix(SIGN, EDGE, 0.3)
    paint_rounded(painter, well, 24, mix(lining, EDGE, 0.35))
    paint_rounded(painter, well.adjusted(1, 9, -1, 0), 21, lining)
    paint_rounded(painter, well, 24, None, EDGE, 2.4)
    lip = QRectF(30, 106, TRAY.width() - 60, 35)
    if full:
        paint_rounded(painter, well.adjusted(26, 24, -26, -4), 12, SHADE)
        draw_text(painter, lip.translated(0, 2), words, 32, EDGE, "title")
        draw_text(painter, lip, words, 32, "white", "title")
    else:
        paint_icon(painter, QRectF(well.center().x() - 20, well.top() + 8, 40, 40), "table/next")
        draw_text(painter, lip, words, 22, mix(CREAM, SIGN, 0.2), "title")
