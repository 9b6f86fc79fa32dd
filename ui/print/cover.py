"""A scorebook's cover."""

from collections.abc import Sequence
from math import ceil
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.core.teams import Team
from ui.art.emblems import paint_badge
from ui.art.faces import Look, paint_face
from ui.art.inks import (
    CREAM,
    GOLD,
    GRASS,
    GREEN,
    INK,
    SAND,
    canvas,
    mix,
    paint_rounded,
    paint_with,
    polygon,
    star,
)
from ui.art.lettering import CENTRE, draw_text
from ui.print.sheets.parts import draw_fitted

_WIDTH, _HEIGHT = 540, 720
_MOST_ACROSS: Final = 8
_MOST_TEAMS: Final = 32


class Cover(NamedTuple):
    """In the middle stands a person's face, a champion's badge, or else a plain diamond."""

    title: str
    subtitle: str = ""
    caption: str = ""  # under the picture
    star: Team | Look | None = None
    teams: Sequence[Team] = ()


def paint_cover(cover: Cover, painter: QPainter, area: QRectF) -> None:
    with canvas(painter, area, _WIDTH, _HEIGHT):
        for edge, width, ink in ((3, 5, GREEN), (11, 1.2, GOLD)):
            border = QRectF(0, 0, _WIDTH, _HEIGHT).adjusted(edge, edge, -edge, -edge)
            paint_rounded(painter, border, 14, None, ink, width)
        paint_with(painter, GREEN)
        painter.drawPolygon(
            polygon((140, 44), (400, 44), (386, 62), (400, 80), (140, 80), (154, 62))
        )
        draw_text(painter, QRectF(150, 44, 240, 36), "SCOREBOOK", 22, CREAM, "title")
        draw_fitted(painter, QRectF(40, 92, _WIDTH - 80, 104), cover.title, 44, "title", CENTRE)
        draw_text(painter, QRectF(40, 198, _WIDTH - 80, 24), cover.subtitle, 16, GREEN, "bold")
        _paint_diamond(painter, QPointF(_WIDTH / 2, 378), 138)
        middle = QRectF(_WIDTH / 2 - 72, 308, 144, 144)
        if isinstance(cover.star, Team):
            paint_badge(painter, middle.translated(0, 4), cover.star)
        elif cover.star:
            paint_face(painter, middle.translated(0, -4), cover.star)
        else:
            paint_with(painter, GOLD, INK, 2)
            painter.drawPolygon(star(_WIDTH / 2, 382, 62, 28))
        draw_fitted(painter, QRectF(40, 528, _WIDTH - 80, 44), cover.caption, 18, "title", CENTRE)
        _paint_teams(painter, QRectF(30, 578, _WIDTH - 60, 118), cover.teams[:_MOST_TEAMS])


def _paint_diamond(painter: QPainter, centre: QPointF, reach: float) -> None:
    paint_with(painter, mix(GRASS, "white", 0.72), mix(SAND, INK, 0.2), 12)
    painter.drawPolygon(bases := star(centre.x(), centre.y(), reach, reach, 2))
    paint_with(painter, "white", INK, 1.5)
    for place in range(bases.size()):
        painter.drawPolygon(star(bases.at(place).x(), bases.at(place).y(), 12, 12, 2))


def _paint_teams(painter: QPainter, box: QRectF, teams: Sequence[Team]) -> None:
    """With their names, if there are few enough for one row."""
    rows = 1 if len(teams) <= _MOST_ACROSS else 2 if len(teams) <= 22 else 3
    across = ceil(len(teams) / rows)
    for place, team in enumerate(teams):
        row, column = divmod(place, across)
        width, height = min(box.width() / across, 120), box.height() / ceil(len(teams) / across)
        left = box.center().x() + width * (column - min(across, len(teams) - row * across) / 2)
        cell = QRectF(left + 3, box.top() + row * height + 2, width - 6, height - 4)
        if rows == 1:
            draw_fitted(painter, cell.adjusted(0, 82, 0, 0), team.name, 10, "bold", CENTRE)
            cell.adjust(0, 10, 0, -36)
        paint_badge(painter, cell, team)
