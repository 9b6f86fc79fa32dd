"""Small pictures of baseball's calls and plays, for those who cannot read the words yet."""

from collections.abc import Callable
from enum import StrEnum, auto
from functools import lru_cache, partial
from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPixmap, QPolygonF

from ui.art.emblems import paint_picture
from ui.art.inks import CREAM, GOLD, INK, RED, canvas, paint_rounded, paint_with, polygon, star

BALL_INK, STRIKE_INK, OUT_INK = "#35b558", "#ffc21f", "#d92b1c"
_FOUL_INK, _TURF, _SKY = "#ff8a2a", "#2f7a4d", "#8fd0ff"
_LEATHER, _POCKET = "#e2a857", "#a8692b"
_EDGE: Final = 2.6
_WHOLE: Final = QRectF(0, 0, 100, 100)
_BASES: Final = ((50, 90), (90, 50), (50, 10), (10, 50), (50, 90))


class Pictogram(StrEnum):
    """What a picture stands for. Each has an outline of its own, so colour is never needed."""

    BALL = auto()
    STRIKE = auto()
    FOUL = auto()
    CONTACT = auto()
    OUT = auto()
    SAFE = auto()
    SINGLE = auto()
    DOUBLE = auto()
    TRIPLE = auto()
    HOME_RUN = auto()
    ERROR = auto()
    STEAL = auto()
    FLY = auto()
    GROUNDER = auto()
    LINER = auto()
    BALK = auto()
    WILD_PITCH = auto()
    DOUBLE_PLAY = auto()
    GLOVE = auto()
    COIN = auto()
    BROWN_DIE = auto()


# By the engine's own name for a pitch, a play or a face.
PICTOGRAMS: Final = {each.replace("_", "-"): each for each in Pictogram} | {
    "sac-fly": Pictogram.FLY
}


def paint_pictogram(painter: QPainter, box: QRectF, pictogram: Pictogram) -> None:
    with canvas(painter, box, 100, 100):
        _PAINTERS[pictogram](painter)


@lru_cache(maxsize=96)
def pictogram_picture(pictogram: Pictogram, pixels: int) -> QPixmap:
    picture = QPixmap(pixels, pixels)
    picture.fill("transparent")
    with QPainter(picture) as painter:
        paint_pictogram(painter, QRectF(picture.rect()), pictogram)
    return picture


def paint_outline(painter: QPainter, box: QRectF, pictogram: Pictogram) -> None:
    """A ball's circle, a strike's triangle or an out's stop sign, with the pen and brush as set."""
    with canvas(painter, box, 100, 100):
        if pictogram is Pictogram.BALL:
            painter.drawEllipse(QPointF(50, 50), 45, 45)
        elif pictogram is Pictogram.STRIKE:
            painter.drawPolygon(polygon((50, 5), (97, 91), (3, 91)))
        else:
            painter.translate(50, 50)
            painter.rotate(22.5)
            painter.drawPolygon(star(0, 0, 50, 50, 4))


def _stroke(painter: QPainter, path: QPainterPath, colour: str, width: float) -> None:
    """Edged with ink, to show on a die of any colour."""
    for ink, extra in ((INK, 2 * _EDGE), (colour, 0)):
        paint_with(painter, None, ink, width + extra)
        painter.drawPath(path)


def _lines(*runs: QPolygonF) -> QPainterPath:
    path = QPainterPath()
    for run in runs:
        path.addPolygon(run)
    return path


def _arrow(painter: QPainter, path: QPainterPath, colour: str) -> None:
    tip, heading = path.currentPosition(), path.angleAtPercent(1)
    barbs = [tip + QLineF.fromPolar(20, heading + turn).p2() for turn in (-142, 142)]
    path.addPolygon(QPolygonF([barbs[0], tip, barbs[1]]))
    _stroke(painter, path, colour, 9)


def _within(painter: QPainter, paint: Callable[[QPainter], None], *box: float) -> None:
    with canvas(painter, QRectF(*box), 100, 100):
        paint(painter)


