"""A page of puzzles, with the answers on the back."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.core.innings import Situation
from engine.scoring.lines import percent
from ui.art.bases import paint_bases
from ui.art.drawings import paint_drawing
from ui.art.inks import (
    FADED,
    GOLD,
    GRASS,
    GREEN,
    INK,
    canvas,
    mix,
    paint_rounded,
    paint_with,
    placed,
)
from ui.art.lettering import LEFT, RIGHT, draw_paragraph, draw_text
from ui.print.pages import Paper, page_area

PUZZLES_A_PAGE: Final = 6
_WIDTH, _HEIGHT, _HEAD, _MARGIN = 540, 730, 52, 32
_BOX: Final = QRectF(0, 0, 265, 218)
_ACROSS, _GAP = 2, 10
_LINE: Final = 17


class PaperPuzzle(NamedTuple):
    """A puzzle in words."""

    situation: Situation
    level: int
    scene: str
    facts: Sequence[str]
    choices: Sequence[str]  # in the table's order, which gives nothing away
    chances: Sequence[tuple[str, float]]  # the same calls, best first
    reason: str


class PuzzleSheet:
    """Two pages, for the two sides of one sheet."""

    page_count = 2

    def __init__(self, game: str, puzzles: Sequence[PaperPuzzle], paper: Paper) -> None:
        self._game, self._puzzles = game, puzzles
        self.title, self.layout = f"{game} puzzles", paper.layout()

    def paint(self, painter: QPainter, page: int) -> None:
        heading, paint = (("What’s your call?", _question), ("The answers", _answer))[page]
        with canvas(painter, page_area(self, _MARGIN), _WIDTH, _HEIGHT):
            paint_drawing(painter, QRectF(0, 0, 42, 42), "practice/puzzle")
            draw_text(painter, QRectF(50, 0, 280, 42), heading, 30, GREEN, "title", LEFT)
            draw_text(painter, QRectF(320, 4, 220, 18), self._game, 13, INK, "title", RIGHT)
            note = (
                "A point is one more win in 100 games."
                if page
                else "Tick one. Turn over for the answers."
            )
            draw_text(painter, QRectF(320, 22, 220, 16), note, 10.5, FADED, "bold", RIGHT)
            for place, puzzle in enumerate(self._puzzles):
                down, across = divmod(place, _ACROSS)
                left, top = across * (_BOX.width() + _GAP), down * (_BOX.height() + _GAP)
                with placed(painter, QPointF(left, _HEAD + top)):
                    _frame(painter, place + 1)
                    paint(painter, puzzle)


def _frame(painter: QPainter, number: int) -> None:
    paint_rounded(painter, _BOX, 10, None, GREEN, 1.4)
    disc = QRectF(8, 8, 24, 24)
    paint_with(painter, GREEN)
    painter.drawEllipse(disc)
    draw_text(painter, disc, str(number), 15, "white", "title")


def _question(painter: QPainter, puzzle: PaperPuzzle) -> None:
    now = puzzle.situation
    draw_paragraph(painter, QRectF(39, 6, 218, 46), puzzle.scene, 11.5, INK, "title")
    paint_bases(painter, QRectF(8, 54, 66, 72), now.bases, now.outs, GOLD)
    draw_text(painter, QRectF(8, 128, 66, 14), f"Level {puzzle.level}", 10, FADED, "bold")
    top = _BOX.bottom() - 7 - _LINE * len(puzzle.choices)
    facts = QRectF(82, 54, 176, top - 58)
    draw_paragraph(painter, facts, "\n".join(puzzle.facts), 11.5, INK)
    for place, choice in enumerate(puzzle.choices):
        line = QRectF(32, top + place * _LINE, 224, _LINE)
        paint_rounded(painter, QRectF(14, line.top() + 2.5, 12, 12), 2, None, INK, 1)
        draw_text(painter, line, choice, 12, INK, "bold", LEFT)


def _answer(painter: QPainter, puzzle: PaperPuzzle) -> None:
    draw_text(painter, QRectF(39, 8, 218, 24), puzzle.chances[0][0], 16, GREEN, "title", LEFT)
    top = _BOX.bottom() - 9 - 28 * len(puzzle.chances)
    draw_paragraph(painter, QRectF(12, 42, 241, top - 44), puzzle.reason, 12.5, INK)
    for place, (call, chance) in enumerate(puzzle.chances):
        line = QRectF(12, top + 28 * place, 241, 15)
        draw_text(painter, line.adjusted(0, 0, -40, 0), call, 11, INK, "bold", LEFT)
        draw_text(painter, line, percent(chance), 11, INK, "bold", RIGHT)
        track = QRectF(12, line.bottom(), 241, 8)
        filled = QRectF(12, line.bottom(), 241 * chance, 8)
        paint_rounded(painter, filled, 2, mix(FADED, "white", 0.55) if place else GRASS)
        paint_rounded(painter, track, 2, None, INK, 0.7)
