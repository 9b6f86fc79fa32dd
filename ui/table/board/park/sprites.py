"""Pictures that are painted once, and the items that show them with no Python in the painting."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from ui.art.inks import smooth_painter


class Drawing(NamedTuple):
    """How to paint something about the origin: `paint(painter, *details)`."""

    bounds: tuple[float, float, float, float]
    paint: Callable[..., object]
    details: tuple[Hashable, ...] = ()


class Pictures:
    """One board's pictures, each as sharp as the screen shows it."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self.scene, self.density = scene, 0.0  # pixels to a scene unit; 0 until the board is shown
        self.sprites: list[Sprite] = []
        self.pixmap = lru_cache(maxsize=200)(self._render)

    def set_density(self, density: float) -> None:
        if density != self.density:
            self.density = density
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
        if smooth:
            self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.hide()
        pictures.scene.addItem(self)
        pictures.sprites.append(self)

    def wear(self, picture: Drawing | None) -> None:
        if picture != self.picture:
            self.picture = picture
            self.setVisible(picture is not None)
            self.refresh()

    def refresh(self) -> None:
        if self.picture:
            self.setPixmap(self._pictures.pixmap(self.picture))
            self.setOffset(*self.picture.bounds[:2])
