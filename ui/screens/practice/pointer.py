"""The arrow with which a lesson points at what it is talking about."""

from typing import Final

from PySide6.QtCore import QPoint, QRect, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from ui.art.drawings import paint_drawing
from ui.art.inks import placed
from ui.table.overlays.arrangement import Arrangement
from ui.table.overlays.overlay import Overlay

_SIZE: Final = 68
_LEFT, _UP, _RIGHT, _DOWN = 0, 90, 180, 270


class Pointer(Overlay):
    """It stands in the park, beside an overlay or a part of one, and follows it."""

    def __init__(self, overlays: Arrangement) -> None:
        super().__init__(_SIZE, _SIZE)
        self._overlays, self._turn = overlays, _LEFT
        self.target: QWidget | None = None
        self.setParent(overlays)
        self.hide()
        overlays.arranged.connect(self._follow)

    def point_at(self, target: QWidget | None) -> None:
        self.target = target
        self._follow()

    def draw(self, painter: QPainter) -> None:
        with placed(painter, self.box.center(), turn=self._turn):
            paint_drawing(painter, QRectF(-32, -32, 64, 64), "practice/arrow")

    def _follow(self) -> None:
        target, room = self.target, self._overlays
        if not (target and isValid(target) and target.isVisibleTo(room)):
            self.hide()
            return
        at = QRect(target.mapTo(room, QPoint()), target.size())
        size = round(_SIZE * room.scale)
        box = QRect(QPoint(), QSize(size, size))
        box.moveCenter(at.center())
        if target.parentWidget() is not room:  # its neighbours are on either side of it
            self._turn = _DOWN if at.top() > room.height() * 2 / 3 else _UP
            box.moveTop(at.top() - size if self._turn == _DOWN else at.bottom())
        else:
            self._turn = _LEFT if at.center().x() < room.width() / 2 else _RIGHT
            box.moveLeft(at.right() + 1 if self._turn == _LEFT else at.left() - size)
            if at.height() > 2 * size:
                box.translate(0, -at.height() // 9)  # to a batter's first number
        self.setGeometry(box)
        self.redraw(self._turn + 1)
        self.show()
        self.raise_()
