"""Drawings that come up again and again on the screen, and so are painted once and then copied."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from itertools import count
from math import ceil
from typing import Final

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache

from ui.art.inks import smooth_painter

_serials: Final = count()


def stamp(painter: QPainter, box: QRectF, paint: Callable[..., object], *details: Hashable) -> None:
    """As `paint(painter, *details)`, which must keep inside `box` and depend on nothing else.

    The copy lands on whole pixels, so it is as sharp as the drawing. It cannot be turned.
    """
    ratio, placing = painter.device().devicePixelRatio(), painter.worldTransform()
    density = round(placing.m11() * ratio, 4)
    key = _key(paint, details, box.getRect(), density, ratio)
    picture = QPixmap()
    if not QPixmapCache.find(key, picture):
        picture = QPixmap(ceil(box.width() * density), ceil(box.height() * density))
        picture.fill(Qt.GlobalColor.transparent)
        with smooth_painter(picture) as fresh:
            fresh.scale(density, density)
            fresh.translate(-box.topLeft())
            paint(fresh, *details)
        picture.setDevicePixelRatio(ratio)
        QPixmapCache.insert(key, picture)
    corner = QPointF((placing.map(box.topLeft()) * ratio).toPoint()) / ratio
    painter.setWorldMatrixEnabled(False)
    painter.drawPixmap(corner, picture)
    painter.setWorldMatrixEnabled(True)


@lru_cache(maxsize=512)
def _key(*look: Hashable) -> str:
    """A name in Qt's cache, which holds all the pictures within a fixed amount of memory."""
    return f"stamp {next(_serials)}"
