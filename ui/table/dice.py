"""Dice that tumble onto the board and settle on the face that was rolled."""

from collections.abc import Sequence
from functools import partial
from math import pi, sin
from typing import Final, Literal, NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from ui.kit.inks import CREAM, ink_on, mix, paint_with, polygon
from ui.kit.lettering import CENTRE, draw_paragraph, draw_text
from ui.kit.pawns import SHADOW
from ui.table.piece import Piece
from ui.table.script import Script, ease_out

IVORY: Final = "#fffdf6"
PIP_FACES: Final = ("1", "2", "3", "4", "5", "6")
THROW_SECONDS: Final = 0.55

_PIPS: Final = {"1": "4", "2": "26", "3": "246", "4": "0268", "5": "02468", "6": "023568"}


class Die(NamedTuple):
    face: str
    colour: str = IVORY
    faces: Sequence[str] = PIP_FACES  # those that flash by as it tumbles
    shape: Literal["cube", "d8", "d10"] = "cube"
    caption: str = ""
    thrown: bool = True  # false for one that is still lying there from an earlier throw


def paint_die(painter: QPainter, die: Die) -> None:
    """About 80 across, centred on the origin."""
    ink, edge = ink_on(die.colour), mix(die.colour, "black", 0.5)
    if die.shape != "cube":
        _paint_polyhedron(painter, die)
        draw_text(painter, QRectF(-21, -17, 42, 40), die.face, 30, ink, "title")
        return
    body = QRectF(-38, -38, 76, 76)
    paint_with(painter, SHADOW)
    painter.drawRoundedRect(body.translated(4, 6), 15, 15)
    paint_with(painter, mix(die.colour, "black", 0.16), edge, 1.6)
    painter.drawRoundedRect(body, 14, 14)
    paint_with(painter, die.colour)
    painter.drawRoundedRect(body.adjusted(2, 2, -4, -5), 12, 12)
    if die.face in _PIPS:
        paint_with(painter, ink)
        for place in map(int, _PIPS[die.face]):
            painter.drawEllipse(QPointF(place % 3 * 19 - 20, place // 3 * 19 - 20.5), 7, 7)
    elif " " in die.face:
        draw_paragraph(painter, QRectF(-36, -34, 70, 65), die.face, 16, ink, "bold", CENTRE)
    else:
        draw_text(painter, QRectF(-33, -34, 64, 65), die.face, 21, ink, "bold")


def _paint_polyhedron(painter: QPainter, die: Die) -> None:
    if die.shape == "d8":
        outline = polygon((0, -44), (39, -22), (39, 22), (0, 44), (-39, 22), (-39, -22))
        top = polygon((0, -44), (39, 22), (-39, 22))
    else:
        outline = polygon((0, -44), (42, -6), (42, 14), (0, 42), (-42, 14), (-42, -6))
        top = polygon((0, -44), (28, 15), (0, 30), (-28, 15))
    edge = mix(die.colour, "black", 0.5)
    paint_with(painter, SHADOW)
    painter.drawPolygon(outline.translated(4, 5))
    paint_with(painter, mix(die.colour, "black", 0.2), edge, 1.6)
    painter.drawPolygon(outline)
    paint_with(painter, die.colour, edge, 1)
    painter.drawPolygon(top)


class DiePiece(Piece):
    def __init__(self) -> None:
        super().__init__(QRectF(-48, -48, 100, 100), z=8)
        self.setCacheMode(Piece.CacheMode.NoCache)  # it turns on every frame
        self.die = Die("1")

    def show_die(self, die: Die) -> None:
        self.die = die
        self.update()

    def draw(self, painter: QPainter) -> None:
        paint_die(painter, self.die)


class DiceTray(Piece):
    """The patch of grass where the dice land, with a caption under each."""

    def __init__(self, scene: QGraphicsScene, centre: QPointF, width: float = 250) -> None:
        super().__init__(QRectF(-width / 2, 44, width, 24), z=7)
        self._scene = scene
        self._pieces: list[DiePiece] = []
        self._captions: list[tuple[float, str]] = []
        self._pitch = 0.0
        self.setPos(centre)
        scene.addItem(self)

    @property
    def faces(self) -> list[str]:
        return [piece.die.face for piece in self._pieces if piece.isVisible()]

    def throw(self, dice: Sequence[Die], script: Script) -> None:
        start = script.seconds
        script.call(partial(self.lay, dice, captions=False))
        for place, die in enumerate(dice):
            if die.thrown:
                script.add(THROW_SECONDS, partial(self._tumble, place, dice), at=start)
        script.call(partial(self.lay, dice))

    def lay(self, dice: Sequence[Die], captions: bool = True) -> None:
        while len(self._pieces) < len(dice):
            self._pieces.append(DiePiece())
            self._scene.addItem(self._pieces[-1])
        self._pitch = min(self.bounds.width() / max(len(dice), 1), 112)
        self._captions = []
        for place, piece in enumerate(self._pieces):
            piece.setVisible(place < len(dice))
            if place < len(dice):
                self._tumble(place, dice, 1)
                self._captions += [(piece.x() - self.x(), dice[place].caption)] * captions
        self.update()

    def _tumble(self, place: int, dice: Sequence[Die], t: float) -> None:
        piece, die, left = self._pieces[place], dice[place], 1 - ease_out(t)
        rest = self.pos() + QPointF((place - (len(dice) - 1) / 2) * self._pitch, 0)
        bounce = abs(sin(t * 3 * pi)) * (1 - t)
        piece.setPos(QLineF(rest, rest + QPointF(150 - 50 * place, 230)).pointAt(left))
        piece.moveBy(0, -34 * bounce)
        piece.setRotation((5 if place % 2 else -6) + left * (620 if place % 2 else -540))
        piece.setScale(min(self._pitch / 88, 1.1) * (1 + 0.25 * bounce))
        flashing = die.faces[(int(t * 11) * 5 + place * 2) % len(die.faces)]
        piece.show_die(die if t > 0.7 else die._replace(face=flashing))

    def draw(self, painter: QPainter) -> None:
        for x, caption in self._captions:
            width = self.bounds.width() if len(self._captions) == 1 else self._pitch - 4
            draw_text(painter, QRectF(x - width / 2, 46, width, 22), caption, 17, CREAM, "bold")
