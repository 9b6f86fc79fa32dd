"""A trophy for each kind of milestone, which a child can tell apart without reading."""

from collections.abc import Callable
from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from engine.record_book.feats import Feat
from ui.art.baseball import paint_baseball
from ui.art.inks import (
    CREAM,
    GOLD,
    GRASS,
    INK,
    NAVY,
    RED,
    canvas,
    mix,
    paint_rounded,
    paint_with,
    polygon,
    star,
)
from ui.art.lettering import draw_text

_SILVER: Final = "#c9d1d8"
_WOOD: Final = "#6b4123"


def paint_medal(painter: QPainter, box: QRectF, feat: Feat) -> None:
    """It stands on the bottom of the largest square that fits."""
    with canvas(painter, box, 100, 100):
        _PAINTERS[feat](painter)


def _metal(painter: QPainter, metal: str) -> None:
    paint_with(painter, metal, mix(metal, INK, 0.6), 1.6)


def _plinth(painter: QPainter, words: str, metal: str = GOLD, stem: float = 60) -> None:
    _metal(painter, metal)
    painter.drawPolygon(polygon((46, stem), (54, stem), (54, 74), (63, 81), (37, 81), (46, 74)))
    paint_rounded(painter, QRectF(23, 81, 54, 18), 3, _WOOD, mix(_WOOD, "black", 0.5), 1.5)
    paint_rounded(painter, plate := QRectF(28, 84.5, 44, 11), 2, metal)
    draw_text(painter, plate, words, 8.5, INK, "bold")


def _cup(painter: QPainter, metal: str, words: str) -> None:
    _plinth(painter, words, metal)
    for colour, width in ((mix(metal, INK, 0.6), 7), (metal, 4)):
        paint_with(painter, None, colour, width)
        painter.drawEllipse(QRectF(12, 17, 28, 26))
        painter.drawEllipse(QRectF(60, 17, 28, 26))
    bowl = QPainterPath(QPointF(24, 10))
    bowl.cubicTo(22, 46, 34, 64, 50, 64)
    bowl.cubicTo(66, 64, 78, 46, 76, 10)
    _metal(painter, metal)
    painter.drawPath(bowl)
    painter.drawRoundedRect(QRectF(21, 6, 58, 7), 3, 3)
    paint_with(painter, None, mix(metal, "white", 0.7), 3)
    painter.drawLine(QLineF(30, 19, 32, 37))


def _perfect_game(painter: QPainter) -> None:
    _cup(painter, GOLD, "PERFECT")
    paint_with(painter, "#bfe9ff", NAVY, 1.4)
    painter.drawPolygon(polygon((43, 23), (59, 23), (66, 32), (51, 51), (36, 32)))
    painter.drawPolygon(polygon((44, 32), (51, 23), (58, 32), (51, 51)))
    painter.drawLine(QLineF(36, 32, 66, 32))


def _no_hitter(painter: QPainter) -> None:
    _cup(painter, _SILVER, "NO HITS")
    draw_text(painter, QRectF(30, 14, 42, 42), "0", 36, NAVY, "title")


def _cycle(painter: QPainter) -> None:
    _plinth(painter, "CYCLE")
    _metal(painter, GOLD)
    painter.drawEllipse(QPointF(50, 37), 35, 35)
    paint_with(painter, GRASS, mix(GOLD, INK, 0.6), 1)
    painter.drawEllipse(QPointF(50, 37), 29, 29)
    bases = ((68, 37), (50, 19), (32, 37), (50, 55))
    paint_with(painter, None, CREAM, 2.5)
    painter.drawPolygon(polygon(*bases))
    for number, (x, y) in enumerate(bases, 1):
        paint_with(painter, CREAM, INK, 1)
        painter.drawEllipse(QPointF(x, y), 8, 8)
        draw_text(painter, QRectF(x - 8, y - 8, 16, 16), str(number), 12, RED, "title")


def _grand_slam(painter: QPainter) -> None:
    _plinth(painter, "SLAM", stem=50)
    paint_with(painter, RED, mix(RED, INK, 0.5), 1.4)
    painter.drawPolygon(star(50, 38, 37, 25, 12))
    _metal(painter, GOLD)
    painter.drawPolygon(star(50, 38, 28, 20, 12))
    draw_text(painter, QRectF(30, 17, 40, 40), "4", 32, INK, "title")


def _first_home_run(painter: QPainter) -> None:
    _plinth(painter, "FIRST")
    paint_baseball(painter, QPointF(50, 42), 27)
    _metal(painter, GOLD)
    for x, y, size in ((16, 26, 9), (82, 17, 11), (87, 50, 6)):
        painter.drawPolygon(star(x, y, size, size * 0.45))


def _family_record(painter: QPainter) -> None:
    _plinth(painter, "RECORD")
    paint_with(painter, RED, mix(RED, INK, 0.5), 1.2)
    painter.drawPolygon(polygon((36, 48), (20, 72), (31, 70), (35, 79), (50, 54)))
    painter.drawPolygon(polygon((64, 48), (80, 72), (69, 70), (65, 79), (50, 54)))
    paint_with(painter, "#2563b8", NAVY, 1.4)
    painter.drawPolygon(star(50, 34, 32, 27, 16))
    paint_with(painter, CREAM, GOLD, 2.5)
    painter.drawEllipse(QPointF(50, 34), 20, 20)
    _metal(painter, GOLD)
    painter.drawPolygon(
        polygon((37, 26), (44, 33), (50, 22), (56, 33), (63, 26), (60, 43), (40, 43))
    )


_PAINTERS: Final[dict[Feat, Callable[[QPainter], None]]] = {
    Feat.PERFECT_GAME: _perfect_game,
    Feat.NO_HITTER: _no_hitter,
    Feat.CYCLE: _cycle,
    Feat.GRAND_SLAM: _grand_slam,
    Feat.FIRST_HOME_RUN: _first_home_run,
    Feat.FAMILY_RECORD: _family_record,
}
