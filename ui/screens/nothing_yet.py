"""What stands in the park in place of a list that is empty."""

from typing import Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ui.art.drawings import paint_drawing
from ui.art.inks import canvas, placed
from ui.art.lawn import paint_plate
from ui.art.looks import Look
from ui.art.people.figure import paint_figure, paint_shadow
from ui.art.poses import Pose
from ui.kit.widgets import Painted

_CHILDREN: Final = (
    (Look("red", "pigtails", "brown", "black"), Pose.BAT, 1),
    (Look("blue", "shaggy", "fair", "ginger"), Pose.WAVE, -1),
)


class NothingYet(Painted):
    """Two children beside a drawing, over a line of words."""

    def __init__(self, drawing: str, words: str) -> None:
        super().__init__()
        self._drawing, self._words = drawing, words
        self.setAccessibleName(words)

    def draw(self, painter: QPainter) -> None:
        with canvas(painter, QRectF(self.rect()), 1000, 480):
            paint_drawing(painter, QRectF(385, 140, 230, 230), self._drawing)
            for look, pose, facing in _CHILDREN:
                with placed(painter, QPointF(500 - 230 * facing, 366), 1.8):
                    paint_shadow(painter)
                    paint_figure(painter, look, None, pose, facing=facing)
            paint_plate(painter, QRectF(20, 398, 960, 42), self._words)
