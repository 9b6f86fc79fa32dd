"""What the two ways of arranging a side's squares have in common."""

from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from engine.scoring.scorebook import Half
from ui.art.lettering import CENTRE, LEFT, draw_paragraph, draw_text, text_width
from ui.print.ruling import INK, SOFT, cells, frame, inset

HEADER: Final = 15.0
ROLES: Final = ("VISITING SIDE · BATS FIRST", "HOME SIDE · BATS SECOND")  # by side
HALVES: Final = ("Top halves", "Bottom halves")  # in place of teams, where the sides keep changing
INNING: Final = {"R": "Runs", "H": "Hits", "E": "Errors", "LOB": "Left on base"}


def draw_header(headings: list[str], widths: list[float], painter: QPainter, line: QRectF) -> None:
    painter.fillRect(line, QColor(INK))
    frame(painter, line, INK)
    for heading, cell in zip(headings, cells(line, widths), strict=True):
        words = len(heading) > 3 and heading[0].isalpha()
        room, size = inset(cell, 4 if words else 1), 7 if cell.width() < 20 else 8.5
        draw_text(painter, room, heading, size, "white", "bold", LEFT if words else CENTRE)


def draw_name(painter: QPainter, room: QRectF, name: str, size: float) -> None:
    """On several lines if it is long and breaks well, and otherwise on one."""
    widest = max((text_width(word, size) for word in name.split()), default=0)
    fitted = size * min(0.98 * room.width() / max(widest, 1), 1)
    lines = room.height() // (fitted * 1.2)
    if fitted >= 0.7 * size and text_width(name, fitted) <= lines * room.width():
        draw_paragraph(painter, room, name, fitted, INK, align=LEFT)
    else:
        draw_text(painter, room, name, size, INK, align=LEFT, least=0.7)


def draw_figure(painter: QPainter, cell: QRectF, count: int, size: float) -> None:
    colour = INK if count else SOFT
    draw_text(painter, inset(cell, 1), str(count), size, colour, "bold" if count else "plain")


def inning_figures(half: Half) -> dict[str, int]:
    """By the headings of `INNING`."""
    return {"R": half.runs, "H": half.hits, "E": half.errors, "LOB": half.left_on_base}
