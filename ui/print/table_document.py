"""Tables on paper: columns sized to their text, and rows that run on over pages."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest
from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from engine.scoring.box_score import Table, Totals
from engine.scoring.table_csv import holds_figures
from ui.art.lettering import (
    LEFT,
    RIGHT,
    Face,
    draw_paragraph,
    draw_text,
    paragraph_height,
    text_width,
)
from ui.print.flow import Flow
from ui.print.pages import Paper
from ui.print.rows import GAP, Row, together
from ui.print.ruling import FAINT, INK, TINT, cells, frame, inset, underline

_PAD: Final = 4.0
_GUTTER: Final = 16.0
_MOST_LINES: Final = 6
_KEPT_WHOLE: Final = 11  # a table of so few rows is not split between pages
_LEAST_TEXT_WIDTH: Final = 80.0


class TableDocument(Flow):
    """Any tables under a title, with their headers repeated on each page."""

    def __init__(self, title: str, tables: Sequence[Table], paper: Paper = Paper.LETTER) -> None:
        super().__init__(title, paper)
        self.begin(heading(title))
        self.stack(spaced_tables(tables, self.area.width()))


def heading(title: str) -> Row:
    def draw(painter: QPainter, box: QRectF) -> None:
        line = box.adjusted(0, 0, 0, -GAP)
        draw_text(painter, line, title, 20, INK, "title", LEFT)
        underline(painter, line, INK, 1.5)

    return Row(40, draw)


def spaced_tables(tables: Sequence[Table], width: float, size: float = 9.5) -> list[Row]:
    rows: list[Row] = []
    for table in tables:
        lines = table_rows(table, width, size)
        if rows:
            rows.append(Row(2 * GAP))
        rows += [together(lines)] if len(lines) < _KEPT_WHOLE else lines
    return rows


def table_rows(table: Table, width: float, size: float = 9.5) -> list[Row]:
    fitted = SetTable(table, width, size)
    header, *rows = (
        Row(fitted.height(n), partial(fitted.draw_row, n)) for n in range(len(fitted.lines))
    )
    return [row._replace(header=header) for row in rows] or [header]


class SetTable:
    """A table fitted to a width. Row 0 is its header."""

    def __init__(self, table: Table, width: float, size: float) -> None:
        self.lines = [table.header, *table.rows]
        columns = list(zip_longest(*self.lines, fillvalue=""))
        self._figures = [holds_figures(column[1:]) for column in columns]
        self._blank = [not any(column[1:]) for column in columns]  # to be filled in by hand
        # Figures keep right and words left, so words that follow figures need a gutter.
        gutters = [
            _GUTTER * (n > 1 and self._figures[n - 1] and not self._figures[n])
            for n in range(len(columns))
        ]
        wanted = [
            max(text_width(cell, 1, "bold") for cell in set(column)) * size + 2 * _PAD + 1 + gutter
            for column, gutter in zip(columns, gutters, strict=True)
        ]
        # Words can wrap but figures cannot, so a crowded table is set smaller.
        needed = sum(
            want if figures else min(want, _LEAST_TEXT_WIDTH)
            for want, figures in zip(wanted, self._figures, strict=True)
        )
        scale = min(1.0, width / max(needed, 1))
        self._size, self._pad = size * scale, _PAD * scale
        self._gutters = [gutter * scale for gutter in gutters]
        self._shares = _share([want * scale for want in wanted], self._figures, width)
        self._widths = [a - b for a, b in zip(self._shares, self._gutters, strict=True)]
        self._tight = [n for n, want in enumerate(wanted) if want * scale > self._shares[n] + 0.01]

    def height(self, row: int) -> float:
        wrapped = [
            paragraph_height(cell, self._widths[n] - 2 * self._pad, self._size)
            for n in self._tight
            for cell in self.lines[row][n : n + 1]
            if row and self._wraps(cell, self._widths[n])
        ]
        line = 1.2 * self._size
        return (
            min(max([line, *wrapped]), _MOST_LINES * line) + 0.35 * self._size + (0 if row else 2)
        )

    def draw_row(self, row: int, painter: QPainter, box: QRectF) -> None:
        line = self.lines[row]
        totals = isinstance(line, Totals)
        if not row or totals:
            painter.fillRect(box, QColor(TINT if row else INK))
        if row:
            underline(painter, box, FAINT)
        face: Face = "bold" if totals or not row else "plain"
        for n, (text, cell) in enumerate(zip(line, cells(box, self._shares), strict=False)):
            cell.adjust(self._gutters[n], 0, 0, 0)
            if row and self._blank[n]:
                frame(painter, cell, FAINT)
            room = inset(cell, self._pad)
            if row and n in self._tight and self._wraps(text, cell.width()):
                draw_paragraph(painter, room, text, self._size, INK, face, LEFT)
            else:
                colour, align = INK if row else "white", RIGHT if n and self._figures[n] else LEFT
                draw_text(painter, room, text, self._size, colour, face, align, least=0.75)

    def _wraps(self, text: str, width: float) -> bool:
        room = width - 2 * self._pad
        return text_width(text, self._size) > room and all(
            text_width(word, self._size) <= room for word in text.split()
        )


def _share(wanted: list[float], figures: list[bool], width: float) -> list[float]:
    """Spare width goes mostly to the columns of words, and a shortage comes from the widest."""
    words = sorted((n for n, figure in enumerate(figures) if not figure), key=wanted.__getitem__)
    if (spare := width - sum(wanted)) >= 0:
        each = spare / max(len(wanted), 1)
        each = min(each * 0.8, 28) if words else each
        more = (spare - each * len(wanted)) / max(len(words), 1)
        return [want + each + (more if n in words else 0) for n, want in enumerate(wanted)]
    widths = list(wanted)
    left = spare + sum(wanted[n] for n in words)
    for done, n in enumerate(words):
        widths[n] = min(wanted[n], left / (len(words) - done))
        left -= widths[n]
    return widths
