"""The green board, and a champion's confetti on it."""

from random import Random
from typing import Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from engine.core.teams import Team
from ui.art.emblems import main_colour
from ui.art.inks import (
    CREAM,
    GOLD,
    GREEN,
    canvas,
    mix,
    paint_rounded,
    paint_with,
    placed,
    polygon,
    rounded_path,
    star,
)
from ui.art.lettering import draw_text
from ui.art.prizes import paint_ribbon, paint_trophy

CHALK: Final = mix(CREAM, GREEN, 0.25)


def paint_board(painter: QPainter, rect: QRectF) -> None:
    """Mown grass with round corners, which clips whatever is drawn next."""
    outline = rounded_path(rect, 10)
    painter.fillPath(outline, QColor(GREEN))
    painter.setClipPath(outline)
    paint_with(painter, mix(GREEN, CREAM, 0.035))
    drop = rect.height()
    for x in range(0, round(rect.width() + drop), 96):
        painter.drawPolygon(polygon((x, 0), (x + 48, 0), (x + 48 - drop, drop), (x - drop, drop)))


def paint_shower(
    painter: QPainter, rect: QRectF, team: Team, fallen: float = 1, size: float = 1
) -> None:
    """Of confetti. `fallen` runs from 0, above the top edge, to 1, where each piece stays."""
    rng, inks = Random(team.name), (main_colour(team), GOLD, CREAM)
    for piece in range(round(rect.width() * rect.height() / 1700 / size**2)):
        x, y, speed = rng.random(), rng.random(), 1 + rng.random()
        y -= speed * (1 - fallen)
        at = rect.topLeft() + QPointF(x * rect.width(), y * rect.height())
        with placed(painter, at, turn=rng.uniform(0, 180) + 500 * speed * fallen):
            paint_with(painter, mix(inks[piece % 3], GREEN, 0.3))
            painter.drawRect(QRectF(-4 * size, -2 * size, 8 * size, 4 * size))


def paint_winners_sign(painter: QPainter, rect: QRectF, team: Team, how: str) -> None:
    """The trophy in a burst of light, over a ribbon in the team's colour."""
    with canvas(painter, rect, 340, 330):
        paint_with(painter, mix(GREEN, GOLD, 0.2))
        painter.drawPolygon(star(170, 142, 116, 84, 18))
        paint_rounded(painter, QRectF(62, 0, 216, 36), 18, GREEN)
        draw_text(painter, QRectF(0, 0, 340, 34), "CHAMPIONS", 30, GOLD, "title")
        paint_trophy(painter, QRectF(80, 50, 180, 186), team=team)
        paint_ribbon(painter, QRectF(3, 232, 334, 58), team)
        paint_rounded(painter, QRectF(0, 298, 340, 28), 14, GREEN)
        draw_text(painter, QRectF(8, 298, 324, 28), how, 16, CREAM, "bold")
