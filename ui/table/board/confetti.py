"""A shower of confetti, for any board."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ui.art.confetti import paint_confetti
from ui.table.board.piece import Piece

_INKS = ("#ffd23f", "#ff5a4d", "#ffffff", "#3fa9ff", "#ff8fc8")


class Confetti(Piece):
    """It comes down over the top of the board, where the crowd is, and hides no play."""

    def __init__(self, frame: QRectF) -> None:
        super().__init__(QRectF(frame.x(), frame.y(), frame.width(), frame.height() * 0.4), z=8.5)
        self.setCacheMode(Piece.CacheMode.NoCache)
        self._time = 0.0
        self.hide()

    def burst(self, t: float) -> None:
        self._time = t
        self.setVisible(t < 1)
        self.setOpacity(min(1, 4 * (1 - t)))
        self.update()

    def draw(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        fallen = 1 - (1 - self._time) ** 2
        paint_confetti(painter, self.bounds.adjusted(20, 9, -20, -9), _INKS, 120, fallen, 1.6)
