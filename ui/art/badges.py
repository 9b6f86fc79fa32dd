"""The badges' drawings, and the things to wear that some of them bring."""

from functools import lru_cache
from typing import Final, Literal, NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from engine.record_book.badges import Badge
from ui.art.drawings import paint_drawing
from ui.art.inks import canvas, smooth_painter
from ui.art.looks import Look

Kit = Literal["cap", "bat", "celebration"]  # fields of a `Look`
_SHADOW_SIZE: Final = 200  # pixels


class Wearable(NamedTuple):
    """A cap, a bat or a celebration, by its name in a look."""

    kit: Kit
    name: str

    def on(self, look: Look) -> Look:
        return look._replace(**{str(self.kit): self.name})

    def is_worn(self, look: Look) -> bool:
        return self.on(look) == look


PRIZES: Final = {
    Badge.PLAY_BALL: Wearable("cap", "backwards"),
    Badge.HOME_AGAIN: Wearable("celebration", "dance"),
    Badge.FIRST_HOME_RUN: Wearable("celebration", "flex"),
    Badge.GOOD_SPORT: Wearable("bat", "candy"),
    Badge.HIGH_FIVE: Wearable("cap", "ears"),
    Badge.BUSY_BEE: Wearable("cap", "propeller"),
    Badge.FAST_FEET: Wearable("celebration", "cartwheel"),
    Badge.LIGHTNING: Wearable("bat", "lightning"),
    Badge.ROYALTY: Wearable("cap", "crown"),
    Badge.MOON_SHOT: Wearable("bat", "gold"),
    Badge.PIECE_OF_CAKE: Wearable("cap", "gold"),
}


def drawing_of(badge: Badge) -> str:
    return f"badges/{badge.replace(' ', '-')}"


def paint_award(painter: QPainter, box: QRectF, badge: Badge) -> None:
    paint_drawing(painter, box, drawing_of(badge))


def paint_unearned(painter: QPainter, box: QRectF, badge: Badge, wall: str) -> None:
    """Only just to be made out, in the colour of the wall behind it."""
    with canvas(painter, box, 100, 100):
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(QRectF(0, 0, 100, 100), _shadow(badge, wall))


@lru_cache(maxsize=len(Badge))
def _shadow(badge: Badge, wall: str) -> QImage:
    picture = QImage(_SHADOW_SIZE, _SHADOW_SIZE, QImage.Format.Format_ARGB32_Premultiplied)
    picture.fill(Qt.GlobalColor.transparent)
    veil = QColor(wall)
    veil.setAlphaF(0.84)
    with smooth_painter(picture) as painter:
        paint_award(painter, QRectF(picture.rect()), badge)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        painter.fillRect(picture.rect(), veil)
    return picture
