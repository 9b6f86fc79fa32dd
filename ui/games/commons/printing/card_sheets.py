"""Pages of pictures at trading-card size, to be cut apart."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Final

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from ui.art.inks import FADED, paint_with
from ui.art.lettering import draw_text
from ui.games.commons.printing.captions import dotted
from ui.print.pages import INCH, Paper, page_size

Picture = Callable[[QPainter, QRectF], None]

_WIDTH: Final = 2.5 * INCH
_HEIGHT: Final = 3.5 * INCH
# Three by three would fit too, but would leave the cut marks where printers cannot reach.
_ACROSS: Final = 4
_DOWN: Final = 2
_PER_PAGE: Final = _ACROSS * _DOWN
_MARK_GAP: Final = 3.0
_MARK_END: Final = 16.0


class CardSheets:
    """The cards touch, so one cut serves two."""

    def __init__(self, title: str, pictures: Sequence[Picture], paper: Paper) -> None:
        self._pictures = pictures
        self.title = title
        self.layout = paper.layout(landscape=True)
        self.page_count = ceil(len(pictures) / _PER_PAGE)

    def paint(self, painter: QPainter, page: int) -> None:
        paper, width, height = page_size(self), _ACROSS * _WIDTH, _DOWN * _HEIGHT
        block = QRectF((paper.width() - width) / 2, (paper.height() - height) / 2, width, height)
        for place, picture in enumerate(self._pictures[page * _PER_PAGE :][:_PER_PAGE]):
            row, column = divmod(place, _ACROSS)
            left, top = block.left() + column * _WIDTH, block.top() + row * _HEIGHT
            picture(painter, QRectF(left, top, _WIDTH, _HEIGHT))
        _cut_marks(painter, block)
        note = dotted(self.title, f"page {page + 1}", "print at actual size, and cut mark to mark")
        footer = QRectF(block.left(), block.bottom() + _MARK_END + 1, width, 10)
        draw_text(painter, footer, note, 7.5, FADED)


def _cut_marks(painter: QPainter, block: QRectF) -> None:
    paint_with(painter, None, "black", 0.4)
    for column in range(_ACROSS + 1):
        x = block.left() + column * _WIDTH
        for y, away in ((block.top(), -1), (block.bottom(), 1)):
            painter.drawLine(QLineF(x, y + away * _MARK_GAP, x, y + away * _MARK_END))
    for row in range(_DOWN + 1):
        y = block.top() + row * _HEIGHT
        for x, away in ((block.left(), -1), (block.right(), 1)):
            painter.drawLine(QLineF(x + away * _MARK_GAP, y, x + away * _MARK_END, y))
