"""The SVG drawings in assets/art, painted at any size."""

from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from assets import ASSETS
from ui.art.inks import canvas


def paint_drawing(painter: QPainter, rect: QRectF, name: str) -> None:
    """A square one, such as "emblems/fox", as large as fits."""
    with canvas(painter, rect, 100, 100):
        _renderer(name).render(painter, QRectF(0, 0, 100, 100))


@cache
def _renderer(name: str) -> QSvgRenderer:
    return QSvgRenderer(str(ASSETS / "art" / f"{name}.svg"))
