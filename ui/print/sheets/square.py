"""One batter's square on the score sheet."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.core.count import BALLS_FOR_WALK, STRIKES_FOR_OUT
from engine.core.events import HOME_PLATE, Move
from engine.core.innings import OUTS_PER_HALF
from engine.core.notation import Notation, Symbol
from engine.scoring.scorebook import Box
from engine.scoring.scorecard import Square
from engine.scoring.symbols import result_letters, run_letters
from ui.art.inks import paint_rounded, paint_with, pen
from ui.art.lettering import LEFT, RIGHT, Face, draw_text, text_width
from ui.print.ruling import FAINT, INK, RULE, SOFT

ROLLS_LINE: Final = 7.0
_STRIP: Final = 7.0  # along the top, for the count and the calls
_SMALL: Final = 33.0  # a square lower than this has no room for the strip
_CORNERS: Final = ((0, 1), (1, 0), (0, -1), (-1, 0), (0, 1))


class SquarePainter:
    """Draws squares in one game's notation. With `rolls`, each says what was rolled."""

    def __init__(self, notation: Notation, rolls: bool = False) -> None:
        self.notation, self.rolls = notation, rolls
        self._strip = bool(notation.pitches or notation.calls)

    def draw(self, painter: QPainter, cell: QRectF, square: Square | None, about: str = "") -> None:
        """Its diamond stays faint and empty if nobody batted."""
        if self.rolls:
            cell = cell.adjusted(0, 0, 0, -ROLLS_LINE)
        small, box = cell.height() < _SMALL, square.box if square else None
        field = cell.adjusted(0, _STRIP * (self._strip and not small), 0, 0)
        bases = _bases(field, small)
        scored = box and box.reached == HOME_PLATE
        paint_with(painter, INK if scored else None, RULE if box else FAINT, 0.5)
        painter.drawPolygon(bases)
        if square is None:
            return
        strip = QRectF(cell.left() + 2, cell.top() + 1.2, cell.width() - 4, _STRIP)
        taken = self._draw_count(painter, strip, square, small)
        if about:
            draw_text(painter, strip, about, 5.8, SOFT, align=LEFT)
            taken = text_width(about, 5.8)
        calls = [*square.calls, *_pinch_marks(box)]
        draw_calls(painter, strip.adjusted(taken + 1, 0, 0, 0), calls, 5 if small else 5.2)
        if box:
            self._draw_box(painter, field, bases, box, small)
        if self.rolls:
            line = QRectF(cell.left() + 2, cell.bottom() - 1, cell.width() - 4, ROLLS_LINE)
            draw_text(painter, line, self.notation.rolled(square.rolls), 6, SOFT, least=0.5)

    def draw_blank(self, painter: QPainter, cell: QRectF) -> None:
        self.draw(painter, cell, None)
        if self.notation.pitches:
            draw_count(painter, cell.topLeft() + QPointF(2, 2), 5, (0, 0), self.notation)

    def _draw_count(self, painter: QPainter, strip: QRectF, square: Square, small: bool) -> float:
        """How much of the strip it took."""
        if not self.notation.pitches:
            return 0
        if small:
            balls, strikes = square.count
            draw_text(painter, strip.translated(-0.5, -1), f"{balls}-{strikes}", 6, INK, align=LEFT)
            return 9
        return draw_count(
            painter, strip.topLeft() + QPointF(0, 1), 3.6, square.count, self.notation
        )

    def _draw_box(
        self, painter: QPainter, cell: QRectF, bases: list[QPointF], box: Box, small: bool
    ) -> None:
        centre, radius = (bases[0] + bases[2]) / 2, bases[1].x() - bases[0].x()
        for move, kind in box.legs:
            if move.start or not move.out:
                _draw_run(painter, cell, bases, move, run_letters(move, kind, self.notation), small)
        middle = QRectF(centre.x() - radius * 0.7, centre.y() - 6, radius * 1.4, 12)
        face: Face = "bold" if box.reached else "plain"
        ink = "white" if box.reached == HOME_PLATE else INK
        draw_text(painter, middle, result_letters(box), min(radius * 0.66, 10), ink, face)
        if box.rbi:
            foot = QRectF(cell.left() + 2, cell.bottom() - 7.5, cell.width() / 2, 7)
            draw_text(painter, foot, f"{box.rbi} RBI", 5.2 if small else 5.8, INK, "bold", LEFT)
        if box.out_number:
            size = 7.5 if small else 9.5
            ring = QRectF(cell.right() - size - 1.5, cell.bottom() - size - 1.5, size, size)
            draw_out_number(painter, ring, box.out_number)


