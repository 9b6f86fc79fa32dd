"""One batter's square on the score sheet."""

from collections.abc import Iterator, Sequence
from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from engine.core.count import BALLS_FOR_WALK, STRIKES_FOR_OUT
from engine.core.events import HOME_PLATE, Move, PlayKind
from engine.core.innings import OUTS_PER_HALF
from engine.core.notation import Notation, Symbol
from engine.scoring.scorebook import Box
from engine.scoring.scorecard import Square
from engine.scoring.symbols import UNEARNED, result_letters, run_letters
from ui.art.inks import paint_rounded, paint_with, pen
from ui.art.lettering import LEFT, Face, draw_text, text_width
from ui.print.ruling import FAINT, INK, RULE, SOFT, underline
from ui.print.sheets.free_space import FreeSpace

_ROLLS_LINE: Final = 7.0
_NAME: Final = 8.5
_STRIP: Final = 7.0  # along the top, for the count and the calls
_SMALL: Final = 33.0  # a square lower than this has no room for the strip
_SLASH: Final = 5.5  # how much of each edge is cut off at an inning's end
_CAPITALS: Final = 0.9  # the height that a line of them needs, as a share of its size
_CORNERS: Final = ((0, 1), (1, 0), (0, -1), (-1, 0), (0, 1))


class SquarePainter:
    """Draws squares in one game's notation.

    With `rolls`, each says what was rolled. With `by_hand`, empty ones have boxes for the count.
    """

    def __init__(self, notation: Notation, rolls: bool = False, by_hand: bool = False) -> None:
        self._notation, self.by_hand = notation, by_hand
        self.rolls_height = _ROLLS_LINE if rolls else 0
        self._strip = _STRIP if notation.pitches or notation.calls else 0

    def draw_named(
        self, painter: QPainter, cell: QRectF, square: Square | None, name: str, about: str = ""
    ) -> None:
        """Under its batter's name, or a line for one. Its row is read from left to right."""
        line = QRectF(cell.left() + 2, cell.top() + 1, cell.width() - 4, _NAME)
        if name:
            draw_text(painter, line, name, 7, INK, "bold", least=0.6)
        else:
            underline(painter, line, FAINT)
        self.draw(painter, cell.adjusted(0, _NAME, 0, 0), square, about, Qt.Edge.LeftEdge)

    def draw(
        self,
        painter: QPainter,
        cell: QRectF,
        square: Square | None,
        about: str = "",
        before: Qt.Edge = Qt.Edge.TopEdge,
    ) -> None:
        """Its diamond stays faint and empty if nobody batted. The last batter's is `before` it."""
        room = cell.adjusted(0, 0, 0, -self.rolls_height)
        small, box = room.height() < _SMALL and not self.by_hand, square.box if square else None
        bases = _bases(room.adjusted(0, 0 if small else self._strip, 0, 0), small)
        fill = (INK if box.earned else FAINT) if box and box.reached == HOME_PLATE else None
        paint_with(painter, fill, RULE if box else FAINT, 0.5)
        painter.drawPolygon(bases)
        space = FreeSpace(room.adjusted(1.1, 1.1, -0.8, -0.8), *_circle(bases))
        for move, _ in _runs(box) if box else ():
            _draw_run(painter, space, bases, move, small)
        strip = QRectF(cell.left() + 2, cell.top() + 1.2, cell.width() - 4, _STRIP)
        if self._notation.pitches and (square or self.by_hand):
            strip.adjust(self._draw_count(painter, space, strip, square, small) + 1, 0, 0, 0)
        if about:
            corner = strip.topLeft() + QPointF(0, 0.6)
            strip.setLeft(_draw_mark(painter, space, corner, about, 5.8, "plain").right() + 1)
        if square is None:
            return
        if square.ends_half:
            _draw_slash(painter, space, cell)
        if box:
            self._draw_box(painter, space, room, bases, box, small)
        calls, size = [*square.calls, *_pinch_marks(box)], 5 if small else 5.2
        for call, tag in zip(calls, _tags(strip, calls, size), strict=True):
            _draw_tag(painter, space.place(tag, 0.2), call)
        if square.new_pitcher:
            _draw_change(painter, space, cell, square.new_pitcher, before)
        if self.rolls_height:
            line = QRectF(cell.left() + 2, room.bottom() - 0.8, cell.width() - 4, _ROLLS_LINE)
            line.adjust(0, 0, -_SLASH if square.ends_half else 0, 0)
            draw_text(painter, line, self._notation.rolled(square.rolls), 6, SOFT, least=0.5)

    def _draw_count(
        self, painter: QPainter, space: FreeSpace, strip: QRectF, square: Square | None, small: bool
    ) -> float:
        """How much of the strip it took."""
        corner = strip.topLeft() + QPointF(0, 0.6)
        if square and small:
            words = "{}-{}".format(*square.count)
            return _draw_mark(painter, space, corner, words, 6, "plain").right() - strip.left()
        size, count = (3.6, square.count) if square else (5, (0, 0))
        width = draw_count(painter, corner, size, count, self._notation)
        space.take(QRectF(corner.x(), corner.y(), width, size))
        return width

    def _draw_box(
        self,
        painter: QPainter,
        space: FreeSpace,
        room: QRectF,
        bases: list[QPointF],
        box: Box,
        small: bool,
    ) -> None:
        for move, kind in _runs(box):
            if letters := run_letters(move, kind, self._notation):
                _draw_beside(painter, space, bases, move.end, letters, 5.2 if small else 6)
        _draw_result(painter, bases, box)
        if box.rbi:
            size = 5.2 if small else 5.8
            corner = room.bottomLeft() + QPointF(2, -1.2 - size * _CAPITALS)
            _draw_mark(painter, space, corner, f"{box.rbi} RBI", size)
        if box.out_number:
            size = 7.5 if small else 9.5
            ring = QRectF(room.right() - size - 1.5, room.bottom() - size - 1.5, size, size)
            draw_out_number(painter, space.place(ring, 0.5), box.out_number)
        elif box.reached == HOME_PLATE and not box.earned:
            _draw_beside(painter, space, bases, 1, UNEARNED.letters, 5.2 if small else 6)


