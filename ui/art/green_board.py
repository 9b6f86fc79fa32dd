"""The green board, and a champion's confetti on it."""

from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from engine.core.teams import Team
from ui.art.confetti import paint_confetti
from ui.art.emblems import main_colour
from ui.art.inks import (
    CREAM,
    GOLD,
    GREEN,
    canvas,
    mix,
    paint_rounded,
    paint_with,
    polygon,
    rounded_path,
    star,
)
from ui.art.lettering import draw_text
from ui.art.prizes import paint_ribbon, paint_trophy

BOARD: Final = "#256b3c"
CHALK: Final = mix(CREAM, GREEN, 0.15)


def paint_board(painter: QPainter, rect: QRectF) -> None:
    """Mown grass with round corners, which clips whatever is drawn next."""
    outline = rounded_path(rect, 14)
    painter.fillPath(outline, QColor(BOARD))
    painter.setClipPath(outline)
    paint_with(painter, mix(BOARD, CREAM, 0.05))
    drop = rect.height()
    for x in range(0, round(rect.width() + drop), 96):
        painter.drawPolygon(polygon((x, 0), (x + 48, 0), (x + 48 - drop, drop), (x - drop, drop)))


def paint_shower(
    painter: QPainter, rect: QRectF, team: Team, fallen: float = 1, size: float = 1
) -> None:
    """Of confetti. `fallen` runs from 0, above the top edge, to 1, where each piece stays."""
    inks = [mix(ink, BOARD, 0.3) for ink in (main_colour(team), GOLD, CREAM)]
    count = round(rect.width() * rect.height() / 1700 / size**2)
    paint_confetti(painter, rect, inks, count, fallen, size)


def paint_winners_sign(painter: QPainter, rect: QRectF, team: Team, how: str) -> None:
    """The trophy in a burst of light, over a ribbon in the team's colour."""
    with canvas(painter, rect, 340, 330):
        paint_with(painter, mix(BOARD, GOLD, 0.25))
        painter.drawPolygon(star(170, 142, 116, 84, 18))
        paint_rounded(painter, QRectF(62, 0, 216, 36), 18, GREEN)
        draw_text(painter, QRectF(0, 0, 340, 34), "CHAMPIONS", 30, GOLD, "title")
        paint_trophy(painter, QRectF(80, 50, 180, 186), team=team)
        paint_ribbon(painter, QRectF(3, 232, 334, 58), team)
        paint_rounded(painter, QRectF(0, 298, 340, 28), 14, GREEN)
        draw_text(painter, QRectF(8, 298, 324, 28), how, 16, CREAM, "bold")
