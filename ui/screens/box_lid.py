"""The picture on the home screen."""

from functools import cache
from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QImage, QPainter, QTransform

from assets import ASSETS
from ui.art.inks import CREAM, GOLD, GREEN, paint_rounded, rounded_path
from ui.art.lettering import draw_text
from ui.kit.widgets import Painted

PICTURE: Final = ASSETS / "art" / "box-lid.png"


@cache
def _picture() -> QImage:
    return QImage(str(PICTURE))


class BoxLid(Painted):
    """A ball in play, under the game's name. The picture is cropped to fill the lid."""

    def draw(self, painter: QPainter) -> None:
        picture, brush = _picture(), QBrush(_picture())
        scale = max(self.width() / picture.width(), self.height() / picture.height())
        left = (self.width() - picture.width() * scale) / 2
        top = self.height() - picture.height() * scale
        brush.setTransform(QTransform(scale, 0, 0, scale, left, top))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.fillPath(rounded_path(QRectF(self.rect()), 12), brush)
        painter.translate(self.width() / 2, 0)
        painter.scale(*[min(self.width() / 800, self.height() / 860)] * 2)
        sign = QRectF(-270, 30, 540, 162)
        paint_rounded(painter, sign, 22, GREEN, CREAM, 5)
        draw_text(painter, sign.adjusted(0, -4, 0, -36), "Sandlot", 110, CREAM, "title")
        motto = "BASEBALL FOR THE KITCHEN TABLE"
        draw_text(painter, sign.adjusted(0, 118, 0, -12), motto, 24, GOLD, "bold")
