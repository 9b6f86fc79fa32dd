"""A small diamond that shows the runners and the outs."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ui.art.inks import GRASS, INK, canvas, mix, paint_with, polygon

_BASES = ((82, 46), (50, 16), (18, 46))
_OUT = "#d93a27"


def paint_bases(
    painter: QPainter, rect: QRectF, runners: Sequence[object], outs: int, colour: str
) -> None:
    """A base is filled with `colour` if it has a runner."""
    with canvas(painter, rect, 100, 108):
        paint_with(painter, mix(GRASS, "white", 0.55), INK, 2)
        painter.drawPolygon(polygon((50, 76), *_BASES))
        for (x, y), runner in zip(_BASES, runners, strict=True):
            reach = 14 if runner else 9
            paint_with(painter, colour if runner else "white", INK, 2.4)
            corners = (x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)
            painter.drawPolygon(polygon(*corners))
        paint_with(painter, "white", INK, 2.4)
        painter.drawPolygon(polygon((43, 70), (57, 70), (57, 77), (50, 84), (43, 77)))
        for out in range(3):
            paint_with(painter, _OUT if out < outs else "white", INK, 2)
            painter.drawEllipse(QPointF(30 + 20 * out, 98), 7, 7)
