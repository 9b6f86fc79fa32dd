"""The usual scorecard, for a side with a fixed batting order."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from math import ceil
from typing import Final

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter

from engine.core.events import Substitution
from engine.core.teams import Player, Side
from engine.scoring.lines import BattingLine
from engine.scoring.scorebook import Half
from engine.scoring.scorecard import Scorecard, Square
from ui.art.lettering import LEFT, RIGHT, draw_text, text_width
from ui.print.rows import Row
from ui.print.ruling import INK, SOFT, TINT, cells, frame, inset
from ui.print.sheets.grids import (
    HEADER,
    INNING,
    draw_figure,
    draw_header,
    draw_name,
    inning_figures,
)
from ui.print.sheets.square import SquarePainter, draw_change

_TOTALS_ROW: Final = 11.0
_FIGURE: Final = 16.0
_NAMES: Final = 92.0
_NARROWEST: Final = 32.0
_FEWEST_COLUMNS: Final = 6
_BATTING: Final = ("AB", "R", "H", "RBI", "BB", "SO")


@dataclass
class InningColumn:
    """An inning, or a further time through the order in one."""

    heading: str
    half: Half | None = None  # set on an inning's last column, which carries its totals
    squares: dict[int, Square] = field(default_factory=dict)  # by slot


class OrderGrid:
    """A row for each place in the order and a column for each inning, or more if it bats round.

    A `brief` one is headed by its team's name, and totals only each inning's runs.
    """

    def __init__(
        self, card: Scorecard, side: Side, squares: SquarePainter, brief: bool = False
    ) -> None:
        self._card, self._side, self._squares = card, side, squares
        self._team = card.book.teams[side]
        self._title = self._team.name if brief else "Batter"
        self._totals = list(INNING.values())[: 1 if brief else None]
        self._slots = [[batter] for batter in card.book.lineups[side]]
        self._columns: list[InningColumn] = []
        for half, turns in card.halves(side):
            self._enter(half, turns)
        self._columns += [
            InningColumn(str(n + 1)) for n in range(len(self._team.halves), card.book.innings)
        ]

    def square_height(self, room: float) -> float:
        """For the grid to fill so much of a page."""
        return (room - HEADER - len(self._totals) * _TOTALS_ROW) / len(self._slots)

    def parts(self, width: float, height: float) -> Iterator[list[Row]]:
        """One, unless there are too many columns for the width."""
        most = int((width - _NAMES - _FIGURE * len(_BATTING)) // _NARROWEST)
        parts = ceil(len(self._columns) / most)
        across = max(ceil(len(self._columns) / parts), _FEWEST_COLUMNS)
        for part in range(parts):
            columns = self._columns[part * across : (part + 1) * across]
            columns += [InningColumn("")] * (across - len(columns))
            figures = _BATTING if part == parts - 1 else ()
            each = (width - _NAMES - _FIGURE * len(figures)) / across
            widths = [_NAMES, *[each] * across, *[_FIGURE] * len(figures)]
            headings = [self._title, *(column.heading for column in columns), *figures]
            header = Row(HEADER, partial(draw_header, headings, widths))
            rows = [
                Row(
                    height,
                    partial(self._draw_slot, slot, columns, widths),
                    header,
                    partial(_places, slot, columns, widths),
                )
                for slot in range(len(self._slots))
            ]
            totals = partial(self._draw_totals, columns, widths)
            yield [*rows, Row(len(self._totals) * _TOTALS_ROW, totals, header)]

    def _enter(self, half: Half, squares: list[Square]) -> None:
        for _, event in half.events:
            if isinstance(event, Substitution) and event.role != "pitcher" and event.outgoing:
                slot = self._slots[self._slot(event.outgoing)]
                if event.incoming not in slot:
                    slot.append(event.incoming)
        self._columns.append(InningColumn(str(half.inning)))
        for square in squares:
            row = self._slot(square.batter)
            if row in self._columns[-1].squares:
                self._columns.append(InningColumn(f"{half.inning} cont."))
            self._columns[-1].squares[row] = square
        self._columns[-1].half = half

    def _slot(self, batter: Player) -> int:
        return next(row for row, slot in enumerate(self._slots) if batter in slot)

    def _draw_slot(
        self,
        slot: int,
        columns: list[InningColumn],
        widths: list[float],
        painter: QPainter,
        line: QRectF,
    ) -> None:
        name, *rest = boxes = cells(line, widths)
        figures = rest[len(columns) :]
        for cell in figures:
            painter.fillRect(cell, QColor(TINT))
        for cell in boxes:
            frame(painter, cell)
        for column, cell in zip(columns, rest, strict=False):
            self._squares.draw(painter, cell, column.squares.get(slot))
        for cell, square in _places(slot, columns, widths, line):
            if square.new_pitcher:
                along = 0.14 if self._squares.rolls else 0.58  # clear of the words above it
                edge = QLineF(cell.topLeft(), cell.topRight())
                draw_change(painter, edge, square.new_pitcher, along)
        number = QRectF(name.left(), name.top(), 14, name.height())
        draw_text(painter, number, str(slot + 1), 8, SOFT)
        height = line.height() / len(self._slots[slot])
        size = min(9.5, height * 0.8)
        for place, batter in enumerate(self._slots[slot]):
            room = QRectF(name.left() + 14, line.top() + place * height, _NAMES - 17, height)
            self._draw_batter(painter, room, batter, size)
            if self._team.halves:
                counts = _batting_figures(self._team.batting.get(batter, BattingLine()))
                for count, cell in zip(counts, figures, strict=False):
                    box = QRectF(cell.left(), room.top(), _FIGURE, height)
                    draw_figure(painter, box, count, size)

    def _draw_batter(self, painter: QPainter, room: QRectF, batter: Player, size: float) -> None:
        if about := self._card.notation.about_batter(self._side, batter):
            wraps = text_width(batter.name, size * 0.85) > room.width() and room.height() > 34
            spare = max(room.height() - 8 - size * (2.5 if wraps else 1.3), 0) / 2
            room = room.adjusted(0, spare, 0, -spare - 8)
            under = QRectF(room.left(), room.bottom(), room.width(), 8)
            draw_text(painter, under, about, 7, SOFT, align=LEFT)
        draw_name(painter, room, batter.name, size)

    def _draw_totals(
        self, columns: list[InningColumn], widths: list[float], painter: QPainter, area: QRectF
    ) -> None:
        for row, label in enumerate(self._totals):
            line = QRectF(area.left(), area.top() + row * _TOTALS_ROW, area.width(), _TOTALS_ROW)
            name, *rest = cells(line, widths[: len(columns) + 1])
            for cell in (name, *rest):
                if not row:
                    painter.fillRect(cell, QColor(TINT))
                frame(painter, cell)
            draw_text(painter, inset(name), label, 7.5, INK, "plain" if row else "bold", RIGHT)
            for column, cell in zip(columns, rest, strict=True):
                if column.half:
                    draw_figure(painter, cell, inning_figures(column.half)[row], 8.5)
        counts = _batting_figures(sum(self._team.batting.values(), BattingLine()))
        for count, cell in zip(counts, cells(area, widths)[len(columns) + 1 :], strict=False):
            painter.fillRect(cell, QColor(TINT))
            frame(painter, cell)
            if self._team.halves:
                draw_text(painter, inset(cell, 1), str(count), 9, INK, "bold")
        painter.setPen(INK)
        painter.drawLine(QLineF(area.topLeft(), area.topRight()))


def _places(
    slot: int, columns: list[InningColumn], widths: list[float], line: QRectF
) -> list[tuple[QRectF, Square]]:
    placed = zip(columns, cells(line, widths)[1:], strict=False)
    return [(cell, column.squares[slot]) for column, cell in placed if slot in column.squares]


def _batting_figures(line: BattingLine) -> tuple[int, ...]:
    return line.at_bats, line.runs, line.hits, line.rbi, line.walks, line.strikeouts
