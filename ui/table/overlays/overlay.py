"""What lies over the park. Each thing is measured in units, and painted once into a picture.

A unit is a pixel in a window of 1366 by 768. An overlay's `sizeHint` is in units, and it is drawn
at whatever scale it is then given. The park moves beneath it, so a frame only copies its picture.
"""

from collections.abc import Callable, Iterable
from typing import Final

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QLabel, QWidget

from ui.art.drawings import paint_drawing
from ui.art.inks import CREAM, mix, paint_rounded, placed, smooth_painter
from ui.art.pictograms import Pictogram, paint_pictogram
from ui.art.stamps import stamp

EDGE: Final = "#2b2118"  # the outline of everything that lies over the park
SHADE: Final = QColor(14, 24, 18, 80)
SIGN: Final = "#1d4434"  # the green of a painted scoreboard
SUNNY: Final = "#ffc933"


class CachedDrawing:
    """A widget's drawing, which is made again only when its size or its `look` changes."""

    def __init__(self) -> None:
        self._picture = QPixmap()
        self._of: object = None

    def forget(self) -> None:
        self._of = None

    def paint(
        self, widget: QWidget, draw: Callable[[QPainter], object], look: object = None
    ) -> None:
        size, ratio = widget.size(), widget.devicePixelRatio()
        if (size, ratio, look) != self._of:
            self._of, self._picture = (size, ratio, look), QPixmap(size * ratio)
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(Qt.GlobalColor.transparent)
            scale = size.width() / max(widget.sizeHint().width(), 1)
            with smooth_painter(self._picture) as painter:
                painter.scale(scale, scale)
                draw(painter)
        painter = QPainter(widget)
        painter.drawPixmap(0, 0, self._picture)
        painter.end()


class Overlay(QLabel):
    """A drawing over the park, through which the mouse passes. Its `text` is for screen readers."""

    def __init__(self, width: int = 1, height: int = 1) -> None:
        super().__init__()
        self.box = QRectF(0, 0, width, height)
        self._drawing = CachedDrawing()
        self._showing: object = None
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def draw(self, painter: QPainter) -> None:
        """Within `box`."""
        raise NotImplementedError

    def redraw(self, showing: object = None) -> None:
        """Given all that it shows, it is drawn again only if that has changed."""
        if showing is None or showing != self._showing:
            self._showing = showing
            self._drawing.forget()
            self.update()

    def measure(self, width: float, height: float) -> None:
        if (box := QRectF(0, 0, round(width), round(height))) != self.box:
            self.box = box
            self.updateGeometry()
            self.redraw()

    def sizeHint(self) -> QSize:
        return self.box.size().toSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._drawing.paint(self, self.draw)


class Group(QWidget):
    """Overlays and buttons that lie together, each in a box that is measured in units."""

    def __init__(self) -> None:
        super().__init__()
        self._size = QSize(1, 1)
        self._boxes: list[tuple[QWidget, QRectF]] = []

    def arrange(self, width: float, height: float, boxes: Iterable[tuple[QWidget, QRectF]]) -> None:
        self._size, self._boxes = QSize(round(width), round(height)), list(boxes)
        for part, _ in self._boxes:
            if part.parent() is not self:
                part.setParent(self)
                part.show()
        self._place()
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return self._size

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _place(self) -> None:
        scale = self.width() / self._size.width()
        for part, box in self._boxes:
            part.setGeometry(in_pixels(box, scale))


def in_pixels(box: QRectF, scale: float) -> QRect:
    """Boxes of one size stay of one size."""
    return QRect((box.topLeft() * scale).toPoint(), (box.size() * scale).toSize())


def paint_slab(
    painter: QPainter, box: QRectF, radius: float, fill: str = CREAM, depth: float = 4
) -> None:
    """A thick, outlined tile. Its side and its shadow reach `depth` and 5 more below the box."""
    whole = box.adjusted(0, 0, 0, depth)
    paint_rounded(painter, whole.adjusted(-1, 3, 1, 4.5), radius, SHADE)
    paint_rounded(painter, whole, radius, mix(fill, EDGE, 0.32))
    light = QLinearGradient(box.topLeft(), box.bottomLeft())
    light.setColorAt(0, mix(fill, "white", 0.18))
    light.setColorAt(0.55, fill)
    painter.setBrush(light)
    painter.drawRoundedRect(box, radius, radius)
    paint_rounded(painter, whole, radius, None, EDGE, 2.6)


def paint_icon(painter: QPainter, box: QRectF, picture: str) -> None:
    """A `Pictogram`, or a drawing by its name."""
    with placed(painter, box.topLeft()):
        stamp(painter, QRectF(QPointF(), box.size()), _paint_icon, picture, box.width())


def _paint_icon(painter: QPainter, picture: str, size: float) -> None:
    if isinstance(picture, Pictogram):
        paint_pictogram(painter, QRectF(0, 0, size, size), picture)
    else:
        paint_drawing(painter, QRectF(0, 0, size, size), picture)