def _baseball(painter: QPainter, x: float, y: float, radius: float) -> None:
    paint_with(painter, "white", INK, _EDGE)
    painter.drawEllipse(QPointF(x, y), radius, radius)
    paint_with(painter, None, RED, radius / 7)
    for reach in (-radius, radius):
        seam = QPainterPath(QPointF(x + reach * 0.6, y - radius * 0.62))
        seam.quadTo(x + reach * 0.15, y, x + reach * 0.6, y + radius * 0.62)
        painter.drawPath(seam)


def _glove(painter: QPainter) -> None:
    for tip in ((87, 36), (70, 19), (48, 13), (13, 40)):
        _stroke(painter, _lines(polygon((50, 72), tip)), _LEATHER, 19)
    paint_with(painter, _LEATHER, INK, _EDGE)
    painter.drawChord(QRectF(21, 32, 60, 62), 180 * 16, 180 * 16)
    paint_with(painter, _POCKET, _LEATHER, 9)
    painter.drawEllipse(QPointF(51, 61), 23, 23)


def _ball(painter: QPainter) -> None:
    paint_with(painter, BALL_INK, "white", 6)
    paint_outline(painter, _WHOLE, Pictogram.BALL)
    _baseball(painter, 50, 50, 27)


def _strike(painter: QPainter) -> None:
    paint_with(painter, STRIKE_INK, INK, 4)
    paint_outline(painter, _WHOLE, Pictogram.STRIKE)
    _baseball(painter, 50, 63, 19)


def _foul(painter: QPainter) -> None:
    """The ball turns away, on a sign like a road's."""
    paint_rounded(painter, QRectF(7, 7, 86, 86), 16, _FOUL_INK, INK, 4)
    path = QPainterPath(QPointF(70, 62))
    path.quadTo(72, 30, 22, 33)
    _arrow(painter, path, "white")
    _baseball(painter, 68, 70, 16)


def _out(painter: QPainter) -> None:
    paint_with(painter, OUT_INK, "white", 6)
    paint_outline(painter, _WHOLE, Pictogram.OUT)
    paint_with(painter, None, "white", 13)
    painter.drawLines([QLineF(32, 32, 68, 68), QLineF(32, 68, 68, 32)])


def _safe(painter: QPainter) -> None:
    paint_with(painter, "white", INK, 4)
    painter.drawPolygon(polygon((8, 10), (92, 10), (92, 56), (50, 96), (8, 56)))
    _stroke(painter, _lines(polygon((27, 46), (44, 64), (74, 27))), BALL_INK, 14)


def _hit(bases: int, painter: QPainter) -> None:
    """The way round, lit as far as the batter gets."""
    paint_with(painter, _TURF, INK, 3)
    painter.drawPolygon(star(50, 50, 44, 44, 2))
    _stroke(painter, _lines(polygon(*_BASES[: bases + 1])), STRIKE_INK, 11)
    if bases == len(_BASES) - 1:
        paint_with(painter, "white", INK, 2)
        painter.drawPolygon(star(50, 51, 27, 12))
        return
    paint_with(painter, "white", INK, 3.5)
    for x, y in _BASES[1 : bases + 1]:
        painter.drawEllipse(QPointF(50 + (x - 50) * 0.88, 50 + (y - 50) * 0.88), 13, 13)


def _error(painter: QPainter) -> None:
    """The ball drops out of the glove."""
    _within(painter, _glove, -8, -4, 80, 80)
    path = QPainterPath(QPointF(38, 42))
    path.quadTo(78, 14, 82, 52)
    _stroke(painter, path, "white", 5)
    _baseball(painter, 80, 79, 18)


