"""The kitchen table that everything lies on."""

from functools import cache
from random import Random

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QStackedWidget

from ui.art.inks import mix, paint_with
from ui.kit.theme import theme

_PLANK, _PLANKS, _LENGTH = 96, 4, 900


@cache
def _planks(colour: str) -> QPixmap:
    tile, grain = QPixmap(_LENGTH, _PLANK * _PLANKS), Random(9)
    with QPainter(tile) as painter:
        for top in range(0, tile.height(), _PLANK):
            plank = mix(colour, "black", grain.uniform(0, 0.1))
            painter.fillRect(QRectF(0, top, _LENGTH, _PLANK), plank)
            for _ in range(45):
                y, x = top + grain.randrange(_PLANK), grain.randrange(_LENGTH)
                length = grain.randrange(150, 600)
                paint_with(painter, None, mix(plank, grain.choice(("black", "#f5d9a8")), 0.06))
                for start in (x, x - _LENGTH):  # twice, so that the tiles join
                    painter.drawLine(QLineF(start, y, start + length, y))
            paint_with(painter, None, mix(colour, "black", 0.35), 2)
            painter.drawLine(QLineF(0, top + 1, _LENGTH, top + 1))
    return tile


class Tabletop(QStackedWidget):
    """The screens, one at a time, on a ground of planks."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawTiledPixmap(event.rect(), _planks(theme().wood), event.rect().topLeft())
