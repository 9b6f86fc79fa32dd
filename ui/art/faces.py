"""People's faces, each under a cap of the person's own colour."""

from functools import lru_cache
from typing import TYPE_CHECKING, Final, NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QIcon, QPainter, QPainterPath

from ui.art.colours import COLOURS, icon_of
from ui.art.inks import CREAM, INK, RED, canvas, mix, paint_rounded, paint_with, star

if TYPE_CHECKING:  # the home screen shows faces before the record book is loaded
    from engine.record_book.careers import Person

STYLES: Final = (
    *("smile", "grin", "wink", "freckles", "short", "long"),
    *("pigtails", "curls", "glasses", "bob and glasses", "moustache", "beard"),
)
SKINS: Final = {
    "yellow": "#ffdd7a",
    "fair": "#fbd9bd",
    "tan": "#e8b584",
    "bronze": "#c98e5a",
    "brown": "#a97348",
    "dark": "#855636",
}
HAIRS: Final = {
    "brown": "#59361c",
    "black": "#2e2824",
    "blond": "#e9c25c",
    "ginger": "#c9602a",
    "grey": "#c9c7c2",
}
_HAIRLESS: Final = STYLES[:4]
_LINE: Final = 3


class Look(NamedTuple):
    """How somebody is drawn. Its parts are keys of `COLOURS`, `STYLES`, `SKINS` and `HAIRS`."""

    colour: str
    style: str = "smile"
    skin: str = "yellow"
    hair: str = "brown"

    @property
    def face(self) -> str:
        """As a profile stores it."""
        return "/".join(self[1:])


def first_look(number: int) -> Look:
    """Until people choose, they take the colours in turn, and a face that assumes nothing."""
    return Look(list(COLOURS)[(number - 1) % len(COLOURS)], _HAIRLESS[(number - 1) % 3])


def look_of(person: "Person") -> Look:
    stored = (person.colour, *person.face.split("/"), "", "")
    parts = zip(stored, (COLOURS, STYLES, SKINS, HAIRS), first_look(person.id), strict=False)
    return Look(*(part if part in known else usual for part, known, usual in parts))


def colour_of(person: "Person") -> str:
    return COLOURS[look_of(person).colour]


@lru_cache(maxsize=128)
def face_icon(look: Look) -> QIcon:
    return icon_of(lambda painter, rect: paint_face(painter, rect, look))


def paint_face(painter: QPainter, rect: QRectF, look: Look) -> None:
    style, skin, hair = look.style, SKINS[look.skin], HAIRS[look.hair]
    with canvas(painter, rect, 100, 100):
        paint_with(painter, hair, INK, _LINE)
        _hair_behind(painter, style)
        paint_with(painter, skin, INK, _LINE)
        if style not in ("long", "bob and glasses"):
            _pair(painter, 17, 62, 6, 7)
        painter.drawEllipse(QPointF(50, 60), 33, 35)
        paint_with(painter, mix(skin, RED, 0.25))
        _pair(painter, 29, 72, 6, 4)
        paint_with(painter, hair, INK, 2)
        _hair_in_front(painter, style)
        _eyes(painter, style)
        _mouth(painter, style, hair)
        _cap(painter, COLOURS[look.colour])


def paint_robot(painter: QPainter, rect: QRectF, colour: str) -> None:
    """The computer's face. `colour` is a key of `COLOURS`."""
    with canvas(painter, rect, 100, 100):
        paint_rounded(painter, QRectF(9, 55, 82, 20), 4, "#8795a1", INK, _LINE)
        paint_rounded(painter, QRectF(18, 36, 64, 58), 12, "#cfd8df", INK, _LINE)
        paint_with(painter, "#9fe8ff", INK, _LINE)
        _pair(painter, 37, 62, 8, 8)
        paint_with(painter, INK)
        _pair(painter, 37, 62, 3, 3)
        paint_with(painter, "white", INK, 2.4)
        painter.drawChord(QRectF(36, 66, 28, 22), 180 * 16, 180 * 16)
        _cap(painter, COLOURS[colour])