def draw_count(
    painter: QPainter, corner: QPointF, size: float, count: tuple[int, int], notation: Notation
) -> float:
    """A circle for each ball and a square for each strike, filled as far as the count went."""
    balls, left = BALLS_FOR_WALK - 1 if "ball" in notation.pitches else 0, corner.x()
    for shape, most, made in zip(
        (painter.drawEllipse, painter.drawRect), (balls, STRIKES_FOR_OUT - 1), count, strict=True
    ):
        for place in range(most):
            paint_with(painter, INK if place < made else None, INK if place < made else RULE, 0.4)
            shape(QRectF(left, corner.y(), size * 0.9, size * 0.9))
            left += size * 1.12
        left += size * 0.2 if most else 0
    return left - corner.x() - size * 0.4


def draw_calls(painter: QPainter, strip: QRectF, calls: Sequence[Symbol], size: float) -> None:
    for call, tag in zip(calls, _tags(strip, calls, size), strict=True):
        _draw_tag(painter, tag, call)


def calls_bottom(strip: QRectF, calls: Sequence[Symbol], size: float) -> float:
    """How far down `draw_calls` reaches."""
    return max(box.bottom() for box in (strip, *_tags(strip, calls, size)))


def draw_out_number(painter: QPainter, ring: QRectF, number: int) -> None:
    last = number == OUTS_PER_HALF
    paint_with(painter, INK if last else "white", INK, 0.7)
    painter.drawEllipse(ring)
    draw_text(painter, ring, str(number), ring.height() * 0.72, "white" if last else INK, "bold")


def _tags(strip: QRectF, calls: Sequence[Symbol], size: float) -> Iterator[QRectF]:
    """A place for each, in order, up to the right. They shrink a little, and then go on below."""
    widths = [text_width(call.letters, size, "bold") + 3.4 for call in calls]
    shrink = min(max(strip.width() / max(sum(widths), 1), 0.8), 1)
    left, top = max(strip.right() - sum(widths) * shrink, strip.left()), strip.top()
    for place, width in enumerate(width * shrink for width in widths):
        if place and left + width > strip.right() + 0.1:
            left, top = strip.right() - width, top + size * 1.35
        yield QRectF(left + 0.8, top, width - 0.8, size * 1.22)
        left += width


def _draw_tag(painter: QPainter, tag: QRectF, call: Symbol) -> None:
    paint_rounded(painter, tag, 1.5, INK)
    letters = tag.adjusted(1, 0, -1, 0)
    draw_text(painter, letters, call.letters, tag.height() / 1.22, "white", "bold")