def _steal(painter: QPainter) -> None:
    limbs = _lines(
        polygon((62, 36), (48, 60), (68, 72), (62, 93)),
        polygon((48, 60), (38, 78), (17, 80)),
        polygon((34, 44), (44, 32), (62, 36), (73, 51), (91, 45)),
    )
    _stroke(painter, _lines(polygon((4, 24), (28, 24)), polygon((2, 58), (22, 58))), _SKY, 5)
    _stroke(painter, limbs, "white", 11)
    paint_with(painter, "white", INK, _EDGE)
    painter.drawEllipse(QPointF(72, 16), 13, 13)


def _fly(painter: QPainter) -> None:
    path = QPainterPath(QPointF(7, 92))
    path.cubicTo(12, 10, 40, 0, 60, 22)
    _stroke(painter, path, _SKY, 7)
    _within(painter, _glove, 38, 38, 64, 64)
    _baseball(painter, 66, 24, 16)


def _grounder(painter: QPainter) -> None:
    _stroke(painter, _lines(polygon((6, 86), (94, 86))), BALL_INK, 9)
    path = QPainterPath(QPointF(5, 30))
    path.quadTo(20, 40, 25, 77)
    path.quadTo(40, 14, 56, 77)
    _stroke(painter, path, _SKY, 6)
    _baseball(painter, 79, 58, 19)


def _liner(painter: QPainter) -> None:
    streaks = (polygon((x, y), (54, y)) for x, y in ((20, 31), (5, 50), (20, 69)))
    _stroke(painter, _lines(*streaks), _SKY, 7)
    _baseball(painter, 72, 50, 25)


def _balk(painter: QPainter) -> None:
    """A pitch that stops short."""
    _baseball(painter, 33, 56, 30)
    _stroke(painter, _lines(polygon((83, 12), (83, 58)), polygon((83, 86), (83, 87))), GOLD, 16)


def _wild_pitch(painter: QPainter) -> None:
    zigzag = polygon((6, 92), (14, 56), (42, 84), (36, 40), (66, 62), (68, 40))
    _stroke(painter, _lines(zigzag), _FOUL_INK, 8)
    _baseball(painter, 76, 23, 21)


def _double_play(painter: QPainter) -> None:
    _within(painter, _out, -2, 2, 62, 62)
    _within(painter, _out, 40, 36, 62, 62)


def _coin(painter: QPainter) -> None:
    paint_with(painter, GOLD, INK, 4)
    painter.drawEllipse(QPointF(50, 50), 44, 44)
    paint_with(painter, CREAM, INK, 2)
    painter.drawPolygon(star(50, 52, 32, 14))


def _brown_die(painter: QPainter) -> None:
    paint_with(painter, "#a06a3c", INK, 4)
    painter.drawPolygon(polygon((50, 4), (92, 26), (50, 48), (8, 26)))
    for side, colour in ((8, "#7b4a26"), (92, "#5c371c")):
        paint_with(painter, colour, INK, 4)
        painter.drawPolygon(polygon((50, 48), (side, 26), (side, 73), (50, 96)))


_PAINTERS: Final[dict[Pictogram, Callable[[QPainter], None]]] = {
    Pictogram.BALL: _ball,
    Pictogram.STRIKE: _strike,
    Pictogram.FOUL: _foul,
    Pictogram.CONTACT: lambda painter: paint_picture(painter, _WHOLE, "bat"),
    Pictogram.OUT: _out,
    Pictogram.SAFE: _safe,
    Pictogram.SINGLE: partial(_hit, 1),
    Pictogram.DOUBLE: partial(_hit, 2),
    Pictogram.TRIPLE: partial(_hit, 3),
    Pictogram.HOME_RUN: partial(_hit, 4),
    Pictogram.ERROR: _error,
    Pictogram.STEAL: _steal,
    Pictogram.FLY: _fly,
    Pictogram.GROUNDER: _grounder,
    Pictogram.LINER: _liner,
    Pictogram.BALK: _balk,
    Pictogram.WILD_PITCH: _wild_pitch,
    Pictogram.DOUBLE_PLAY: _double_play,
    Pictogram.GLOVE: _glove,
    Pictogram.COIN: _coin,
    Pictogram.BROWN_DIE: _brown_die,
}
