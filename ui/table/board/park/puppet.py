"""A figure made of parts, which becomes a single picture while it keeps still.

Turning and smoothing sixteen parts costs many times as much as copying one picture, and most
ballplayers are still in most frames.
"""

from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem

from ui.table.board.park.sprites import Drawing, Pictures, Sprite

Pieces = Sequence[tuple[Drawing, QTransform]]

_PATIENCE: Final = 2  # frames of keeping still, at least


class _Flat(Sprite):
    """The single picture. It is out of date once the parts have been painted afresh."""

    def __init__(self, pictures: Pictures, parts: QGraphicsItem) -> None:
        super().__init__(pictures)
        self._parts = parts
        self.made_for: QTransform | None = None  # the camera's, while this is shown

    def stand_in(self, picture: QPixmap, placing: QTransform, camera: QTransform) -> None:
        self.made_for = camera
        self.setPixmap(picture)
        self.setTransform(placing)
        self.setZValue(self._parts.zValue())
        self.setOpacity(self._parts.opacity())
        self.show()
        self._parts.hide()

    def refresh(self) -> None:
        if self.made_for is not None:
            self.made_for = None
            self.hide()
            self._parts.show()


class Puppet:
    """Pose it and place it, and then call `keep`, once a frame."""

    def __init__(self, pictures: Pictures) -> None:
        self._pictures, self._smooth = pictures, True
        self._pieces: Pieces = ()
        self._body = QGraphicsRectItem(pictures.layer)
        self._body.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
        self._parts: list[Sprite] = []
        self._flat = _Flat(pictures, self._body)
        self._patience = _PATIENCE + len(pictures.sprites) % 5  # so that not all flatten at once
        self._still_for, self._camera = 0, QTransform()

    def pose(self, pieces: Pieces, smooth: bool) -> None:
        if smooth != self._smooth:
            self._smooth = smooth
            for sprite in self._parts:
                sprite.set_smooth(smooth)
        if pieces is self._pieces:
            return
        while len(self._parts) < len(pieces):
            self._parts.append(Sprite(self._pictures, smooth=smooth))
            self._parts[-1].setParentItem(self._body)
        for sprite, (picture, placing) in zip(self._parts, pieces, strict=False):
            if picture is not sprite.picture:
                sprite.wear(picture)
            sprite.setTransform(placing)
        for sprite in self._parts[len(pieces) : len(self._pieces)]:
            sprite.wear(None)
        self._pieces = pieces
        self._stir()

    def place(self, placing: QTransform, depth: float, opacity: float) -> None:
        self._stir()
        self._body.setTransform(placing)
        self._body.setZValue(depth)
        self._body.setOpacity(opacity)
        self._body.show()

    def hide(self) -> None:
        self._stir()
        self._body.hide()

    def keep(self) -> None:
        """A flat picture is scaled while the camera moves, and made again once it has stopped."""
        assert self._pictures.layer
        camera, before = self._pictures.layer.transform(), self._camera
        self._camera, made_for = camera, self._flat.made_for
        if made_for is not None and (made_for == camera or camera != before):
            self._still_for = 0
            return
        self._still_for += 1
        if self._still_for > self._patience and self._pictures.density:
            self._flatten(self._pictures.layer)

    def _stir(self) -> None:
        self._still_for = 0
        self._flat.refresh()

    def _flatten(self, layer: QGraphicsItem) -> None:
        """On the screen's own pixels, so that it looks just as the parts did."""
        view = self._pictures.scene.views()[0]
        ratio = view.devicePixelRatio()
        to_pixels = layer.deviceTransform(view.viewportTransform()) * QTransform.fromScale(
            ratio, ratio
        )
        whole = self._body.transform() * to_pixels
        placed = [(picture, placing * whole) for picture, placing in self._pieces]
        box = QRectF()
        for picture, placing in placed:
            box |= placing.mapRect(QRectF(*picture.bounds))
        pixels = box.toAlignedRect()
        flat, back = QPixmap(pixels.size()), QTransform.fromTranslate(-pixels.x(), -pixels.y())
        flat.fill(Qt.GlobalColor.transparent)
        with QPainter(flat) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for picture, placing in placed:
                painter.setTransform(placing * back)
                painter.drawPixmap(QPointF(*picture.bounds[:2]), self._pictures.pixmap(picture))
        self._flat.stand_in(flat, (to_pixels * back).inverted()[0], self._camera)
