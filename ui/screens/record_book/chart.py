"""A trend chart: a line for each person, named at its end."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import Final, NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from engine.core.names import isolated
from engine.record_book.tables import Careers
from engine.record_book.trends import TRENDS, Trend
from ui.art.faces import colour_of
from ui.art.inks import CREAM, FADED, INK, SAND, paint_rounded, paint_with, pen, star
from ui.art.lettering import LEFT, RIGHT, draw_text
from ui.kit.theme import theme
from ui.kit.widgets import Painted

MOST_LINES: Final = 6
_MOST_POINTS, _MOST_DOTS, _RULES = 200, 20, 4
# A disc, a diamond, a triangle, a star, a triangle on its point and a cross, each drawn as a star.
_MARKS: Final = ((5.5, 5.5, 8), (7.5, 7.5, 2), (8, 4, 3), (8.5, 4, 5), (4, 8, 3), (8.5, 3.2, 4))
_STEPS: Final = (0.05, 0.1, 0.125, 0.25, 0.5, 1, 2, 3, 5, 10, 25)


class _TrendLine(NamedTuple):
    """One person's line on the chart."""

    name: str
    colour: str
    points: Sequence[tuple[int, float]]  # each a count of games, and the figure after them


class TrendChart(Painted):
    """A figure drawn game by game, for up to six people."""

    def __init__(self) -> None:
        super().__init__()
        self._trend = TRENDS[0]
        self.lines: list[_TrendLine] = []
        self.setAccessibleName("Trend chart")
        self.setMinimumHeight(160)

    def show_trend(self, trend: Trend, careers: Careers) -> None:
        self._trend, self.lines = trend, []
        busiest = sorted(careers, key=lambda person: -len(careers[person].entries))
        for person in busiest[:MOST_LINES]:
            figures = enumerate(trend.of(careers[person]), 1)
            if points := [(games, figure) for games, figure in figures if figure is not None]:
                # Thinned from the end, so that the latest point is kept.
                thinned = points[:: -ceil(len(points) / _MOST_POINTS)][::-1]
                self.lines.append(_TrendLine(person.name, colour_of(person), thinned))
        latest = (f"{isolated(line.name)} {trend.text(line.points[-1][1])}" for line in self.lines)
        self.setAccessibleDescription(f"{trend.name}: {', '.join(latest) or 'nothing yet'}")
        self.update()

    def draw(self, painter: QPainter) -> None:
        box = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        paint_rounded(painter, box, 8, CREAM, theme().line)
        if not self.lines:
            draw_text(painter, box, "Finish a game, and a line starts here.", 16, FADED)
            return
        plot = box.adjusted(58, 18, -160, -42)
        highest = max(figure for line in self.lines for _, figure in line.points)
        step = next((step for step in _STEPS if step * _RULES >= highest), ceil(highest / _RULES))
        games = max(2, *(line.points[-1][0] for line in self.lines))

        def place(count: int, figure: float) -> QPointF:
            x = plot.left() + plot.width() * (count - 1) / (games - 1)
            return QPointF(x, plot.bottom() - plot.height() * figure / (step * _RULES))

        for rule in range(_RULES + 1):
            y = place(1, rule * step).y()
            paint_with(painter, None, SAND if rule else FADED)
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            text = self._trend.text(rule * step)
            draw_text(painter, QRectF(4, y - 9, 46, 18), text, 13, FADED, align=RIGHT)
        for count in _ticks(games):
            below = QRectF(place(count, 0).x() - 30, plot.bottom() + 4, 60, 16)
            draw_text(painter, below, f"{count:,}", 13, FADED)
        caption = QRectF(plot.left(), plot.bottom() + 20, plot.width(), 18)
        draw_text(painter, caption, "Games played", 13, FADED, "bold")
        self._draw_lines(painter, plot, [[place(*at) for at in line.points] for line in self.lines])

    def _draw_lines(self, painter: QPainter, plot: QRectF, paths: list[list[QPointF]]) -> None:
        y = plot.top() - 20
        ordered = sorted(zip(self.lines, paths, strict=True), key=lambda pair: pair[1][-1].y())
        for rank, (line, path) in enumerate(ordered):
            paint_with(painter, None, line.colour, 2.5)
            # A segment at a time: Qt is slow to stroke one long, wide, smooth line.
            painter.drawLines([QLineF(*pair) for pair in pairwise(path)])
            paint_with(painter, line.colour, CREAM, 1)
            for point in path[:: -ceil(len(path) / _MOST_DOTS)]:
                _mark(painter, point, rank)
            lowest = plot.bottom() + 20 - 20 * (len(ordered) - 1 - rank)
            y = min(max(path[-1].y(), y + 20), lowest)
            _mark(painter, QPointF(plot.right() + 22, y), rank)
            painter.setPen(pen(line.colour, 1, Qt.PenStyle.DotLine))
            painter.drawLine(QLineF(path[-1], QPointF(plot.right() + 16, y)))
            words = f"{self._trend.text(line.points[-1][1])}  {isolated(line.name)}"
            name = QRectF(plot.right() + 34, y - 10, 120, 20)
            draw_text(painter, name, words, 14, INK, "bold", LEFT, least=0.85)


def _ticks(games: int) -> list[int]:
    round_numbers = (digit * 10**power for power in range(9) for digit in (1, 2, 5))
    step = next(step for step in round_numbers if games <= 10 * step)
    return sorted({1, *range(step, games + 1, step)})


def _mark(painter: QPainter, at: QPointF, shape: int) -> None:
    """Each line has its own, since two people may have one colour."""
    outer, inner, points = _MARKS[shape]
    painter.drawPolygon(star(at.x(), at.y(), outer, inner, points))
