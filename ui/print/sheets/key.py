"""The key at the foot of the score sheet."""

from functools import partial
from math import ceil
from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.core.events import HOME_PLATE, Move, Play, PlayKind
from engine.core.notation import Notation, Symbol
from engine.core.teams import Player
from engine.scoring.scorebook import Box
from engine.scoring.scorecard import Square
from ui.art.lettering import LEFT, RIGHT, draw_paragraph, draw_text
from ui.print.rows import Row
from ui.print.ruling import INK, SOFT, cells, frame
from ui.print.sheets.square import SquarePainter

_HEIGHT: Final = 42.0
_ROWS: Final = 5
_NOBODY: Final = Player(0, "")
_SAMPLE: Final = (42.0, 66.0)  # a square, and its caption


def key_row(symbols: list[Symbol], notation: Notation) -> Row:
    return Row(_HEIGHT, partial(_draw_key, symbols, notation))


def count_words(notation: Notation) -> str:
    return (
        "Circles are balls, and squares strikes."
        if "ball" in notation.pitches
        else "Squares are strikes."
    )


def _draw_key(symbols: list[Symbol], notation: Notation, painter: QPainter, area: QRectF) -> None:
    count = (2 if "ball" in notation.pitches else 0, 1)
    samples = {
        "Doubled in a run, and came round to score.": Square(_doubled(), count=count),
        f"Made the second out. {count_words(notation) if notation.pitches else ''}": Square(
            _out(), count=count
        ),
    }
    *left, glossary = cells(area, [*_SAMPLE, *_SAMPLE, area.width() - 2 * sum(_SAMPLE)])
    for (words, square), cell, caption in zip(samples.items(), left[::2], left[1::2], strict=True):
        frame(painter, cell)
        SquarePainter(notation).draw(painter, cell, square)
        draw_paragraph(painter, caption.adjusted(4, 0, -4, 0), words, 6.8, SOFT, align=LEFT)
    width, height = glossary.width() / max(ceil(len(symbols) / _ROWS), 3), area.height() / _ROWS
    for place, (letters, meaning) in enumerate(symbols):
        column, row = divmod(place, _ROWS)
        line = QRectF(glossary.left() + column * width, area.top() + row * height, width, height)
        code, _, gloss = cells(line, [21, 1.5, width - 22.5])
        draw_text(painter, code, letters, 6.8, INK, "bold", RIGHT)
        draw_text(painter, gloss, f" {meaning}", 6.8, SOFT, align=LEFT)


def _doubled() -> Box:
    box = _box(PlayKind.DOUBLE, Move(_NOBODY, 0, 2))
    box.legs.append((Move(_NOBODY, 2, HOME_PLATE), PlayKind.DOUBLE))
    box.rbi, box.earned = 1, True
    return box


def _out() -> Box:
    box = _box(PlayKind.OUT, Move(_NOBODY, 0, 1, True))
    box.out_number = 2
    return box


def _box(kind: PlayKind, move: Move) -> Box:
    return Box(Play(kind, _NOBODY, _NOBODY, (move,), ""), kind, 0, [(move, kind)])