def _draw_change(
    painter: QPainter, space: FreeSpace, cell: QRectF, number: int, before: Qt.Edge
) -> None:
    """A heavy line before the first batter that a new pitcher faces, tagged with his number."""
    label = f"P{number}"
    tag = QRectF(0, 0, text_width(label, 5.2, "bold") + 3, 6.2)
    painter.setPen(pen(INK, 1.6))
    if before is Qt.Edge.TopEdge:
        painter.drawLine(cell.topLeft(), cell.topRight())
        tag.moveTopRight(cell.topRight() + QPointF(-1.5, 1.3))
    else:
        painter.drawLine(cell.topLeft() - QPointF(0, _NAME), cell.bottomLeft())
        tag.moveTopLeft(cell.topLeft() + QPointF(1.5, _STRIP + 1.5))
    tag = space.place(tag, 0.3)
    paint_rounded(painter, tag, 2, "white", INK, 0.6)
    draw_text(painter, tag, label, tag.height() / 1.2, INK, "bold")


def _draw_slash(painter: QPainter, space: FreeSpace, cell: QRectF) -> None:
    """Across the corner of a half-inning's last square."""
    foot = cell.bottomRight() - QPointF(_SLASH, 0)
    painter.setPen(pen(INK, 1.3))
    painter.drawLine(foot, cell.bottomRight() - QPointF(0, _SLASH))
    space.cut_corner(foot - QPointF(1.2, 0))


def _runs(box: Box) -> list[tuple[Move, PlayKind]]:
    """Those that are drawn. A batter who is out at first has no path."""
    return [(move, kind) for move, kind in box.legs if move.start or not move.out]


def _pinch_marks(box: Box | None) -> list[Symbol]:
    marks = {"PH": box.batted_for, "PR": box.pinch_runner} if box else {}
    return [Symbol(letters, "") for letters, made in marks.items() if made]


def _bases(field: QRectF, small: bool) -> list[QPointF]:
    """From home round to home. In a wide square the corners hold the notes, and it can be tall."""
    foot = 1 if small else 3 if field.width() > 1.25 * field.height() else 7
    radius = min(field.width() * (0.33 if small else 0.37), (field.height() - foot) * 0.44)
    centre = field.center() - QPointF(0, 0 if small else foot * 0.3)
    return [centre + QPointF(*corner) * radius for corner in _CORNERS]


def _circle(bases: list[QPointF]) -> tuple[QPointF, float]:
    """The centre and the radius of the one that passes through them."""
    return (bases[0] + bases[2]) / 2, bases[1].x() - bases[0].x()


def _draw_result(painter: QPainter, bases: list[QPointF], box: Box) -> None:
    """As large as stays clear of the base paths."""
    (centre, radius), letters = _circle(bases), result_letters(box)
    face: Face = "bold" if box.reached else "plain"
    size = min((radius - 1.8) / (text_width(letters, 1, face) / 2 + 0.4), radius * 0.66, 10)
    ink = "white" if box.reached == HOME_PLATE and box.earned else INK
    middle = QRectF(centre.x() - radius, centre.y() - 6, radius * 2, 12)
    draw_text(painter, middle, letters, size, ink, face)


def _draw_run(
    painter: QPainter, space: FreeSpace, bases: list[QPointF], move: Move, small: bool
) -> None:
    last = QLineF(bases[move.end - 1], bases[move.end])
    stop = last.pointAt(0.5) if move.out else last.p2()
    painter.setPen(pen(INK, 1.5 if small else 1.9))
    painter.drawPolyline([*bases[move.start : move.end], stop])
    if move.out:  # the path is barred short of the base
        outward = (stop - _circle(bases)[0]) * (2 / last.length())
        painter.setPen(pen(INK, 1.3))
        painter.drawLine(stop - outward * 0.6, stop + outward * 2.4)
        space.take(QRectF(stop, stop + outward * 3).normalized())


def _draw_beside(
    painter: QPainter, space: FreeSpace, bases: list[QPointF], base: int, letters: str, size: float
) -> None:
    """Outside the path that leads to this base."""
    middle = QLineF(bases[base - 1], bases[base]).center()
    x = 1.5 if base <= 2 else -1.5 - text_width(letters, size, "bold")
    y = -1 - size * _CAPITALS if base in (2, 3) else 1
    _draw_mark(painter, space, middle + QPointF(x, y), letters, size)


def _draw_mark(
    painter: QPainter,
    space: FreeSpace,
    corner: QPointF,
    letters: str,
    size: float,
    face: Face = "bold",
) -> QRectF:
    """As near as there is room to having its top left at `corner`. Gives the place that it took."""
    width = text_width(letters, size, face)
    place = space.place(QRectF(corner.x(), corner.y(), width, size * _CAPITALS))
    ink = INK if face == "bold" else SOFT
    draw_text(painter, place, letters, place.height() / _CAPITALS, ink, face, LEFT)
    return place