def _pair(painter: QPainter, x: float, y: float, across: float, down: float) -> None:
    """An ellipse, and its twin on the other side of the face."""
    for centre in (x, 100 - x):
        painter.drawEllipse(QPointF(centre, y), across, down)


def _hair_behind(painter: QPainter, style: str) -> None:
    if style == "long":
        painter.drawRoundedRect(QRectF(9, 28, 82, 70), 20, 20)
    elif style == "bob and glasses":
        painter.drawRoundedRect(QRectF(8, 28, 84, 54), 22, 22)
    elif style == "pigtails":
        _pair(painter, 11, 74, 9, 17)
    elif style == "curls":
        for x, y in ((20, 78), (12, 66), (11, 52), (15, 39)):
            _pair(painter, x, y, 9.5, 9.5)


def _hair_in_front(painter: QPainter, style: str) -> None:
    if style == "beard":
        beard = QPainterPath(QPointF(17, 52))
        beard.cubicTo(12, 113, 88, 113, 83, 52)
        beard.cubicTo(76, 84, 64, 69, 50, 70)
        beard.cubicTo(36, 69, 24, 84, 17, 52)
        painter.drawPath(beard)
    if style not in _HAIRLESS:
        for edge, way in ((17, 1), (83, -1)):
            lock = QPainterPath(QPointF(edge, 40))
            lock.lineTo(edge + way * 20, 42)
            lock.quadTo(edge + way * 12, 54, edge, 59)
            painter.drawPath(lock)


def _eyes(painter: QPainter, style: str) -> None:
    if "glasses" in style:
        paint_with(painter, "#eaf6fb", INK, 2.6)
        _pair(painter, 37, 61, 10, 9)
        painter.drawLine(QLineF(47, 60, 53, 60))
    for x in (38, 62):
        if style == "wink" and x > 50:
            paint_with(painter, None, INK, _LINE)
            painter.drawArc(QRectF(x - 5, 58, 11, 9), 0, 180 * 16)
            continue
        paint_with(painter, INK)
        painter.drawEllipse(QPointF(x, 61), 4, 4.8)
        paint_with(painter, "white")
        painter.drawEllipse(QPointF(x + 1.3, 59.3), 1.4, 1.4)
    if style == "freckles":
        paint_with(painter, "#8a5423")
        for x, y in ((26, 70), (32, 69), (30, 74)):
            _pair(painter, x, y, 1.4, 1.4)


def _mouth(painter: QPainter, style: str, hair: str) -> None:
    if style in ("grin", "pigtails", "curls", "beard"):
        paint_with(painter, "white", INK, 2.6)
        painter.drawChord(QRectF(38, 65, 24, 22), 180 * 16, 180 * 16)
    else:
        paint_with(painter, None, INK, _LINE)
        painter.drawArc(QRectF(38, 65, 24, 19), 205 * 16, 130 * 16)
    if style == "moustache":
        paint_with(painter, hair, INK, 2)
        _pair(painter, 41, 74, 9, 4)


def _cap(painter: QPainter, colour: str) -> None:
    paint_with(painter, colour, INK, _LINE)
    painter.drawEllipse(QPointF(50, 7), 4.5, 4)
    painter.drawChord(QRectF(16, 8, 68, 68), 0, 180 * 16)
    peak = QPainterPath(QPointF(11, 46))
    peak.cubicTo(20, 30, 80, 30, 89, 46)
    peak.quadTo(50, 51, 11, 46)
    paint_with(painter, mix(colour, INK, 0.25), INK, _LINE)
    painter.drawPath(peak)
    paint_with(painter, INK if colour == COLOURS["gold"] else CREAM)
    painter.drawPolygon(star(50, 22, 8.5, 3.8))
