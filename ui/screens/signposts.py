"""The big pictured buttons that lead from home to everything else."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Final

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from ui.art.drawings import paint_drawing
from ui.art.inks import CREAM, FADED, INK, mix, paint_rounded
from ui.art.lettering import CENTRE, draw_paragraph, draw_text
from ui.kit.theme import GO, LIGHT
from ui.kit.widgets import Button
from ui.table.listing import HomeEntry
from ui.table.overlays.overlay import EDGE, SUNNY, CachedDrawing, in_pixels, paint_slab

Action = Callable[[], object]
_FULL_SIZE_AT: Final = 600  # the height of a window in which a unit is at most a pixel


class Sign(Button):
    """A thick tile like those at the table, drawn in its own units at whatever size it is given."""

    units, radius, fill = QSize(1, 1), 22, CREAM

    def __init__(self, text: str, action: Action, tip: str = "") -> None:
        super().__init__(text, action, tip=tip)
        self._drawing = CachedDrawing()

    def draw(self, painter: QPainter, face: QRectF) -> None:
        raise NotImplementedError

    def sizeHint(self) -> QSize:
        return self.units

    def paintEvent(self, event: QPaintEvent) -> None:
        look = self.isDown(), self.underMouse(), self.hasFocus(), self.isEnabled()
        self._drawing.paint(self, self._paint, (look, self.accessibleDescription()))

    def _paint(self, painter: QPainter) -> None:
        sunk = 4 if self.isDown() else 0
        face = QRectF(5, 5 + sunk, self.units.width() - 10, self.units.height() - 18)
        fill = mix(self.fill, "white", 0.25) if self.underMouse() else self.fill
        paint_slab(painter, face, self.radius, fill, 6 - sunk)
        if self.hasFocus() and self.fill == GO:
            paint_rounded(painter, face.adjusted(6, 6, -6, -5), self.radius - 6, None, SUNNY, 3)
        elif self.hasFocus():
            around = face.adjusted(-1, -1, 1, 7 - sunk)
            paint_rounded(painter, around, self.radius + 1, None, "white", 7)
            paint_rounded(painter, around, self.radius + 1, None, LIGHT.focus, 4)
        self.draw(painter, face)


class RedSign(Sign):
    """What a family most likely wants next."""

    units, radius, fill = QSize(400, 104), 43, GO

    def draw(self, painter: QPainter, face: QRectF) -> None:
        for drop, ink in ((1, EDGE), (-2, "white")):
            draw_text(painter, face.adjusted(24, drop, -24, drop), self.text(), 50, ink, "title")


class GoldSign(Sign):
    """Its words, over its description."""

    units, radius, fill = QSize(400, 104), 43, SUNNY

    def draw(self, painter: QPainter, face: QRectF) -> None:
        draw_text(painter, face.adjusted(24, 2, -24, -36), self.text(), 36, INK, "title")
        words = self.accessibleDescription()
        draw_text(painter, face.adjusted(26, 48, -26, -8), words, 19, INK, "bold", least=0.8)


class RoundSign(Sign):
    """A picture alone. Its words are in its tip."""

    units, radius = QSize(76, 84), 33

    def __init__(self, entry: HomeEntry, action: Action) -> None:
        super().__init__(entry.title, action, f"{entry.title}. {entry.about}")
        self._picture = f"home/{entry.picture}"

    def draw(self, painter: QPainter, face: QRectF) -> None:
        paint_drawing(painter, face.adjusted(9, 9, -9, -9), self._picture)


class Signpost(Sign):
    """A picture over a title."""

    units = QSize(208, 164)

    def __init__(self, entry: HomeEntry, action: Action) -> None:
        super().__init__(entry.title, action, entry.about)
        self._entry = entry

    def draw(self, painter: QPainter, face: QRectF) -> None:
        paint_drawing(painter, face.adjusted(0, 7, 0, -48), f"home/{self._entry.picture}")
        words = face.adjusted(6, face.height() - 52, -6, -1)
        draw_paragraph(painter, words, self._entry.title, 20, INK, "title", CENTRE)


class LargeSignpost(Signpost):
    """It has room to say what is there."""

    units = QSize(310, 380)

    def draw(self, painter: QPainter, face: QRectF) -> None:
        paint_drawing(painter, face.adjusted(0, 22, 0, -146), f"home/{self._entry.picture}")
        title = QRectF(face.left() + 10, face.bottom() - 132, face.width() - 20, 46)
        draw_text(painter, title, self._entry.title, 32, INK, "title")
        about = QRectF(title.left() + 10, title.bottom(), title.width() - 20, 68)
        draw_paragraph(painter, about, self._entry.about, 23, FADED, "bold", CENTRE)


class SignGrid(QWidget):
    """Signs or groups of one shape, in as many rows as makes them largest."""

    def __init__(self) -> None:
        super().__init__()
        self.signs: Sequence[QWidget] = ()

    def show_signs(self, signs: Sequence[QWidget]) -> None:
        for old in self.signs:
            old.hide()
            old.deleteLater()
        self.signs = signs
        for sign in signs:
            sign.setParent(self)
            sign.show()
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        if not (count := len(self.signs)):
            return
        wide, tall = self.signs[0].sizeHint().width(), self.signs[0].sizeHint().height()

        def scale_for(across: int) -> float:
            fitting = self.width() / (across * wide), self.height() / (ceil(count / across) * tall)
            return min(*fitting, self.window().height() / _FULL_SIZE_AT)

        across = max(range(count, 0, -1), key=scale_for)
        scale, rows = max(scale_for(across), 0.01), ceil(count / across)
        across = ceil(count / rows)
        top = (self.height() / scale - rows * tall) * 0.6
        for place, sign in enumerate(self.signs):
            line, along = divmod(place, across)
            left = (self.width() / scale - min(across, count - line * across) * wide) / 2
            box = QRectF(left + along * wide, top + line * tall, wide, tall)
            sign.setGeometry(in_pixels(box, scale))
