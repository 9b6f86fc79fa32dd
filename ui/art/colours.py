"""How the two sides look. They differ by shape as well as by colour."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QIcon, QPainter, QPixmap

from engine.core.teams import AWAY, Setup, Side
from ui.art.inks import CREAM, Ink, paint_with, polygon, smooth_painter

COLOURS: Final = {
    "red": "#cf3a2c",
    "blue": "#2563b8",
    "gold": "#f0b429",
    "purple": "#7b45b5",
    "orange": "#ee7420",
    "pink": "#e8649f",
    "teal": "#12939a",
    "black": "#33302e",
}
TRIMS: Final = {"white": CREAM, **COLOURS}  # a team's second colour


def team_colours(setup: Setup) -> tuple[str, str]:
    away = setup.away.colour if setup.away.colour in COLOURS else "red"
    home = setup.home.colour if setup.home.colour in COLOURS else "blue"
    if home == away:
        home = "red" if away == "blue" else "blue"
    return COLOURS[away], COLOURS[home]


def paint_token(
    painter: QPainter, centre: QPointF, radius: float, side: Side, colour: Ink, line: Ink = CREAM
) -> None:
    """A circle for the visitors, a diamond for the home side."""
    paint_with(painter, colour, line, max(radius / 7, 1))
    if side is AWAY:
        painter.drawEllipse(centre, radius, radius)
        return
    x, y, reach = centre.x(), centre.y(), radius * 1.22
    painter.drawPolygon(polygon((x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)))


@lru_cache(maxsize=32)
def token_icon(side: Side, colour: str) -> QIcon:
    return icon_of(lambda painter, rect: paint_token(painter, rect.center(), 36, side, colour))


def icon_of(paint: Callable[[QPainter, QRectF], object]) -> QIcon:
    """It keeps its colours when it is selected."""
    pixmap = QPixmap(96, 96)
    pixmap.fill("transparent")
    with smooth_painter(pixmap) as painter:
        paint(painter, QRectF(pixmap.rect()))
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)
    return icon
