"""Pictures that are painted once, and the items that show them with no Python in the painting."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem, QGraphicsScene

from ui.art.inks import smooth_painter


class Drawing(NamedTuple):
    """How to paint something about the origin: `paint(painter, *details)`."""

    bounds: tuple[float, float, float, float]
    paint: Callable[..., object]
    details: tuple[Hashable, ...] = ()


class Pictures:
    """One board's pictures, each as sharp as the screen shows it."""

    def __init__(self, scene: QGraphicsScene, layer: QGraphicsItem | None = None) -> None:
        """Its sprites are put on `layer`, if there is one, and so move with it."""
        self.layer, self._wash = layer, QColor(0, 0, 0, 0)
        self.scene, self.density = scene, 0.0  # pixels to a scene unit; 0 until the board is shown
        self.sprites: list[Sprite] = []
        self.pixmap = lru_cache(maxsize=1200)(self._render)

    def set_density(self, density: float) -> None:
        if density != self.density:
            self.density = density
            self._repaint()

    def set_wash(self, wash: QColor) -> None:
        """Lay this faint colour over every picture, as the light of evening does."""
        if wash != self._wash:
            self._wash = wash
            self._repaint()

    def _repaint(self) -> None:
        self.pixmap.cache_clear()
        for sprite in self.sprites:
            sprite.refresh()

    def _render(self, picture: Drawing) -> QPixmap:
        if not self.density:
            return QPixmap()
        box = QRectF(*picture.bounds)
        pixmap = QPixmap(ceil(box.width() * self.density), ceil(box.height() * self.density))
        pixmap.fill(Qt.GlobalColor.transparent)
        with smooth_painter(pixmap) as painter:
            painter.scale(self.density, self.density)
            painter.translate(-box.topLeft())
            picture.paint(painter, *picture.details)
        if self._wash.alpha():
            with QPainter(pixmap) as painter:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
                painter.fillRect(pixmap.rect(), self._wash)
        pixmap.setDevicePixelRatio(self.density)
        return pixmap


class Sprite(QGraphicsPixmapItem):
    """It shows one picture at a time, or none."""

    def __init__(self, pictures: Pictures, z: float = 0, smooth: bool = True) -> None:
        super().__init__()
        self._pictures = pictures
        self.picture: Drawing | None = None
        self.setZValue(z)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self.set_smooth(smooth)
        self.hide()
        pictures.scene.addItem(self)
        if pictures.layer:
            self.setParentItem(pictures.layer)
        pictures.sprites.append(self)

    def set_smooth(self, smooth: bool) -> None:
        """A sprite that is not smooth is quicker, but looks ragged if it is scaled or turned."""
        modes = Qt.TransformationMode
        self.setTransformationMode(
            modes.SmoothTransformation if smooth else modes.FastTransformation
        )

    def wear(self, picture: Drawing | None) -> None:
        if picture != self.picture:
            self.picture = picture
            self.setVisible(picture is not None)
            self.refresh()

    def refresh(self) -> None:
        if self.picture:
            self.setPixmap(self._pictures.pixmap(self.picture))
            self.setOffset(*self.picture.bounds[:2])
