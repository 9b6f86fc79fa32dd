"""The two ways of arranging a side's boxes: by batting order, or inning by inning."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from math import ceil
from typing import Final

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter

from engine.core.events import Substitution
from engine.core.teams import AWAY, Player
from engine.scoring.commentary import ordinal
from engine.scoring.lines import BattingLine
from engine.scoring.scorebook import Box, Half, TeamBook
from ui.lettering import CENTRE, LEFT, RIGHT, draw_paragraph, draw_text, text_width
from ui.sheets.diamond import draw_box, draw_change
from ui.sheets.flow import INK, SOFT, TINT, Flow, cells, frame, inset

OnBox = Callable[[QRectF, Box], None]  # told where on the present page each box is put

_HEADER: Final = 15.0
_TOTALS_ROW: Final = 11.5
_FIGURE: Final = 16.0
_NAMES: Final = 92.0
_FEWEST_COLUMNS: Final = 6
_MOST_COLUMNS: Final = 11
_ACROSS: Final = 7
_BATTING: Final = ("AB", "R", "H", "RBI", "BB", "SO")
_INNING: Final = {"R": "Runs", "H": "Hits", "E": "Errors", "LOB": "Left on base"}


def pitching_changes(team: TeamBook, staff: Sequence[Player]) -> dict[int, int]:
    """For each box, by its `id`, that opens against a new pitcher: his place in the staff."""
    boxes = [box for half in team.halves for box in half.boxes]
    return {
        id(box): staff.index(box.play.pitcher) + 1
        for before, box in pairwise(boxes)
        if box.play.pitcher != before.play.pitcher
    }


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
        width = (flow.area.width() - _NAMES - _FIGURE * len(_BATTING)) / across
        widths = [_NAMES, *[width] * across, *[_FIGURE] * len(_BATTING)]
        room = flow.room - spare - _HEADER - len(_INNING) * _TOTALS_ROW
        height = min(max(room / len(self.slots), 43), 54)
        for page in range(pages):
            if page:
                flow.turn_page()
            columns = self.columns[page * across :][:across]
            columns += [Column("")] * (across - len(columns))
            totalled = page == pages - 1 and bool(self.team.halves)
            headings = ["Batter", *(column.heading for column in columns), *_BATTING]
            flow.place(_HEADER, partial(_draw_header, headings, widths))
            marks = []
            for row in range(len(self.slots)):
                line = flow.place(height, partial(self._draw_slot, row, columns, widths, totalled))
                for column, cell in zip(columns, cells(line, widths)[1:], strict=False):
                    if box := column.boxes.get(row):
                        on_box(cell, box)
                        if id(box) in changes:
                            marks.append((cell, changes[id(box)]))
            painting = partial(self._draw_totals, columns, widths, totalled)
            flow.place(len(_INNING) * _TOTALS_ROW, painting)
            for cell, number in marks:
                flow.put(cell, partial(_draw_change_above, number))

    def _draw_slot(
        self,
        row: int,
        columns: list[Column],
        widths: list[float],
        totalled: bool,
        painter: QPainter,
        line: QRectF,
    ) -> None:
        name, *rest = boxes = cells(line, widths)
        figures = rest[len(columns) :]
        painter.fillRect(figures[0].united(figures[-1]), QColor(TINT))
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
            _draw_name(
                painter, QRectF(name.left() + 14, top, _NAMES - 17, height), batter.name, size
            )
            if totalled:
                counts = _batting_figures(self.team.batting.get(batter, BattingLine()))
                for count, cell in zip(counts, figures, strict=True):
                    _draw_figure(painter, QRectF(cell.left(), top, _FIGURE, height), count, size)

    def _draw_totals(
        self,
        columns: list[Column],
        widths: list[float],
        totalled: bool,
        painter: QPainter,
        area: QRectF,
    ) -> None:
        for row, label in enumerate(_INNING.values()):
            line = QRectF(area.left(), area.top() + row * _TOTALS_ROW, area.width(), _TOTALS_ROW)
            name, *rest = cells(line, widths[: len(columns) + 1])
            for cell in (name, *rest):
                if not row:
                    painter.fillRect(cell, QColor(TINT))
                frame(painter, cell)
            draw_text(painter, inset(name), label, 7.5, INK, "plain" if row else "bold", RIGHT)
            for column, cell in zip(columns, rest, strict=True):
                if column.half:
                    _draw_figure(painter, cell, _inning_figures(column.half)[row], 8.5)
        counts = _batting_figures(sum(self.team.batting.values(), BattingLine()))
        for count, cell in zip(counts, cells(area, widths)[len(columns) + 1 :], strict=True):
            painter.fillRect(cell, QColor(TINT))
            frame(painter, cell)
            if totalled:
                draw_text(painter, inset(cell, 1), str(count), 9.5, INK, "bold")
        painter.setPen(INK)
        painter.drawLine(QLineF(area.topLeft(), area.topRight()))


def flow_innings(
    flow: Flow, team: TeamBook, innings: int, changes: dict[int, int], on_box: OnBox, spare: float
) -> None:
    """With no fixed order, each inning is a row of named boxes, read from left to right."""
    width = (flow.area.width() - 62 - 18 * len(_INNING)) / _ACROSS
    widths = [62, *[width] * _ACROSS, *[18.0] * len(_INNING)]
    halves = team.halves + [Half(n + 1, AWAY) for n in range(len(team.halves), innings)]
    rows = [(half, n) for half in halves for n in range(0, len(half.boxes) or 1, _ACROSS)]
    height = (flow.room - spare - _HEADER) / len(rows)
    height = min(height, 60) if height >= 44 else 52
    spans = [widths[0], width * _ACROSS, *widths[-len(_INNING) :]]
    header = partial(
        _draw_header, ["Inning", "Batters, in the order they came up", *_INNING], spans
    )
    flow.place(_HEADER, header)
    for half, first in rows:
        if flow.keep(height):
            flow.place(_HEADER, header)
        line = flow.place(height, partial(_draw_inning, half, first, widths))
        for box, cell in zip(half.boxes[first:][:_ACROSS], cells(line, widths)[1:], strict=False):
            on_box(cell, box)
            # The pitcher who starts an inning is named beside it.
            if id(box) in changes and box is not half.boxes[0]:
                flow.put(cell, partial(_draw_change_before, changes[id(box)]))


def _draw_inning(
    half: Half, first: int, widths: list[float], painter: QPainter, line: QRectF
) -> None:
    label, *rest = cells(line, widths)
    for cell in (label, *rest[_ACROSS:]):
        painter.fillRect(cell, QColor(TINT))
        frame(painter, cell)
    frame(painter, line)
    top = QRectF(label.left() + 4, label.top() + 3, label.width() - 7, 16)
    if first:
        draw_text(painter, top, f"{ordinal(half.inning)} cont.", 8, SOFT, align=LEFT)
    else:
        draw_text(painter, top, ordinal(half.inning), 13, INK, "title", LEFT)
        if half.boxes:
            below = QRectF(top.left(), top.bottom(), top.width(), label.height() - 21)
            _draw_name(painter, below, f"P: {half.boxes[0].play.pitcher.name}", 7)
    for box, cell in zip(half.boxes[first:], rest[:_ACROSS], strict=False):
        frame(painter, cell)
        name = QRectF(cell.left() + 2, cell.top() + 1, cell.width() - 4, 9)
        draw_text(painter, name, box.play.batter.name, 7, INK, "bold", least=0.75)
        draw_box(painter, cell.adjusted(0, 8.5, 0, 0), box)
    if half.events and first + _ACROSS >= len(half.boxes):
        for count, cell in zip(_inning_figures(half), rest[_ACROSS:], strict=True):
            _draw_figure(painter, cell, count, 9.5)


def _draw_header(headings: list[str], widths: list[float], painter: QPainter, line: QRectF) -> None:
    painter.fillRect(line, QColor(INK))
    frame(painter, line, INK)
    for heading, cell in zip(headings, cells(line, widths), strict=True):
        words = len(heading) > 3 and heading[0].isalpha()
        room, size = inset(cell, 4 if words else 1), 7 if cell.width() < 20 else 8.5
        draw_text(painter, room, heading, size, "white", "bold", LEFT if words else CENTRE)


def _draw_name(painter: QPainter, room: QRectF, name: str, size: float) -> None:
    """On several lines if it is long and breaks well, and otherwise on one."""
    breaks = all(text_width(word, size) <= room.width() for word in name.split())
    lines = room.height() // (size * 1.2)
    if breaks and text_width(name, size) <= lines * room.width():
        draw_paragraph(painter, room, name, size, INK, align=LEFT)
    else:
        draw_text(painter, room, name, size, INK, align=LEFT, least=0.7)


def _draw_figure(painter: QPainter, cell: QRectF, count: int, size: float) -> None:
    colour = INK if count else SOFT
    draw_text(painter, inset(cell, 1), str(count), size, colour, "bold" if count else "plain")


def _draw_change_above(number: int, painter: QPainter, cell: QRectF) -> None:
    draw_change(painter, QLineF(cell.topLeft(), cell.topRight()), number)


def _draw_change_before(number: int, painter: QPainter, cell: QRectF) -> None:
    draw_change(painter, QLineF(cell.topLeft(), cell.bottomLeft()), number)


def _batting_figures(line: BattingLine) -> tuple[int, ...]:
    return line.at_bats, line.runs, line.hits, line.rbi, line.walks, line.strikeouts


def _inning_figures(half: Half) -> tuple[int, ...]:
    return half.runs, half.hits, half.errors, half.left_on_base
