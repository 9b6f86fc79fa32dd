"""People's faces, each under a cap of the person's own colour."""

from collections.abc import Container, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QIcon, QPainter

from ui.art.colours import COLOURS, icon_of
from ui.art.inks import canvas
from ui.art.looks import BATS, BUILDS, CAPS, CELEBRATIONS, HAIRS, SKINS, STYLES, unchosen_look
from ui.art.looks import Look as Look
from ui.art.people.heads import paint_back_hair, paint_head, pupils_of
from ui.art.people.parts import Tints, paint_part
from ui.art.poses import Mood

if TYPE_CHECKING:  # the home screen shows faces before the record book is loaded
    from engine.record_book.careers import Person

_CHOICES: Final[Sequence[Container[str]]] = (
    COLOURS,
    STYLES,
    SKINS,
    HAIRS,
    BUILDS,
    CAPS,
    BATS,
    CELEBRATIONS,
)
_TINY: Final = 44  # pixels
_CANVAS, _CORNER = 124, QPointF(12, 12)  # a head is 100 across, and hair and caps stick out


def first_look(number: int) -> Look:
    return unchosen_look(number, list(COLOURS))


def look_of(person: "Person") -> Look:
    stored = (person.colour, *person.face.split("/"), *[""] * len(_CHOICES))
    first = first_look(person.id)
    parts = zip(stored, _CHOICES, Look(first.colour) if person.face else first, strict=False)
    return Look(*(part if part in known else usual for part, known, usual in parts))


def colour_of(person: "Person") -> str:
    return COLOURS[look_of(person).colour]


@lru_cache(maxsize=128)
def face_icon(look: Look) -> QIcon:
    return icon_of(lambda painter, rect: paint_face(painter, rect, look))


def paint_face(painter: QPainter, rect: QRectF, look: Look, mood: Mood = Mood.CALM) -> None:
    with canvas(painter, rect, _CANVAS, _CANVAS):
        tiny = abs(painter.deviceTransform().determinant()) * _CANVAS**2 < _TINY**2
        painter.translate(_CORNER)
        paint_back_hair(painter, look, COLOURS[look.colour])
        paint_head(painter, look, COLOURS[look.colour], mood, tiny)
        if pupils := pupils_of(look, mood):
            paint_part(painter, pupils)


def paint_robot(painter: QPainter, rect: QRectF, colour: str) -> None:
    """The computer's face. `colour` is a key of `COLOURS`."""
    with canvas(painter, rect, _CANVAS, _CANVAS):
        painter.translate(_CORNER)
        for part in ("head/robot", "caps/cap"):
            paint_part(painter, part, Tints(team=COLOURS[colour]))


def paint_whole_robot(painter: QPainter, colour: str) -> None:
    """It stands on the origin, as tall as a child."""
    paint_part(painter, "body/robot", Tints(team=COLOURS[colour]))
    paint_robot(painter, QRectF(-43, -132, 84, 84), colour)
