"""The chance to win through a game, as a picture for the screen or for paper."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPolygonF

from engine.ai.review import Review
from engine.core.names import isolated
from engine.core.teams import AWAY, HOME
from engine.scoring.scorebook import Scorebook
from ui.art.inks import CREAM, FADED, GOLD, INK, SAND, mix, paint_with
from ui.art.lettering import LEFT, RIGHT, draw_text
from ui.kit.theme import theme
from ui.kit.widgets import Painted

_MARGINS: Final = (42, 12, -14, -22)


class WinGraph:
    """Paints a review's chances as a line, over the innings."""

    def __init__(self, review: Review, book: Scorebook, colours: Sequence[str]) -> None:
        self.review, self._book, self._colours = review, book, colours

    def point(self, rect: QRectF, step: int) -> QPointF:
        """Where the line is after the step with this index."""
        plot, chances = rect.adjusted(*_MARGINS), self.review.chances
        x = plot.left() + plot.width() * (step + 1) / max(len(chances) - 1, 1)
        return QPointF(x, plot.bottom() - plot.height() * chances[step + 1])

    def paint(self, painter: QPainter, rect: QRectF, picked: int | None = None) -> None:
        plot = rect.adjusted(*_MARGINS)
        middle = plot.center().y()
        line = [self.point(rect, step) for step in range(-1, len(self.review.chances) - 1)]
        area = QPolygonF([QPointF(plot.left(), middle), *line, QPointF(line[-1].x(), middle)])
        halves = {HOME: plot.adjusted(0, 0, 0, -plot.height() / 2)}
        halves[AWAY] = halves[HOME].translated(0, plot.height() / 2)
        for side, half in halves.items():
            painter.save()
            painter.setClipRect(half)
            paint_with(painter, mix(self._colours[side], "white", 0.55))
            painter.drawPolygon(area)
            painter.restore()
        self._paint_innings(painter, rect, plot)
        for y, text in ((plot.top(), "100%"), (middle, "50%"), (plot.bottom(), "100%")):
            paint_with(painter, None, FADED, 0.8)
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            draw_text(painter, QRectF(rect.left(), y - 8, 37, 16), text, 11, FADED, align=RIGHT)
        for side, y in ((HOME, plot.top() + 2), (AWAY, plot.bottom() - 20)):
            box = QRectF(plot.left() + 6, y, plot.width() / 3, 18)
            draw_text(
                painter,
                box,
                f"{isolated(self._book.teams[side].name)} to win",
                13,
                INK,
                "bold",
                LEFT,
            )
        paint_with(painter, None, INK, 1.8)
        painter.drawPolyline(line)
        if picked is not None:
            x = self.point(rect, picked).x()
            painter.drawLine(QLineF(x, plot.top(), x, plot.bottom()))
        for number, turning_point in enumerate(self.review.turning_points, 1):
            centre = self.point(rect, turning_point.step)
            paint_with(painter, GOLD, INK, 1.2)
            painter.drawEllipse(centre, 9, 9)
            box = QRectF(centre.x() - 9, centre.y() - 9, 18, 18)
            draw_text(painter, box, str(number), 12, INK, "bold")

    def _paint_innings(self, painter: QPainter, rect: QRectF, plot: QRectF) -> None:
        for half in self._book.teams[AWAY].halves:
            if half.events:
                x = self.point(rect, half.events[0][0] - 1).x()
                paint_with(painter, None, SAND, 0.8)
                painter.drawLine(QLineF(x, plot.top(), x, plot.bottom()))
                box = QRectF(x + 2, plot.bottom() + 3, 24, 16)
                draw_text(painter, box, str(half.inning), 12, FADED, "bold", LEFT)


class GraphView(Painted):
    """A click, or the arrow keys, pick the nearest of `stops`."""

    picked = Signal(int)
    opened = Signal(int)

    def __init__(self, graph: WinGraph, stops: Sequence[int]) -> None:
        super().__init__()
        self._graph, self._stops = graph, stops
        self.step: int | None = None
        self.setAccessibleName("Win-chance graph")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumHeight(150)

    def pick(self, step: int) -> None:
        self.step = step
        self.update()
        self.picked.emit(step)

    def draw(self, painter: QPainter) -> None:
        paint_with(
            painter, CREAM, theme().focus if self.hasFocus() else theme().line, 1 + self.hasFocus()
        )
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 8, 8)
        self._graph.paint(painter, QRectF(self.rect()), self.step)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        rect, x = QRectF(self.rect()), event.position().x()
        if self._stops:
            self.pick(min(self._stops, key=lambda step: abs(self._graph.point(rect, step).x() - x)))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.step is not None:
            self.opened.emit(self.step)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        here = -1 if self.step is None else self.step
        if event.key() == Qt.Key.Key_Right:
            self.pick(next((step for step in self._stops if step > here), max(here, 0)))
        elif event.key() == Qt.Key.Key_Left:
            self.pick(next((step for step in reversed(self._stops) if step < here), max(here, 0)))
        else:
            super().keyPressEvent(event)
