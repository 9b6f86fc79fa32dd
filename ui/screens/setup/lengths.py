"""How long a game is to be, in words that need no knowledge of innings."""

from functools import partial
from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSpinBox, QWidget

from ui.art.inks import INK, canvas, paint_with
from ui.kit.theme import GO
from ui.kit.tiles import NoteTile, Tile
from ui.kit.widgets import row
from ui.table.listing import GameListing

_SHORT: Final = 3


class Lengths(QWidget):
    """Short, middling and full. They set `innings`, and none is lit at any other length."""

    def __init__(self, listing: GameListing, innings: QSpinBox, upright: bool = False) -> None:
        """`upright` tiles are for a narrow column, and say only their minutes."""
        super().__init__()
        self.setAccessibleName("Length")
        self._innings, full = innings, listing.innings
        self._tiles: dict[int, Tile] = {}
        for word, count in (("Short", _SHORT), ("Middling", (_SHORT + full) // 2), ("Full", full)):
            minutes = f"{round(listing.minutes * count / full)} minutes"
            clock = partial(_paint_clock, count / full)
            choose = partial(self._choose, count)
            tile = (
                Tile(minutes, clock, choose) if upright else NoteTile(word, minutes, clock, choose)
            )
            tile.setCheckable(True)
            self._tiles[count] = tile
            self._tiles[count].setToolTip(f"{count} innings, in about {minutes}")
        self.setLayout(row(*((tile, 1) for tile in self._tiles.values()), spacing=4))
        innings.valueChanged.connect(self._light)
        self._light()

    def _choose(self, count: int) -> None:
        self._innings.setValue(count)
        self._light()

    def _light(self) -> None:
        for count, tile in self._tiles.items():
            tile.setChecked(count == self._innings.value())


def _paint_clock(share: float, painter: QPainter, rect: QRectF) -> None:
    with canvas(painter, rect, 100, 100):
        paint_with(painter, "white", INK, 7)
        painter.drawEllipse(QRectF(8, 8, 84, 84))
        paint_with(painter, GO)
        painter.drawPie(QRectF(19, 19, 62, 62), 90 * 16, round(-360 * 16 * share))
