"""The margin of a game's blank sheet: its charts, house rules, tokens and key."""

from functools import partial
from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from engine.core.notation import MarginChart, Notation
from engine.core.teams import Setup, Side
from engine.scoring.notes import BoxNote
from engine.scoring.symbols import key
from ui.art.lettering import LEFT, draw_paragraph, draw_text, paragraph_height
from ui.print.rows import Row, together
from ui.print.ruling import FAINT, INK, TINT, cells, frame, inset, underline
from ui.print.sheets.parts import note_rows

MARGIN: Final = 150.0
_ROLL: Final = 57.0
_SIZES: Final = (9, 8.5, 8, 7.5, 7, 6.5, 6, 5.5)


def margin_row(notation: Notation, setup: Setup, side: Side, height: float) -> Row:
    """In the largest type that fits."""
    rows = (_margin(notation, setup, side, size) for size in _SIZES)
    return next((row for row in rows if row.height <= height), _margin(notation, setup, side, 5))


def _margin(notation: Notation, setup: Setup, side: Side, size: float) -> Row:
    rows = [row for chart in notation.charts(side) for row in _chart(chart, size)]
    if tokens := notation.tokens(side):
        rows += [_title("Cross off as they are spent", size)]
        rows += [Row(size + 5, partial(_draw_tokens, *token, size)) for token in tokens.items()]
        rows += [Row(5)]
    if rules := setup.rules_in_force:
        rows += [_title("House rules", size)]
        rows += [*(_words(f"{name}. {meaning}", size) for name, meaning in rules), Row(5)]
    notes = [BoxNote(letters, [meaning]) for letters, meaning in key(notation)]
    return together(
        [*rows, _title("Key", size), Row(2), *note_rows(notes, MARGIN, size - 0.5, colon="")]
    )


def _title(words: str, size: float) -> Row:
    def draw(painter: QPainter, box: QRectF) -> None:
        painter.fillRect(box, QColor(TINT))
        underline(painter, box, INK, 0.7)
        draw_text(painter, inset(box, 3), words, size + 0.5, INK, "title", LEFT)

    return Row(size + 6, draw)


def _words(words: str, size: float) -> Row:
    height = min(paragraph_height(words, MARGIN - 6, size), 8 * size) + 3
    return Row(
        height,
        lambda painter, box: draw_paragraph(painter, inset(box, 3), words, size, INK, align=LEFT),
    )


def _chart(chart: MarginChart, size: float) -> list[Row]:
    def line(roll: str, result: str) -> Row:
        def draw(painter: QPainter, box: QRectF) -> None:
            left, right = cells(box, [_ROLL, MARGIN - _ROLL])
            draw_paragraph(painter, inset(left, 3), roll, size, INK, "bold", LEFT)
            draw_paragraph(painter, right, result, size, INK, align=LEFT)
            underline(painter, box, FAINT, 0.4)

        heights = (
            paragraph_height(roll, _ROLL - 6, size, "bold"),
            paragraph_height(result, MARGIN - _ROLL, size),
        )
        return Row(max(heights) + 2, draw)

    return [_title(chart.title, size), *(line(*row) for row in chart.rows), Row(5)]


def _draw_tokens(name: str, count: int, size: float, painter: QPainter, box: QRectF) -> None:
    draw_text(painter, inset(box, 3), name, size, INK, "bold", LEFT)
    for place in range(count):
        left = box.left() + _ROLL + place * (size + 5)
        frame(painter, QRectF(left, box.top() + 2, size + 1, size + 1), INK)
