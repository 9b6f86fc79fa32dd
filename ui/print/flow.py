"""A document built from rows that are stacked down its pages."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from PySide6.QtCore import QMarginsF, QRectF
from PySide6.QtGui import QPainter

from ui.art.lettering import LEFT, RIGHT, draw_text
from ui.print.pages import Paper, page_area
from ui.print.rows import GAP, Painting, Row, height_of
from ui.print.ruling import SOFT

_LEAST_LAST_PAGE: Final = 0.25  # the share of a page that a section's last one must fill
_ROUNDING: Final = 0.01
_MARGINS: Final = QMarginsF(28, 28, 28, 40)


class PlaceOnPaper(NamedTuple):
    """Where on the paper something is, in points."""

    page: int
    box: QRectF
    thing: object


class Flow:
    """A `Printout` with numbered pages. It is laid out once, and painted as often as need be.

    At a `scale` under 1 it is laid out on a larger page, and printed that much smaller.
    """

    def __init__(self, title: str, paper: Paper, scale: float = 1, landscape: bool = False) -> None:
        self.title, self.scale = title, scale
        self.layout = paper.layout(landscape)
        self._margins = page_area(self).marginsRemoved(_MARGINS)
        self.area = _scaled(self._margins, 1 / scale)
        self.places: list[PlaceOnPaper] = []
        self._pages: list[list[tuple[QRectF, Painting]]] = []
        self._top, self._bottom = self.area.top(), self.area.bottom()
        self._heading: Row | None = None
        self._footing: Row | None = None
        self._header: Row | None = None
        self._page_top = self._top

    @property
    def page_count(self) -> int:
        return len(self._pages)

    @property
    def room(self) -> float:
        return self._bottom - self._top

    def begin(self, heading: Row | None = None, footing: Row | None = None) -> None:
        """Start a section on a new page. The heading and footing come on each of its pages."""
        self._heading, self._footing = heading, footing
        self.turn_page()

    def turn_page(self) -> None:
        self._pages.append([])
        self._top, self._bottom, self._header = self.area.top(), self.area.bottom(), None
        if footing := self._footing:
            self._put(footing, self._bottom - footing.height)
            self._bottom -= footing.height + GAP
        if self._heading:
            self._place(self._heading)
        self._page_top = self._top

    def stack(self, rows: Sequence[Row]) -> None:
        """One under another. The last few go together, so that no page holds a line or two."""
        least, last, tail = _LEAST_LAST_PAGE * (self._bottom - self._page_top), len(rows), 0.0
        while last and tail < least:
            last -= 1
            tail += rows[last].height
        for number, row in enumerate(rows):
            needed = height_of(rows[last:] if number == last else [row])
            if row.header and row.header is self._header:
                needed -= row.header.height
            if needed > self.room + _ROUNDING and self._top > self._page_top:
                self.turn_page()
            if row.header and row.header is not self._header:
                self._place(row.header)
            self._header = row.header
            self._place(row)

    def paint(self, painter: QPainter, page: int) -> None:
        self.paint_rows(painter, page)
        self.paint_foot(painter, "Sandlot", f"Page {page + 1} of {self.page_count}")

    def paint_rows(self, painter: QPainter, page: int) -> None:
        for box, painting in self._pages[page]:
            painter.save()
            painter.scale(self.scale, self.scale)
            painting(painter, box)
            painter.restore()

    def paint_foot(self, painter: QPainter, name: str, number: str) -> None:
        foot = QRectF(self._margins.left(), self._margins.bottom() + 6, self._margins.width(), 10)
        draw_text(painter, foot.adjusted(0, 0, -90, 0), name, 7.5, SOFT, "title", LEFT, least=1)
        draw_text(painter, foot, number, 7, SOFT, align=RIGHT)

    def _place(self, row: Row) -> None:
        self._put(row, self._top)
        self._top += row.height

    def _put(self, row: Row, top: float) -> None:
        box = QRectF(self.area.left(), top, self.area.width(), row.height)
        page = self.page_count - 1
        self._pages[page].append((box, row.painting))
        self.places += [
            PlaceOnPaper(page, _scaled(at, self.scale), thing) for at, thing in row.places(box)
        ]


def _scaled(box: QRectF, scale: float) -> QRectF:
    return QRectF(box.topLeft() * scale, box.size() * scale)
