"""Confetti, for any board."""

from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from ui.art.colours import COLOURS
from ui.art.inks import CREAM, GOLD
from ui.table.board.piece import Piece


class Confetti(Piece):
    """Scraps of paper that are shot up from both sides of a board."""

    def __init__(self, frame: QRectF) -> None:
        super().__init__(frame.adjusted(130, 0, -130, -130), z=8.5)
        self.setCacheMode(Piece.CacheMode.NoCache)
        luck, reach = Random(4), self.bounds.width() / 2
        self._scraps = [
            (
                QColor(ink),
                [(luck.uniform(-reach, reach), luck.uniform(0.35, 1)) for _ in range(11)],
            )
            for ink in (*COLOURS.values(), GOLD, CREAM)
        ]
        self._time = 0.0
        self.hide()

    def burst(self, t: float) -> None:
        self._time = t
        self.setVisible(t < 1)
        self.setOpacity(min(1, 4 * (1 - t)))
        self.update()

    def draw(self, painter: QPainter) -> None:
        t, box = self._time, self.bounds
        flown, foot = 1 - (1 - t) ** 5, box.bottom() - 90
        fallen = foot + 190 * t * t
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for ink, scraps in self._scraps:
            for across, up in scraps:
                tall = 3 + (across + t * 60) % 8
                x = (box.left() if across > 0 else box.right() - 10) + across * flown
                painter.fillRect(QRectF(x, fallen - up * flown * foot, 10, tall), ink)
