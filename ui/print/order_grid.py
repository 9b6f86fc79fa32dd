"""The usual scorecard, for a side with a fixed batting order."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from math import ceil
from typing import Final

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter

from engine.core.events import Substitution
from engine.core.teams import Player
from engine.scoring.lines import BattingLine
from engine.scoring.scorebook import Box, Half, TeamBook
from ui.kit.lettering import RIGHT, draw_text
from ui.print.diamond import draw_box, draw_change
from ui.print.flow import INK, SOFT, TINT, Flow, cells, frame, inset
from ui.print.grids import (
    HEADER,
    INNING,
    OnBox,
    draw_figure,
    draw_header,
    draw_name,
    inning_figures,
)

_TOTALS_ROW: Final = 11.5
_FIGURE: Final = 16.0
_NAMES: Final = 92.0
_FEWEST_COLUMNS: Final = 6
_MOST_COLUMNS: Final = 11
_BATTING: Final = ("AB", "R", "H", "RBI", "BB", "SO")


@dataclass
class Column:
    heading: str
    half: Half | None = None  # set on an inning's last column, which carries its totals
    boxes: dict[int, Box] = field(default_factory=dict)  # by slot


class OrderGrid:
    """A row for each place in the order and a column for each inning, or more if it bats round."""

    def __init__(self, team: TeamBook, lineup: Sequence[Player], innings: int) -> None:
        self.team = team
        self.slots = [[batter] for batter in lineup]
        self.columns: list[Column] = []
        for half in team.halves:
            self._enter(half)
        self.columns += [Column(str(n + 1)) for n in range(len(team.halves), innings)]

    def _enter(self, half: Half) -> None:
        for _, event in half.events:
            if isinstance(event, Substitution) and event.role != "pitcher" and event.outgoing:
                slot = self.slots[self._slot(event.outgoing)]
                if event.incoming not in slot:
                    slot.append(event.incoming)
        self.columns.append(Column(str(half.inning)))
        for box in half.boxes:
            row = self._slot(box.play.batter)
            if row in self.columns[-1].boxes:
                self.columns.append(Column(f"{half.inning} cont."))
            self.columns[-1].boxes[row] = box
        self.columns[-1].half = half

    def _slot(self, batter: Player) -> int:
        return next(row for row, slot in enumerate(self.slots) if batter in slot)

    def flow(self, flow: Flow, changes: dict[int, int], on_box: OnBox, spare: float) -> None:
        """`spare` is the height that should be left for what follows."""
        pages = ceil(len(self.columns) / _MOST_COLUMNS)
        across = max(ceil(len(self.columns) / pages), _FEWEST_COLUMNS)
        room = flow.room - spare - HEADER - len(INNING) * _TOTALS_ROW
        height = min(max(room / len(self.slots), 41), 54)
        for page in range(pages):
            if page:
                flow.turn_page()
            columns = self.columns[page * across :][:across]
            columns += [Column("")] * (across - len(columns))
            figures = _BATTING if page == pages - 1 else ()
            width = (flow.area.width() - _NAMES - _FIGURE * len(figures)) / across
            widths = [_NAMES, *[width] * across, *[_FIGURE] * len(figures)]
            headings = ["Batter", *(column.heading for column in columns), *figures]
            flow.place(HEADER, partial(draw_header, headings, widths))
            marks = []
            for row in range(len(self.slots)):
                line = flow.place(height, partial(self._draw_slot, row, columns, widths))
                for column, cell in zip(columns, cells(line, widths)[1:], strict=False):
                    if box := column.boxes.get(row):
                        on_box(cell, box)
                        if id(box) in changes:
                            marks.append((cell, changes[id(box)]))
            painting = partial(self._draw_totals, columns, widths)
            flow.place(len(INNING) * _TOTALS_ROW, painting)
            for cell, number in marks:
                flow.put(cell, partial(_draw_change_above, number))

    def _draw_slot(
        self,
        row: int,
        columns: list[Column],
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
            draw_box(painter, cell, column.boxes.get(row))
        draw_text(
            painter, QRectF(name.left(), name.top(), 14, name.height()), str(row + 1), 8, SOFT
        )
        height = line.height() / len(self.slots[row])
        size = min(9.5, height * 0.8)
        for place, batter in enumerate(self.slots[row]):
            top = line.top() + place * height
            draw_name(
                painter, QRectF(name.left() + 14, top, _NAMES - 17, height), batter.name, size
            )
            if self.team.halves:
                counts = _batting_figures(self.team.batting.get(batter, BattingLine()))
                for count, cell in zip(counts, figures, strict=False):
                    draw_figure(painter, QRectF(cell.left(), top, _FIGURE, height), count, size)

    def _draw_totals(
        self,
        columns: list[Column],
        widths: list[float],
        painter: QPainter,
        area: QRectF,
    ) -> None:
        for row, label in enumerate(INNING.values()):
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
        counts = _batting_figures(sum(self.team.batting.values(), BattingLine()))
        for count, cell in zip(counts, cells(area, widths)[len(columns) + 1 :], strict=False):
            painter.fillRect(cell, QColor(TINT))
            frame(painter, cell)
            if self.team.halves:
                draw_text(painter, inset(cell, 1), str(count), 9.5, INK, "bold")
        painter.setPen(INK)
        painter.drawLine(QLineF(area.topLeft(), area.topRight()))


def _draw_change_above(number: int, painter: QPainter, cell: QRectF) -> None:
    draw_change(painter, QLineF(cell.topLeft(), cell.topRight()), number)


def _batting_figures(line: BattingLine) -> tuple[int, ...]:
    return line.at_bats, line.runs, line.hits, line.rbi, line.walks, line.strikeouts
