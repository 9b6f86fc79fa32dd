"""The SVG parts of a ballplayer, and how they are tinted.

A part's view box is in its joint's own units. Wherever it uses one of the colours of `_DRAWN_IN`,
that colour is changed for the wearer's.
"""

import re
from functools import cache, lru_cache
from typing import Final, NamedTuple

from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from assets import ASSETS
from ui.art.inks import INK, mix


class Tints(NamedTuple):
    """A wearer's colours. The defaults are those that the parts are drawn in."""

    skin: str = "#e8b584"
    hair: str = "#59361c"
    team: str = "#cf3a2c"
    trim: str = "#fbf4e3"
    cloth: str = "#f4f1ea"


# Each is one of the tints, mixed with so much of another colour.
_DRAWN_IN: Final = {
    **{colour: (tint, colour, 0.0) for tint, colour in Tints()._asdict().items()},
    "#cf9668": ("skin", "#7a3418", 0.2),
    "#e89578": ("skin", "#ee4f4f", 0.3),
    "#7a5230": ("hair", "white", 0.22),
    "#3d2412": ("hair", INK, 0.55),
    "#9c2c21": ("team", "#1a1030", 0.28),
    "#e06a5e": ("team", "white", 0.35),
    "#d5d0c4": ("cloth", "#3a3550", 0.16),
}
_FOLDER: Final = ASSETS / "art" / "people"
_TINTED: Final = re.compile("|".join(_DRAWN_IN))


def part_names() -> list[str]:
    return [path.relative_to(_FOLDER).with_suffix("").as_posix() for path in _FOLDER.rglob("*.svg")]


def paint_part(painter: QPainter, name: str, tints: Tints | None = None) -> None:
    """One such as "gear/glove", about its joint."""
    renderer = _renderer(_tinted(name, tints) if tints else _source(name))
    renderer.render(painter, renderer.viewBoxF())


@cache
def part_bounds(*names: str) -> tuple[float, float, float, float]:
    """Tight round these parts together, since even clear pixels take time to turn."""
    box = QRectF()
    for name in names:
        box |= _ink_of(name)
    box.adjust(-1, -1, 1, 1)
    return box.x(), box.y(), box.width(), box.height()


@cache
def _ink_of(name: str) -> QRectF:
    return _renderer(_source(name)).boundsOnElement("part")


@cache
def _source(name: str) -> str:
    return (_FOLDER / f"{name}.svg").read_text(encoding="utf-8")


@lru_cache(maxsize=1024)
def _tinted(name: str, tints: Tints) -> str:
    def colour(found: re.Match[str]) -> str:
        tint, other, share = _DRAWN_IN[found[0]]
        return mix(getattr(tints, tint), other, share)

    return _TINTED.sub(colour, _source(name))


@lru_cache(maxsize=512)
def _renderer(source: str) -> QSvgRenderer:
    return QSvgRenderer(QByteArray(source.encode()))
