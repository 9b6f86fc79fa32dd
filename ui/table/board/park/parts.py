"""The SVG parts that a park is built from, in any paint and any light.

A part's origin is where it stands. `currentColor` takes the paint that it is given.
"""

import re
from functools import cache, lru_cache
from typing import Final

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from assets import ASSETS
from ui.table.board.park.daylight import Daylight, Lighting
from ui.table.plan.ground import Spot

FOLDER: Final = ASSETS / "art" / "parks"
_COLOUR: Final = re.compile(r"#[0-9a-f]{6}\b")
_GLOWING: Final = {"#a9dcf2": "#ffd873", "#e8f1f4": "#fffbe0"}  # windows and lamps, by day and lit


def point(place: Spot) -> QPointF:
    return QPointF(place.real, place.imag)


def paint_part(
    painter: QPainter,
    name: str,
    lighting: Lighting,
    place: Spot = 0j,
    size: float = 1,
    paint: str = "#ffffff",
    flipped: bool = False,
) -> None:
    renderer, before = _renderer(name, paint, lighting), painter.transform()
    painter.translate(place.real, place.imag)
    painter.scale(-size if flipped else size, size)
    renderer.render(painter, renderer.viewBoxF())
    painter.setTransform(before)


@cache
def _source(name: str) -> str:
    return (FOLDER / "parts" / f"{name}.svg").read_text(encoding="utf-8")


@lru_cache(maxsize=96)
def _renderer(name: str, paint: str, lighting: Lighting) -> QSvgRenderer:
    glowing = {} if lighting.daylight is Daylight.AFTERNOON else _GLOWING
    painted = _source(name).replace("currentColor", paint)
    lit = _COLOUR.sub(lambda found: glowing.get(found[0]) or lighting.on(found[0]), painted)
    return QSvgRenderer(lit.encode())
