"""Small pictures of baseball's calls and plays, for those who cannot read the words yet."""

from enum import StrEnum, auto
from functools import lru_cache
from typing import Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap

from ui.art.drawings import paint_drawing
from ui.art.inks import canvas, polygon, star

BALL_INK, STRIKE_INK, OUT_INK = "#35b558", "#ffc21f", "#d92b1c"


class Pictogram(StrEnum):
    """What a picture stands for. Each has an outline of its own, so colour is never needed."""

    BALL = auto()
    STRIKE = auto()
    FOUL = auto()
    CONTACT = auto()
    OUT = auto()
    SAFE = auto()
    SINGLE = auto()
    DOUBLE = auto()
    TRIPLE = auto()
    HOME_RUN = auto()
    ERROR = auto()
    STEAL = auto()
    FLY = auto()
    GROUNDER = auto()
    LINER = auto()
    BALK = auto()
    WILD_PITCH = auto()
    DOUBLE_PLAY = auto()
    GLOVE = auto()
    COIN = auto()
    BROWN_DIE = auto()


# By the engine's own name for a pitch, a play or a face.
PICTOGRAMS: Final = {each.replace("_", "-"): each for each in Pictogram} | {
    "sac-fly": Pictogram.FLY
}


def paint_pictogram(painter: QPainter, box: QRectF, pictogram: Pictogram) -> None:
    name = "pictograms/" + pictogram.replace("_", "-")
    paint_drawing(painter, box, "emblems/bat" if pictogram is Pictogram.CONTACT else name)


@lru_cache(maxsize=96)
def pictogram_picture(pictogram: Pictogram, pixels: int) -> QPixmap:
    picture = QPixmap(pixels, pixels)
    picture.fill("transparent")
    with QPainter(picture) as painter:
        paint_pictogram(painter, QRectF(picture.rect()), pictogram)
    return picture


def paint_outline(painter: QPainter, box: QRectF, pictogram: Pictogram) -> None:
    """A ball's circle, a strike's triangle or an out's stop sign, with the pen and brush as set."""
    with canvas(painter, box, 100, 100):
        if pictogram is Pictogram.BALL:
            painter.drawEllipse(QPointF(50, 50), 45, 45)
        elif pictogram is Pictogram.STRIKE:
            painter.drawPolygon(polygon((50, 5), (97, 91), (3, 91)))
        else:
            painter.translate(50, 50)
            painter.rotate(22.5)
            painter.drawPolygon(star(0, 0, 50, 50, 4))
