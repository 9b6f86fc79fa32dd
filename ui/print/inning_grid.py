"""The scorecard for a side whose batters are known only as they come up."""

from functools import partial
from typing import Final

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter

from engine.core.teams import AWAY
from engine.scoring.commentary import ordinal
from engine.scoring.scorebook import Half, TeamBook
from ui.kit.lettering import LEFT, draw_text
from ui.print.diamond import draw_box, draw_change
from ui.print.flow import INK, SOFT, TINT, Flow, cells, frame
from ui.print.grids import (
    HEADER,
    INNING,
    OnBox,
    draw_figure,
    draw_header,
    draw_name,
    inning_figures,
)

_ACROSS: Final = 7


def flow_innings(
    flow: Flow, team: TeamBook, innings: int, changes: dict[int, int], on_box: OnBox
) -> None:
    """With no fixed order, each inning is a row of named boxes, read from left to right."""
    width = (flow.area.width() - 62 - 18 * len(INNING)) / _ACROSS
    widths = [62, *[width] * _ACROSS, *[18.0] * len(INNING)]
    halves = team.halves + [Half(n + 1, AWAY) for n in range(len(team.halves), innings)]
    rows = [(half, n) for half in halves for n in range(0, len(half.boxes) or 1, _ACROSS)]
    height = (flow.room - HEADER) / len(rows)
    height = min(height, 64) if height >= 42 else 54
    spans = [widths[0], width * _ACROSS, *widths[-len(INNING) :]]
    header = partial(draw_header, ["Inning", "Batters, in the order they came up", *INNING], spans)
    flow.place(HEADER, header)
    for half, first in rows:
        if flow.keep(height):
            flow.place(HEADER, header)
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
            draw_name(painter, below, f"P: {half.boxes[0].play.pitcher.name}", 7)
    for box, cell in zip(half.boxes[first:], rest[:_ACROSS], strict=False):
        frame(painter, cell)
        name = QRectF(cell.left() + 2, cell.top() + 1, cell.width() - 4, 9)
        draw_text(painter, name, box.play.batter.name, 7, INK, "bold", least=0.75)
        draw_box(painter, cell.adjusted(0, 8.5, 0, 0), box)
    if half.events and first + _ACROSS >= len(half.boxes):
        for count, cell in zip(inning_figures(half), rest[_ACROSS:], strict=True):
            draw_figure(painter, cell, count, 9.5)


def _draw_change_before(number: int, painter: QPainter, cell: QRectF) -> None:
    draw_change(painter, QLineF(cell.topLeft(), cell.bottomLeft()), number)
