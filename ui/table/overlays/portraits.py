"""A person's face, or a team's emblem, on a medallion."""

from typing import Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.core.teams import AWAY, Side, Team
from ui.art.colours import COLOURS
from ui.art.emblems import EMBLEMS, paint_picture
from ui.art.faces import paint_face, paint_robot
from ui.art.inks import CREAM, canvas, mix, paint_rounded, paint_with, placed
from ui.art.looks import Look
from ui.art.people.parts import Tints, paint_part
from ui.art.stamps import stamp
from ui.table.overlays.overlay import EDGE, SHADE

_COLOUR_NAMES: Final = {ink: name for name, ink in COLOURS.items()}

Sitter = Look | str | None  # a person, an emblem by its name, or the computer


def paint_crest(painter: QPainter, box: QRectF, team: Team, side: Side, colour: str) -> None:
    """Round for the visitors and a diamond for the home side, so that colour is never needed.

    A team with no emblem shows its cap.
    """
    emblem = team.emblem if team.emblem in EMBLEMS else ""
    with canvas(painter, box, 100, 100):
        stamp(painter, QRectF(-4, -4, 108, 108), _paint_crest, emblem, side, colour)


def _paint_crest(painter: QPainter, emblem: str, side: Side, colour: str) -> None:
    half, radius = (45, 45) if side is AWAY else (40, 18)
    with placed(painter, QPointF(50, 50), turn=45):
        shape = QRectF(-half, -half, 2 * half, 2 * half)
        paint_rounded(painter, shape, radius, colour, EDGE, 4.5)
        paint_rounded(painter, shape.adjusted(7, 7, -7, -7), radius - 7, CREAM)
    if emblem:
        paint_picture(painter, QRectF(15, 15, 70, 70), emblem)
    else:
        with placed(painter, QPointF(10, 30), 0.72):
            paint_part(painter, "caps/cap", Tints(team=colour))


def paint_portrait(painter: QPainter, box: QRectF, colour: str, sitter: Sitter) -> None:
    """On a sunburst, in a ring of a side's colour."""
    with canvas(painter, box, 100, 100):
        stamp(painter, QRectF(0, -4, 100, 108), _paint_portrait, colour, sitter)


def _paint_portrait(painter: QPainter, colour: str, sitter: Sitter) -> None:
    middle, inner = QPointF(50, 50), QRectF(8.5, 8.5, 83, 83)
    paint_with(painter, SHADE)
    painter.drawEllipse(middle + QPointF(0, 4), 48.5, 48.5)
    paint_with(painter, colour, EDGE, 2.2)
    painter.drawEllipse(middle, 47.5, 47.5)
    paint_with(painter, mix(colour, CREAM, 0.82))
    painter.drawEllipse(inner)
    paint_with(painter, mix(colour, CREAM, 0.62))
    for degrees in range(0, 360, 30):
        painter.drawPie(inner, degrees * 16, 15 * 16)
    paint_with(painter, None, EDGE, 1.2)
    painter.drawEllipse(inner)
    if sitter is None:
        paint_robot(painter, QRectF(6, 2, 88, 88), _COLOUR_NAMES[colour])
    elif isinstance(sitter, str):
        paint_picture(painter, QRectF(18, 18, 64, 64), sitter)
    else:
        paint_face(painter, QRectF(6, 2, 88, 88), sitter)
