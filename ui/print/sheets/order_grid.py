"""The usual scorecard, blank or filled, for a side with a fixed batting order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import ceil
from typing import Final, NamedTuple

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter

from engine.core.events import Substitution
from engine.core.names import isolated
from engine.core.teams import Player, Side
from engine.scoring.lines import BattingLine
from engine.scoring.scorebook import Half
from engine.scoring.scorecard import Scorecard, Square
from ui.art.lettering import LEFT, RIGHT, draw_text, text_width
from ui.print.rows import Row
from ui.print.ruling import FAINT, INK, SOFT, TINT, cells, frame, inset, underline
from ui.print.sheets.grids import (
    HEADER,
    INNING,
    draw_figure,
    draw_header,
    draw_name,
    inning_figures,
)
from ui.print.sheets.square import SquarePainter

_TOTALS_ROW: Final = 11.0
_FIGURE: Final = 16.0
_NAMES: Final = 92.0
_NARROWEST: Final = 32.0
_FEWEST_COLUMNS: Final = 6
_BATTING: Final = {
    "AB": "at_bats",
    "R": "runs",
    "H": "hits",
    "RBI": "rbi",
    "BB": "walks",
    "SO": "strikeouts",
}


class Entry(NamedTuple):
    """A batter in his place in the order. With no name, it is a line to write one on."""

    name: str = ""
    about: str = ""
    line: BattingLine | None = None


@dataclass
class InningColumn:
    """An inning, or a further time through the order in one."""

    heading: str
    half: Half | None = None  # set on an inning's last column, which carries its totals
    squares: dict[int, Square] = field(default_factory=dict)  # by slot


@dataclass
class OrderGrid:
    """A row for each place in the order and a column for each inning, or more if it bats round."""

    squares: SquarePainter
    slots: Sequence[Sequence[Entry]]
    columns: Sequence[InningColumn]
    figures: Sequence[str]  # the headings of each batter's totals
    totals: Sequence[str]  # and of each inning's
    title: str = "Batter"

    @classmethod
    def filled(
        cls, card: Scorecard, side: Side, squares: SquarePainter, brief: bool = False
    ) -> "OrderGrid":
        """A `brief` one is headed by its team's name, and totals only each inning's runs."""
        team, (slots, columns) = card.book.teams[side], _sorted_into_slots(card, side)

        def entry(batter: Player) -> Entry:
            line = team.batting.get(batter, BattingLine()) if team.halves else None
            return Entry(batter.name, card.notation.about_batter(side, batter), line)

        return cls(
            squares,
            [list(map(entry, slot)) for slot in slots],
            columns,
            [heading for heading in _BATTING if heading not in card.idle],
            ["R"] if brief else [heading for heading in INNING if heading not in card.idle],
            team.name if brief else "Batter",
        )

    def square_height(self, room: float) -> float:
        """For the grid to fill so much of a page."""
        return (room - HEADER - len(self.totals) * _TOTALS_ROW) / len(self.slots)

    def parts(self, width: float, height: float) -> Iterator[list[Row]]:
        """One, unless there are too many columns for the width."""
        most = int((width - _NAMES - _FIGURE * len(self.figures)) // _NARROWEST)
        parts = ceil(len(self.columns) / most)
        across = max(ceil(len(self.columns) / parts), _FEWEST_COLUMNS)
        for part in range(parts):
            columns = list(self.columns[part * across : (part + 1) * across])
            columns += [InningColumn("")] * (across - len(columns))
            figures = self.figures if part == parts - 1 else ()
            each = (width - _NAMES - _FIGURE * len(figures)) / across
            widths = [_NAMES, *[each] * across, *[_FIGURE] * len(figures)]
            headings = [self.title, *(column.heading for column in columns), *figures]
            header = Row(HEADER, partial(draw_header, headings, widths))
            rows = [
                Row(
                    height,
                    partial(self._draw_slot, slot, columns, widths),
                    header,
                    partial(_places, slot, columns, widths),
                )
                for slot in range(len(self.slots))
            ]
            totals = partial(self._draw_totals, columns, widths)
            yield [*rows, Row(len(self.totals) * _TOTALS_ROW, totals, header)]

    def _counts(self, line: BattingLine | None) -> list[int]:
        return [getattr(line, _BATTING[heading]) for heading in self.figures] if line else []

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
            self.squares.draw(painter, cell, column.squares.get(slot))
        height = line.height() / len(self.slots[slot])
        size = min(9.5, height * 0.8)
        for place, entry in enumerate(self.slots[slot]):
            top = line.top() + place * height
            label, label_size = ("sub", 5) if place else (str(slot + 1), 8)
            draw_text(painter, QRectF(name.left(), top, 14, height), label, label_size, SOFT)
            _draw_batter(painter, QRectF(name.left() + 14, top, _NAMES - 17, height), entry, size)
            for count, cell in zip(self._counts(entry.line), figures, strict=False):
                draw_figure(painter, QRectF(cell.left(), top, _FIGURE, height), count, size)
            for cell in (name, *figures) if place else ():
                underline(painter, QRectF(cell.left(), top, cell.width(), 0), FAINT, 0.4)

    def _draw_totals(
        self, columns: list[InningColumn], widths: list[float], painter: QPainter, area: QRectF
    ) -> None:
        for row, heading in enumerate(self.totals):
            line = QRectF(area.left(), area.top() + row * _TOTALS_ROW, area.width(), _TOTALS_ROW)
            name, *rest = cells(line, widths[: len(columns) + 1])
            for cell in (name, *rest):
                if not row:
                    painter.fillRect(cell, QColor(TINT))
                frame(painter, cell)
            draw_text(
                painter, inset(name), INNING[heading], 7.5, INK, "plain" if row else "bold", RIGHT
            )
            for column, cell in zip(columns, rest, strict=True):
                if column.half:
                    draw_figure(painter, cell, inning_figures(column.half)[heading], 8.5)
        figures = cells(area, widths)[len(columns) + 1 :]
        for cell in figures:
            painter.fillRect(cell, QColor(TINT))
            frame(painter, cell)
        if lines := [entry.line for slot in self.slots for entry in slot if entry.line]:
            for count, cell in zip(self._counts(sum(lines, BattingLine())), figures, strict=False):
                draw_text(painter, inset(cell, 1), str(count), 9, INK, "bold")
        painter.setPen(INK)
        painter.drawLine(QLineF(area.topLeft(), area.topRight()))


def _sorted_into_slots(
    card: Scorecard, side: Side
) -> tuple[list[list[Player]], list[InningColumn]]:
    """Who has held each place in the order, and a column for each time through it."""
    slots = [[batter] for batter in card.book.lineups[side]]
    columns: list[InningColumn] = []

    def slot_of(batter: Player) -> int:
        return next(row for row, slot in enumerate(slots) if batter in slot)

    for half, squares in (halves := card.halves(side)):
        for _, event in half.events:
            if isinstance(event, Substitution) and event.role != "pitcher" and event.outgoing:
                slot = slots[slot_of(event.outgoing)]
                if event.incoming not in slot:
                    slot.append(event.incoming)
        columns.append(InningColumn(str(half.inning)))
        for square in squares:
            if (row := slot_of(square.batter)) in columns[-1].squares:
                columns.append(InningColumn(f"{half.inning} cont."))
            columns[-1].squares[row] = square
        columns[-1].half = half
    return slots, columns + [
        InningColumn(str(n + 1)) for n in range(len(halves), card.book.innings)
    ]


def _draw_batter(painter: QPainter, room: QRectF, entry: Entry, size: float) -> None:
    if entry.about and room.height() < 20:
        draw_text(painter, room, f"{isolated(entry.name)}  {entry.about}", size, INK, align=LEFT)
        return
    if entry.about:
        wraps = text_width(entry.name, size * 0.85) > room.width() and room.height() > 34
        spare = max(room.height() - 8 - size * (2.5 if wraps else 1.3), 0) / 2
        room = room.adjusted(0, spare, 0, -spare - 8)
        under = QRectF(room.left(), room.bottom(), room.width(), 8)
        draw_text(painter, under, entry.about, 7, SOFT, align=LEFT)
    draw_name(painter, room, entry.name, size)


def _places(
    slot: int, columns: list[InningColumn], widths: list[float], line: QRectF
) -> list[tuple[QRectF, Square]]:
    placed = zip(columns, cells(line, widths)[1:], strict=False)
    return [(cell, column.squares[slot]) for column, cell in placed if slot in column.squares]
