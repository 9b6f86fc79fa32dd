"""A document built from blocks that are stacked down its pages, and the ink they share."""

from collections.abc import Callable
from typing import Final

from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from ui.kit.lettering import LEFT, RIGHT, draw_text
from ui.print.pages import Paper, page_size

Painting = Callable[[QPainter, QRectF], None]
Block = tuple[float, Painting]  # with its height

# Greys only, so that a page means the same from any printer.
INK: Final = "#111111"
SOFT: Final = "#555555"
RULE: Final = "#9a9a9a"
FAINT: Final = "#bdbdbd"
TINT: Final = "#efefef"

GAP: Final = 10.0
_ROUNDING: Final = 0.01
_MARGINS: Final = QMarginsF(28, 28, 28, 40)


def pen(colour: str, width: float) -> QPen:
    made = QPen(QColor(colour), width)
    made.setCapStyle(Qt.PenCapStyle.RoundCap)
    made.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return made


def frame(painter: QPainter, box: QRectF, colour: str = RULE, width: float = 0.5) -> None:
    painter.setPen(pen(colour, width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(box)


def underline(painter: QPainter, box: QRectF, colour: str = RULE, width: float = 0.5) -> None:
    painter.setPen(pen(colour, width))
    painter.drawLine(QLineF(box.bottomLeft(), box.bottomRight()))


def inset(box: QRectF, by: float = 4) -> QRectF:
    return box.adjusted(by, 0, -by, 0)


def cells(box: QRectF, widths: list[float]) -> list[QRectF]:
    """A row cut into cells, from the left."""
    made, left = [], box.left()
    for width in widths:
        made.append(QRectF(left, box.top(), width, box.height()))
        left += width
    return made


class Flow:
    """A `Document` with numbered pages. It is laid out once, and painted as often as need be."""

    def __init__(self, title: str, paper: Paper) -> None:
        self.title = title
        self.layout = paper.layout()
        self.area = QRectF(QPointF(), page_size(self)).marginsRemoved(_MARGINS)
        self._pages: list[list[tuple[QRectF, Painting]]] = []
        self._top, self._bottom = self.area.top(), self.area.bottom()
        self._heading: Block | None = None
        self._footing: Block | None = None

    @property
    def page_count(self) -> int:
        return len(self._pages)

    @property
    def room(self) -> float:
        return self._bottom - self._top

    def begin(self, heading: Block, footing: Block | None = None) -> None:
        """Start a section on a new page. These top and tail each page that it runs on to."""
        self._heading, self._footing = heading, footing
        self.turn_page()

    def turn_page(self) -> None:
        self._pages.append([])
        self._top, self._bottom = self.area.top(), self.area.bottom()
        if self._footing:
            height, painting = self._footing
            self.put(self.area.adjusted(0, self.area.height() - height, 0, 0), painting)
            self._bottom -= height + GAP
        if self._heading:
            self.place(*self._heading)

    def keep(self, height: float) -> bool:
        """Turn the page unless this much fits on it, and say whether it was turned."""
        if full := height > self.room + _ROUNDING:
            self.turn_page()
        return full

    def place(self, height: float, painting: Painting) -> QRectF:
        self.keep(height)
        box = QRectF(self.area.left(), self._top, self.area.width(), height)
        self.put(box, painting)
        self._top += height
        return box

    def put(self, box: QRectF, painting: Painting) -> None:
        """Add to the present page without moving down it."""
        self._pages[-1].append((box, painting))

    def skip(self, height: float = GAP) -> None:
        self._top += height

    def paint(self, painter: QPainter, page: int) -> None:
        for box, painting in self._pages[page]:
            painter.save()
            painting(painter, box)
            painter.restore()
        foot = QRectF(self.area.left(), self.area.bottom() + 6, self.area.width(), 10)
        draw_text(painter, foot, "Sandlot", 7.5, SOFT, "title", LEFT)
        draw_text(painter, foot, f"Page {page + 1} of {self.page_count}", 7, SOFT, align=RIGHT)