def draw_count(
    painter: QPainter, corner: QPointF, size: float, count: tuple[int, int], notation: Notation
) -> float:
    """A circle for each ball and a square for each strike, filled as far as the count went."""
    balls, left = (BALLS_FOR_WALK - 1) * ("ball" in notation.pitches), corner.x()
    for shape, most, made in zip(
        (painter.drawEllipse, painter.drawRect), (balls, STRIKES_FOR_OUT - 1), count, strict=True
    ):
        for place in range(most):
            paint_with(painter, INK if place < made else None, INK if place < made else RULE, 0.4)
            shape(QRectF(left, corner.y(), size * 0.9, size * 0.9))
            left += size * 1.12
        left += size * 0.2 * bool(most)
    return left - corner.x() - size * 0.4


def draw_calls(painter: QPainter, strip: QRectF, calls: Sequence[Symbol], size: float) -> None:
    """A tag for each, in order, up to the right. They shrink a little, and then go on below."""
    if not calls:
        return
    needed = sum(text_width(call.letters, size, "bold") + 3.4 for call in calls)
    shrink = min(max(strip.width() / needed, 0.8), 1)
    widths = [(text_width(call.letters, size, "bold") + 3.4) * shrink for call in calls]
    left, top = max(strip.right() - sum(widths), strip.left()), strip.top()
    for place, (call, width) in enumerate(zip(calls, widths, strict=True)):
        if place and left + width > strip.right() + 0.1:
            left, top = strip.right() - width, top + size * 1.3
        tag = QRectF(left + 0.8, top, width - 0.8, size * 1.22)
        paint_rounded(painter, tag, 1.5, INK)
        draw_text(painter, tag, call.letters, size * shrink, "white", "bold")
        left += width


def draw_out_number(painter: QPainter, ring: QRectF, number: int) -> None:
    last = number == OUTS_PER_HALF
    paint_with(painter, INK if last else "white", INK, 0.7)
    painter.drawEllipse(ring)
    draw_text(painter, ring, str(number), ring.height() * 0.72, "white" if last else INK, "bold")


def draw_change(painter: QPainter, edge: QLineF, number: int, along: float = 0.5) -> None:
    """A heavy line before the first batter that a new pitcher faces, tagged with his number."""
    painter.setPen(pen(INK, 2))
    painter.drawLine(edge)
    label = f"P{number}"
    tag = QRectF(0, 0, text_width(label, 5.2, "bold") + 3, 6.2)
    tag.moveCenter(edge.pointAt(along) - QPointF(0, 1.2))
    paint_rounded(painter, tag, 2, "white", INK, 0.6)
    draw_text(painter, tag, label, 5.2, INK, "bold")


def _pinch_marks(box: Box | None) -> list[Symbol]:
    marks = {"PH": box.batted_for, "PR": box.pinch_runner} if box else {}
    return [Symbol(letters, "") for letters, made in marks.items() if made]


def _bases(field: QRectF, small: bool) -> list[QPointF]:
    """From home round to home. In a wide square the corners hold the notes, and it can be tall."""
    foot = 1 if small else 3 if field.width() > 1.25 * field.height() else 7
    radius = min(field.width() * 0.39, (field.height() - foot) * 0.45)
    centre = field.center() + QPointF(1.2 * small, 0 if small else -foot * 0.4)
    return [centre + QPointF(*corner) * radius for corner in _CORNERS]


def _draw_run(
    painter: QPainter, cell: QRectF, bases: list[QPointF], move: Move, mark: str, small: bool
) -> None:
    last = QLineF(bases[move.end - 1], bases[move.end])
    stop = last.pointAt(0.5) if move.out else last.p2()
    painter.setPen(pen(INK, 1.5 if small else 1.9))
    painter.drawPolyline([*bases[move.start : move.end], stop])
    if move.out:  # the path is barred short of the base
        across = last.normalVector().unitVector()
        bar = QPointF(across.dx(), across.dy()) * 2.3
        painter.setPen(pen(INK, 1.3))
        painter.drawLine(stop - bar, stop + bar)
    if mark:
        gap = 3.2 if move.out else 2.2
        beside, right, above = last.center(), move.end <= 2, move.end in (2, 3)
        left, edge = (
            (beside.x() + gap, cell.right() - 1) if right else (cell.left() + 1, beside.x() - gap)
        )
        room = QRectF(left, max(beside.y() + (-8 if above else 0.5), cell.top()), edge - left, 7)
        draw_text(painter, room, mark, 5.2 if small else 6, INK, "bold", LEFT if right else RIGHT)
