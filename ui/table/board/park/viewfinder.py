"""The park as the camera sees it: the backdrop, the layer that people are on, and the light."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QGraphicsScene

from ui.table.board.park.daylight import Daylight
from ui.table.board.park.layout import Park
from ui.table.board.park.parts import point
from ui.table.board.park.scenery import paint_scenery
from ui.table.board.park.spotlight import Spotlight
from ui.table.plan.camera import SKY, WIDE, Shot


class Viewfinder:
    """A shot moves `layer` and the backdrop. Whatever else is in the scene stays where it is."""

    def __init__(self, scene: QGraphicsScene, colours: Sequence[str]) -> None:
        self.layer, self._spotlight = QGraphicsRectItem(), Spotlight(scene)
        self.layer.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
        self.layer.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        scene.addItem(self.layer)
        self.shot = WIDE
        self._scene, self._colours = scene, colours
        self._seen, self._density = QRectF(), 0.0
        self._setting: tuple[Park, Daylight] | None = None
        self._backdrop: QImage | None = None  # painted when it is first needed
        self._fading: QImage | None = None  # the backdrop in the light before
        self._faded = 0.0

    def fit(self, seen: QRectF, density: float) -> None:
        """The view shows this much, with so many pixels to a unit of the scene."""
        if (seen, density) != (self._seen, self._density):
            self._seen, self._density = seen, density
            self._backdrop = self._fading = None
            self._spotlight.fit(seen, density)

    def set_scene(self, park: Park, daylight: Daylight) -> bool:
        """Says whether that is a change. The old picture stays until `fade` has run."""
        if (park, daylight) == self._setting:
            return False
        self._setting = park, daylight
        self._fading, self._faded = self._fading or self._backdrop, 0.0
        self._backdrop = None
        return True

    @property
    def is_fading(self) -> bool:
        return self._fading is not None

    def fade(self, share: float) -> None:
        if self._fading:
            self._fading, self._faded = self._fading if share < 1 else None, share
            self._scene.update()

    def aim(self, shot: Shot) -> None:
        if shot == self.shot:
            return
        self.shot = zoom, shift, dark = shot
        self._scene.update()  # first, which spares Qt working out what each piece has uncovered
        self.layer.setTransform(QTransform(zoom, 0, 0, zoom, shift.real, shift.imag))
        self._spotlight.narrow(dark)

    def paint_backdrop(self, painter: QPainter) -> None:
        if not (self._setting and self._density):
            return
        sky = ceil(SKY * self._density)  # in whole pixels, so that at rest it is a plain copy
        area = self._seen.adjusted(0, -sky / self._density, 0, 0)
        zoom, shift, _ = self.shot
        corner = (area.topLeft() * zoom + point(shift) - self._seen.topLeft()) * self._density
        ratio = painter.device().devicePixelRatio()
        if zoom == 1:
            corner = QPointF(corner.toPoint())
        painter.save()
        painter.setTransform(
            QTransform(zoom / ratio, 0, 0, zoom / ratio, *(corner / ratio).toTuple())
        )
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, zoom != 1)
        if self._fading:
            painter.drawImage(0, 0, self._fading)
            painter.setOpacity(self._faded)
        if self._faded or not self._fading:
            self._backdrop = self._backdrop or self._painted(area, *self._setting)
            painter.drawImage(0, 0, self._backdrop)
        painter.restore()

    def _painted(self, area: QRectF, park: Park, daylight: Daylight) -> QImage:
        area = area.adjusted(0, 0, 2, 2)
        picture = QImage((area.size() * self._density).toSize(), QImage.Format.Format_RGB32)
        with QPainter(picture) as painter:
            painter.scale(self._density, self._density)
            painter.translate(-area.topLeft())
            paint_scenery(painter, area, park, daylight, self._colours)
        return picture
