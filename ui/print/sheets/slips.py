"""A pad of line-score slips, four to a page, to be cut apart."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from ui.art.inks import pen
from ui.art.lettering import LEFT, draw_text
from ui.print.pages import Paper, page_area
from ui.print.ruling import INK, RULE, SOFT, cells, equal_cells, underline
from ui.print.sheets.parts import blank_line_score, draw_line_score

_EDGE: Final = 26
_FIELDS: Final = (("Winning pitcher", "Losing pitcher"), ("Home runs",), ("Best play",))


class Slips:
    """Each has a line score with one extra inning, and a few lines for what to remember."""

    page_count = 1

    def __init__(self, paper: Paper, game: str, innings: int, teams: Sequence[str]) -> None:
        self.title = f"Line-score slips: {game}" if game else "Line-score slips"
        self.layout, self._game = paper.layout(landscape=True), game
        self._lines = blank_line_score(innings + 1, teams)

    def paint(self, painter: QPainter, page: int) -> None:
        paper = page_area(self)
        middle = paper.center()
        painter.setPen(pen(RULE, 0.5, Qt.PenStyle.DashLine))
        painter.drawLine(QLineF(middle.x(), 0, middle.x(), paper.bottom()))
        painter.drawLine(QLineF(0, middle.y(), paper.right(), middle.y()))
        for x in (0, middle.x()):
            for y in (0, middle.y()):
                quarter = QRectF(QPointF(x, y), paper.size() / 2)
                self._draw_slip(painter, quarter.adjusted(_EDGE, _EDGE, -_EDGE, -_EDGE))

    def _draw_slip(self, painter: QPainter, slip: QRectF) -> None:
        head = QRectF(slip.left(), slip.top(), slip.width(), 24)
        title, _, day = cells(head, [slip.width() - 118, 8, 110])
        draw_text(painter, title, self._game or "Sandlot", 17, INK, "title", LEFT)
        _draw_field(painter, day, "Date")
        score = QRectF(slip.left(), title.bottom() + 10, slip.width(), 84)
        draw_line_score(self._lines, None, painter, score)
        height = (slip.bottom() - score.bottom()) / len(_FIELDS)
        for row, labels in enumerate(_FIELDS):
            line = QRectF(slip.left(), score.bottom() + row * height, slip.width(), height)
            for label, field in zip(labels, equal_cells(line, len(labels)), strict=True):
                _draw_field(painter, field, label)


def _draw_field(painter: QPainter, field: QRectF, label: str) -> None:
    draw_text(painter, field.adjusted(2, field.height() - 12, 0, 0), label, 7.5, SOFT, align=LEFT)
    underline(painter, field)
