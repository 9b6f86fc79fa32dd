"""The buttons round the edge of the result."""

from typing import Final

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from ui.art.drawings import paint_drawing
from ui.art.inks import INK
from ui.art.lettering import LEFT, draw_text, text_width
from ui.kit.theme import GO
from ui.screens.signposts import Action, Sign
from ui.table.overlays.overlay import EDGE

# Before the red button takes Space, so that a child who is still hammering it starts nothing.
QUIET_MS: Final = 2000


class NextSign(Sign):
    """What a family most likely wants next."""

    units, radius, fill = QSize(300, 90), 36, GO

    def draw(self, painter: QPainter, face: QRectF) -> None:
        for drop, ink in ((1, EDGE), (-2, "white")):
            draw_text(painter, face.adjusted(20, drop, -20, drop), self.text(), 42, ink, "title")


class PlainSign(Sign):
    """A word or two."""

    def __init__(self, text: str, action: Action) -> None:
        super().__init__(text, action)
        self.units = QSize(round(text_width(text, 25, "title")) + 50, 72)

    def draw(self, painter: QPainter, face: QRectF) -> None:
        draw_text(painter, face, self.text(), 25, INK, "title")


class ToolSign(Sign):
    """A picture beside a word. Its `text` says more, to a screen reader."""

    def __init__(self, text: str, word: str, picture: str, action: Action) -> None:
        super().__init__(text, action)
        self._word, self._picture = word, picture
        self.units = QSize(round(text_width(word, 22, "title")) + 86, 72)

    def draw(self, painter: QPainter, face: QRectF) -> None:
        paint_drawing(painter, QRectF(face.left() + 12, face.top() + 6, 42, 42), self._picture)
        draw_text(painter, face.adjusted(60, 0, 0, 0), self._word, 22, INK, "title", LEFT)
