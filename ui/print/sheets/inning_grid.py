"""The scorecard for a side whose batters are known only as they come up."""

from functools import partial
from math import ceil
from typing import Final

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter

from engine.core.names import isolated
from engine.core.teams import Side
from engine.scoring.commentary import ordinal
from engine.scoring.scorebook import Half
from engine.scoring.scorecard import Scorecard, Square
from ui.art.lettering import LEFT, draw_text
from ui.print.rows import Row
from ui.print.ruling import INK, SOFT, TINT, cells, frame
from ui.print.sheets.grids import (
    HALVES,
    HEADER,
    INNING,
    draw_figure,
    draw_header,
    draw_name,
    inning_figures,
)
from ui.print.sheets.square import SquarePainter, draw_change

_NAME: Final = 8.5


class InningGrid:
    """Each inning is a row of named squares, read from left to right, or more if it needs them.

    A `brief` one is headed by its team's name, and totals only each inning's runs.
    """

    def __init__(
        self, card: Scorecard, side: Side, squares: SquarePainter, width: float, brief: bool = False
    ) -> None:
        self._card, self._side, self._squares = card, side, squares
        figures, label, narrowest = (["R"], 40, 42) if brief else (list(INNING), 62, 58)
        room = width - label - 17 * len(figures)
        self._across = across = int(room // narrowest)
        self._widths = [label, *[room / across] * across, *[17.0] * len(figures)]
        team = card.book.teams[side].name if card.has_sides else HALVES[side]
        headings = ["Inning", team if brief else "Batters, in the order they came up", *figures]
        spans = [label, room, *self._widths[across + 1 :]]
        self._header = Row(HEADER, partial(draw_header, headings, spans))
        self._halves = card.halves(side)
        self._halves += [
            (Half(n + 1, side), []) for n in range(len(self._halves), card.book.innings)
        ]

    @property
    def depths(self) -> list[int]:
        """How many rows each inning needs."""
        return [ceil(len(squares) / self._across) or 1 for _, squares in self._halves]

    def square_height(self, room: float) -> float:
        """For the grid to fill so much of a page."""
        return (room - HEADER) / sum(self.depths)

    def rows(self, height: float, depths: list[int] | None = None) -> list[Row]:
        """`depths` may give an inning spare rows, to stay level with the other side."""
        rows = []
        for (half, squares), depth in zip(self._halves, depths or self.depths, strict=False):
            for line in range(depth):
                part = squares[line * self._across : (line + 1) * self._across]
                painting = partial(self._draw_row, half, part, line)
                rows.append(Row(height, painting, self._header, partial(self._places, part)))
        return rows

    def _places(self, squares: list[Square], line: QRectF) -> list[tuple[QRectF, Square]]:
        return list(zip(cells(line, self._widths)[1:], squares, strict=False))

    def _draw_row(
        self, half: Half, squares: list[Square], number: int, painter: QPainter, line: QRectF
    ) -> None:
        label, *rest = cells(line, self._widths)
        for cell in (label, *rest[self._across :]):
            painter.fillRect(cell, QColor(TINT))
            frame(painter, cell)
        frame(painter, line)
        if not number:
            self._draw_label(painter, label.adjusted(3, 2, -2, -2), half, squares)
        elif squares:
            words = f"{ordinal(half.inning)} cont."
            draw_text(painter, label.adjusted(3, 0, -2, 0), words, 8, SOFT, align=LEFT)
        for cell, square in self._places(squares, line):
            frame(painter, cell)
            name = QRectF(cell.left() + 2, cell.top() + 1, cell.width() - 4, _NAME)
            draw_text(painter, name, square.batter.name, 7, INK, "bold", least=0.6)
            about = self._card.notation.about_batter(self._side, square.batter)
            self._squares.draw(painter, cell.adjusted(0, _NAME - 0.5, 0, 0), square, about)
            # The pitcher who starts an inning is named beside it.
            if square.new_pitcher and (number or square is not squares[0]):
                draw_change(painter, QLineF(cell.topLeft(), cell.bottomLeft()), square.new_pitcher)
        if half.events and not number:
            for count, cell in zip(inning_figures(half), rest[self._across :], strict=False):
                draw_figure(painter, cell, count, 9.5)

    def _draw_label(
        self, painter: QPainter, room: QRectF, half: Half, squares: list[Square]
    ) -> None:
        size = min(13, room.width() * 0.3)
        top = QRectF(room.left(), room.top(), room.width(), size * 1.2)
        draw_text(painter, top, ordinal(half.inning), size, INK, "title", LEFT)
        if squares:
            pitcher, small = squares[0].pitcher, min(7, size * 0.58)
            about = self._card.notation.about_pitcher(self._side.other, pitcher)
            below = room.adjusted(0, top.height(), 0, -small * bool(about))
            draw_name(painter, below, f"P: {isolated(pitcher.name)}", small)
            foot = QRectF(room.left(), below.bottom(), room.width(), small)
            draw_text(painter, foot, about, small - 1, SOFT, align=LEFT)
