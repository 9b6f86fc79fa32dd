"""The scorecard, blank or filled, for a side whose batters are known only as they come up."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF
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
from ui.print.sheets.square import SquarePainter


class GridTurn(NamedTuple):
    """A square and its batter. With none, it is to be filled in by hand."""

    square: Square | None = None
    name: str = ""
    about: str = ""


class Inning(NamedTuple):
    """One side's half of it."""

    label: str
    turns: Sequence[GridTurn] = ()
    half: Half | None = None
    pitcher: str = ""  # who began it
    about_pitcher: str = ""


class InningGrid:
    """Each inning is a row of named squares, read from left to right, or more if it needs them.

    `figures` heads each inning's totals. A `narrow` one is for half of a page.
    """

    def __init__(
        self,
        squares: SquarePainter,
        innings: Sequence[Inning],
        title: str,
        figures: Sequence[str],
        width: float,
        narrow: bool = False,
    ) -> None:
        self._squares, self._innings, self._figures = squares, innings, figures
        label, narrowest = (40, 42) if narrow else (62, 58)
        room = width - label - 17 * len(figures)
        self._across = across = int(room // narrowest)
        self._widths = [label, *[room / across] * across, *[17.0] * len(figures)]
        spans = [label, room, *self._widths[across + 1 :]]
        self._header = Row(HEADER, partial(draw_header, ["Inning", title, *figures], spans))

    @classmethod
    def filled(
        cls, card: Scorecard, side: Side, squares: SquarePainter, width: float, brief: bool = False
    ) -> "InningGrid":
        """A `brief` one is headed by its team's name, and totals only each inning's runs."""
        innings = [_inning(card, side, half, turns) for half, turns in card.halves(side)]
        innings += [Inning(ordinal(n + 1)) for n in range(len(innings), card.book.innings)]
        if brief:
            team = card.book.teams[side].name if card.has_sides else HALVES[side]
            return cls(squares, innings, team, ["R"], width, narrow=True)
        figures = [heading for heading in INNING if heading not in card.idle]
        return cls(squares, innings, "Batters, in the order they came up", figures, width)

    @property
    def depths(self) -> list[int]:
        """How many rows each inning needs."""
        return [ceil(len(inning.turns) / self._across) or 1 for inning in self._innings]

    def square_height(self, room: float) -> float:
        """For the grid to fill so much of a page."""
        return (room - HEADER) / sum(self.depths)

    def rows(self, height: float, depths: list[int] | None = None) -> list[Row]:
        """`depths` may give an inning spare rows, to stay level with the other side."""
        rows = []
        for inning, depth in zip(self._innings, depths or self.depths, strict=False):
            for line in range(depth):
                part = inning.turns[line * self._across : (line + 1) * self._across]
                painting = partial(self._draw_row, inning, part, line)
                rows.append(Row(height, painting, self._header, partial(self._places, part)))
        return rows

    def _places(self, turns: Sequence[GridTurn], line: QRectF) -> list[tuple[QRectF, Square]]:
        placed = zip(cells(line, self._widths)[1:], turns, strict=False)
        return [(cell, turn.square) for cell, turn in placed if turn.square]

    def _draw_row(
        self,
        inning: Inning,
        turns: Sequence[GridTurn],
        number: int,
        painter: QPainter,
        line: QRectF,
    ) -> None:
        label, *rest = cells(line, self._widths)
        for cell in (label, *rest[self._across :]):
            painter.fillRect(cell, QColor(TINT))
            frame(painter, cell)
        frame(painter, line)
        if not number:
            _draw_label(painter, label.adjusted(3, 2, -2, -2), inning)
        elif turns:
            words = f"{inning.label} cont."
            draw_text(painter, label.adjusted(3, 0, -2, 0), words, 8, SOFT, align=LEFT)
        if self._squares.by_hand:
            turns = [GridTurn()] * self._across
        for cell, turn in zip(rest, turns, strict=False):
            frame(painter, cell)
            self._squares.draw_named(painter, cell, *turn)
        if inning.half and inning.half.events and not number:
            for heading, cell in zip(self._figures, rest[self._across :], strict=True):
                draw_figure(painter, cell, inning_figures(inning.half)[heading], 9.5)


def _inning(card: Scorecard, side: Side, half: Half, squares: list[Square]) -> Inning:
    if not squares:
        return Inning(ordinal(half.inning), (), half)
    # The pitcher who starts an inning is named beside it, and needs no tag.
    turns = [
        GridTurn(square, square.batter.name, card.notation.about_batter(side, square.batter))
        for square in (replace(squares[0], new_pitcher=0), *squares[1:])
    ]
    pitcher = squares[0].pitcher
    about = card.notation.about_pitcher(side.other, pitcher)
    return Inning(ordinal(half.inning), turns, half, pitcher.name, about)


def _draw_label(painter: QPainter, room: QRectF, inning: Inning) -> None:
    size = min(13, room.width() * 0.3)
    top = QRectF(room.left(), room.top(), room.width(), size * 1.2)
    draw_text(painter, top, inning.label, size, INK, "title", LEFT)
    if inning.pitcher:
        small = min(7, size * 0.58)
        below = room.adjusted(0, top.height(), 0, -small if inning.about_pitcher else 0)
        draw_name(painter, below, f"P: {isolated(inning.pitcher)}", small)
        foot = QRectF(room.left(), below.bottom(), room.width(), small)
        draw_text(painter, foot, inning.about_pitcher, small - 1, SOFT, align=LEFT)
