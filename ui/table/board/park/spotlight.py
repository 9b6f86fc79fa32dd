"""The shade that closes in from the sides and the top for a huge roll."""

from math import ceil
from typing import Final

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QRadialGradient
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from ui.table.plan.ground import WIDTH

_MIDDLE: Final = QPointF(WIDTH / 2, 470)
_DEPTHS: Final = ((0.58, 0), (0.7, 45), (0.86, 120), (1, 150))  # alphas, from the middle outwards
_SIDES, _TOP = (610, 1100), (2200, 390)  # the half-axes of the ellipses that they leave lit
_SIDE_REACH, _TOP_REACH = 370, 262  # how far into the picture they come


class Spotlight:
    """Its three shades slide in, which costs far less to paint than fading one in would."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self._shades = [QGraphicsPixmapItem() for _ in range(3)]
        self._seen, self._density, self._dark = QRectF(), 0.0, 0.0
        for shade in self._shades:
            shade.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
            shade.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
            shade.setZValue(0.5)
            shade.hide()
            scene.addItem(shade)

    def fit(self, seen: QRectF, density: float) -> None:
        self._seen, self._density = seen, density
        for shade in self._shades:
            shade.setPixmap(QPixmap())
        self.narrow(self._dark)

    def narrow(self, dark: float) -> None:
        """From 0, with no shade, to 1."""
        self._dark, seen = dark, self._seen
        side, top = _SIDE_REACH - seen.left(), _TOP_REACH - seen.top()
        left = QRectF(seen.left(), seen.top(), side, seen.height())
        places = (
            (left, QPointF(-side, 0), _SIDES),
            (left.translated(seen.width() - side, 0), QPointF(side, 0), _SIDES),
            (QRectF(seen.left(), seen.top(), seen.width(), top), QPointF(0, -top), _TOP),
        )
        for shade, (box, way_out, lit) in zip(self._shades, places, strict=True):
            if dark and self._density and shade.pixmap().isNull():
                shade.setPixmap(_painted(box, lit, self._density))
            shade.setPos(box.topLeft() + way_out * (1 - dark))
            shade.setVisible(bool(dark))


def _painted(box: QRectF, lit: tuple[int, int], density: float) -> QPixmap:
    picture = QPixmap(ceil(box.width() * density) + 1, ceil(box.height() * density) + 1)
    picture.fill(Qt.GlobalColor.transparent)
    shade = QRadialGradient(0, 0, 1000)
    for share, alpha in _DEPTHS:
        shade.setColorAt(share, QColor(10, 8, 40, alpha))
    with QPainter(picture) as painter:
        painter.scale(density, density)
        painter.translate(_MIDDLE - box.topLeft())
        painter.scale(lit[0] / 1000, lit[1] / 1000)
        painter.fillRect(QRectF(-9000, -9000, 18000, 18000), shade)
    picture.setDevicePixelRatio(density)
    return picture
