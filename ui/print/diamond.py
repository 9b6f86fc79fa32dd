"""One batter's box on the score sheet."""

from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from engine.core.events import HOME_PLATE, Move, PlayKind
from engine.scoring.scorebook import Box
from ui.kit.lettering import LEFT, RIGHT, Face, draw_text, text_width
from ui.print.flow import FAINT, INK, RULE, pen

_MARKS: Final = {
    PlayKind.SINGLE: "1B",
    PlayKind.DOUBLE: "2B",
    PlayKind.TRIPLE: "3B",
    PlayKind.HOME_RUN: "HR",
    PlayKind.WALK: "BB",
    PlayKind.INTENTIONAL_WALK: "IBB",
    PlayKind.HIT_BY_PITCH: "HBP",
    PlayKind.ERROR: "E",
    PlayKind.FIELDERS_CHOICE: "FC",
    PlayKind.OUT: "Out",
    PlayKind.STRIKEOUT: "K",
    PlayKind.DOUBLE_PLAY: "DP",
    PlayKind.SACRIFICE_FLY: "SF",
    PlayKind.SACRIFICE_BUNT: "SAC",
    PlayKind.STOLEN_BASE: "SB",
    PlayKind.CAUGHT_STEALING: "CS",
    PlayKind.BALK: "BK",
    PlayKind.WILD_PITCH: "WP",
    PlayKind.OUT_ADVANCING: "OA",
    PlayKind.EXTRA_BASE: "XB",
}
# A runner who is simply moved along by the batter gets no mark.
_MARKED_RUNS: Final = {
    PlayKind.ERROR,
    PlayKind.STOLEN_BASE,
    PlayKind.BALK,
    PlayKind.WILD_PITCH,
    PlayKind.EXTRA_BASE,
}
_FLIGHTS: Final = {"grounder": "G", "fly": "F", "liner": "L", "bunt": "B"}


def result_mark(box: Box) -> str:
    play = box.play
    if box.kind is PlayKind.OUT and play.flight:
        return f"{_FLIGHTS[play.flight]}{play.fielder or ''}"
    if box.kind in (PlayKind.OUT, PlayKind.ERROR) and play.fielder:
        return f"{_MARKS[box.kind]}{' ' * (box.kind is PlayKind.OUT)}{play.fielder}"
    return _MARKS[box.kind]


def run_mark(move: Move, kind: PlayKind) -> str:
    if move.on_error:
        return "E"
    return _MARKS[kind] if move.start and (move.out or kind in _MARKED_RUNS) else ""


def draw_box(painter: QPainter, cell: QRectF, box: Box | None) -> None:
    """A diamond, which stays faint and empty if nobody batted."""
    # In a wide box the notes fit in the corners, and the diamond can take the whole height.
    foot_room = 3 if cell.width() > 1.25 * cell.height() else 8
    radius = min(cell.width() * 0.39, (cell.height() - foot_room) * 0.44)
    centre = QPointF(cell.center().x(), cell.center().y() - foot_room * 0.35)
    bases = [centre + QPointF(x, y) * radius for x, y in ((0, 1), (1, 0), (0, -1), (-1, 0), (0, 1))]
    scored = box is not None and box.reached == HOME_PLATE
    painter.setPen(pen(RULE if box else FAINT, 0.5))
    painter.setBrush(QColor(INK) if scored else Qt.BrushStyle.NoBrush)
    painter.drawPolygon(bases)
    if box is None:
        return
    for move, kind in box.legs:
        if move.start or not move.out:
            _draw_run(painter, cell, bases, move, run_mark(move, kind))
    middle = QRectF(centre.x() - radius * 0.68, centre.y() - 6, radius * 1.36, 12)
    face: Face = "bold" if box.reached else "plain"
    size = min(radius * 0.62, 10)
    draw_text(painter, middle, result_mark(box), size, "white" if scored else INK, face)
    if box.rbi:
        foot = QRectF(cell.left() + 2.5, cell.bottom() - 9, cell.width() / 2, 8)
        draw_text(painter, foot, f"{box.rbi} RBI", 6, INK, "bold", LEFT)
    if pinched := ["PH"] * bool(box.batted_for) + ["PR"] * bool(box.pinch_runner):
        corner = QRectF(cell.left() + 2.5, cell.top() + 0.5, cell.width() / 3, 6)
        draw_text(painter, corner, " ".join(pinched), 5.5, INK, "plain", LEFT)
    if box.out_number:
        ring = QRectF(cell.right() - 11.5, cell.bottom() - 11.5, 9.5, 9.5)
        last = box.out_number == 3
        painter.setPen(pen(INK, 0.7))
        painter.setBrush(QColor(INK if last else "white"))
        painter.drawEllipse(ring)
        draw_text(painter, ring, str(box.out_number), 6.8, "white" if last else INK, "bold")


def _draw_run(painter: QPainter, cell: QRectF, bases: list[QPointF], move: Move, mark: str) -> None:
    last = QLineF(bases[move.end - 1], bases[move.end])
    stop = last.pointAt(0.5) if move.out else last.p2()
    painter.setPen(pen(INK, 1.9))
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
        room = QRectF(left, beside.y() + (-8 if above else 0.5), edge - left, 7)
        draw_text(painter, room, mark, 6, INK, "bold", LEFT if right else RIGHT)


def draw_change(painter: QPainter, edge: QLineF, number: int) -> None:
    """A heavy line before the first batter that a new pitcher faces, tagged with his number."""
    painter.setPen(pen(INK, 2.2))
    painter.drawLine(edge)
    label = f"P{number}"
    tag = QRectF(0, 0, text_width(label, 5.5, "bold") + 4, 7)
    tag.moveCenter(edge.center() + QPointF(0, 1.2) if edge.dy() == 0 else edge.pointAt(0.3))
    painter.setPen(pen(INK, 0.6))
    painter.setBrush(QColor("white"))
    painter.drawRoundedRect(tag, 2, 2)
    draw_text(painter, tag, label, 5.5, INK, "bold")
