"""The greys of a printed page, and the lines and cells that it is ruled into."""

from typing import Final

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter

from ui.art.inks import pen

# Greys only, so that a page means the same from any printer.
INK: Final = "#111111"
SOFT: Final = "#555555"
RULE: Final = "#9a9a9a"
FAINT: Final = "#bdbdbd"
TINT: Final = "#efefef"


def frame(painter: QPainter, box: QRectF, colour: str = RULE, width: float = 0.5) -> None:
    painter.setPen(pen(colour, width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(box)


def underline(painter: QPainter, box: QRectF, colour: str = RULE, width: float = 0.5) -> None:
    painter.setPen(pen(colour, width))
    painter.drawLine(QLineF(box.bottomLeft(), box.bottomRight()))


def inset(box: QRectF, by: float = 4) -> QRectF:
    return box.adjusted(by, 0, -by, 0)


def cells(box: QRectF, widths: list[float]) -> list[QRectF]:
    """A row cut into cells, from the left."""
    made, left = [], box.left()
    for width in widths:
        made.append(QRectF(left, box.top(), width, box.height()))
        left += width
    return made


def equal_cells(box: QRectF, count: int) -> list[QRectF]:
    return cells(box, [box.width() / count] * count)
