"""A replay's slider and buttons."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSlider, QWidget

from ui.art.inks import INK
from ui.art.lettering import LEFT, draw_text
from ui.table.overlays.buttons import OverlayButton
from ui.table.overlays.overlay import Group, Overlay, paint_icon, paint_slab

_WIDTH, _HEIGHT = 460, 152


class _Card(Overlay):
    """What they lie on, headed with the game's title."""

    def draw(self, painter: QPainter) -> None:
        paint_slab(painter, self.box.adjusted(2, 2, -2, -10), 20)
        paint_icon(painter, QRectF(16, 8, 28, 28), "table/replay")
        draw_text(painter, QRectF(50, 7, _WIDTH - 68, 30), self.text(), 20, INK, "title", LEFT)


class Transport(Group):
    """A title, over the slider, over a row of buttons."""

    def __init__(self, title: str, scrubber: QSlider, buttons: Sequence[OverlayButton]) -> None:
        super().__init__()
        card = _Card(_WIDTH, _HEIGHT)
        card.setText(title)
        boxes: list[tuple[QWidget, QRectF]] = [(card, card.box)]
        boxes.append((scrubber, QRectF(14, 36, _WIDTH - 28, 36)))
        left = 10.0
        for button in buttons:
            size = QSizeF(button.sizeHint())
            boxes.append((button, QRectF(QPointF(left, 106 - size.height() / 2), size)))
            left += size.width()
        self.arrange(_WIDTH, _HEIGHT, boxes)
