"""A die as a game describes it, and what is printed on its faces."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap

from ui.art.inks import INK, RED, ink_on, mix, paint_with, smooth_painter
from ui.art.lettering import draw_text
from ui.art.pictograms import PICTOGRAMS, Pictogram, paint_pictogram, pictogram_picture
from ui.table.board.dice.solids import SOLIDS, Shape

IVORY: Final = "#fffdf6"
PIP_FACES: Final = ("1", "2", "3", "4", "5", "6")
PRINT_AREA: Final = QRectF(-36, -36, 72, 72)

# Places in a grid of three by three.
_PIPS: Final = {"1": "4", "2": "26", "3": "246", "4": "0268", "5": "02468", "6": "023568"}
_NUMBERS: Final = {"cube": PIP_FACES, "d8": tuple("12345678"), "d10": tuple("1234567890")}
_PRINT_PIXELS: Final = 144


class Die(NamedTuple):
    """A die, and the face that it shows."""

    face: str
    colour: str = IVORY
    faces: tuple[str, ...] = ()  # if not its shape's numbers; repeated if they do not go round
    shape: Shape = "cube"
    caption: str = ""
    thrown: bool = True  # false for one that is still lying there from an earlier throw
    pictograms: tuple[Pictogram, ...] = ()  # one for each of `faces`, if those are words

    @property
    def facet(self) -> int:
        """Which side of the solid has the face."""
        return self._words.index(self.face)

    @property
    def _words(self) -> tuple[str, ...]:
        return self.faces or _NUMBERS[self.shape]

    def face_on(self, facet: int) -> "Face":
        number = facet % len(self._words)
        pictogram = self.pictograms[number] if self.pictograms else None
        return Face(self._words[number], pictogram, ink_on(self.colour), self.shape)


class Face(NamedTuple):
    """What is printed on one side."""

    word: str
    pictogram: Pictogram | None
    ink: str
    shape: Shape


def worded_die(answer: str, colour: str, answers: Sequence[str]) -> Die:
    """A cube with a word and a picture on each face, from the engine's names for them."""
    words = tuple(each.replace("-", " ").capitalize() for each in answers)
    pictograms = tuple(PICTOGRAMS[each] for each in answers)
    return Die(words[answers.index(answer)], colour, words, pictograms=pictograms)


def paint_face(painter: QPainter, face: Face) -> None:
    """Inside `PRINT_AREA`."""
    word, pictogram, ink, shape = face
    if pictogram:
        paint_with(painter, IVORY)
        painter.drawEllipse(QPointF(0, -9), 24.5, 24.5)
        paint_pictogram(painter, QRectF(-20, -29, 40, 40), pictogram)
        draw_text(painter, QRectF(-33, 15, 66, 19), word, 17, ink, "bold", least=0.5)
    elif shape == "cube":
        _paint_pips(painter, word, ink)
    else:
        draw_text(painter, QRectF(-20, -24, 40, 44), word, 38, ink, "title")


def _paint_pips(painter: QPainter, word: str, ink: str) -> None:
    """Each is a hollow, lit on its lower side. A lone one is larger, and red on a pale die."""
    radius = 11.5 if word == "1" else 7.6
    ink = RED if word == "1" and ink == INK else ink
    for place in map(int, _PIPS[word]):
        middle = QPointF(place % 3 - 1, place // 3 - 1) * 18.5
        paint_with(painter, ink)
        painter.drawEllipse(middle, radius, radius)
        paint_with(painter, mix(ink, "white", 0.3))
        painter.drawEllipse(middle + QPointF(0.25, 0.38) * radius, radius * 0.42, radius * 0.32)


@lru_cache(maxsize=64)
def picture_of(face: Face) -> QPixmap:
    """For a die in motion, which has no time to be lettered afresh."""
    picture = QPixmap(_PRINT_PIXELS, _PRINT_PIXELS)
    picture.fill("transparent")
    with smooth_painter(picture) as painter:
        painter.setWindow(PRINT_AREA.toRect())
        paint_face(painter, face)
    return picture


@lru_cache(maxsize=64)
def small_picture(subject: Die | Pictogram, pixels: int) -> QPixmap:
    """To stand beside its word, on a button or in a chart."""
    if isinstance(subject, Pictogram):
        return pictogram_picture(subject, pixels)
    if pictogram := subject.face_on(subject.facet).pictogram:
        return pictogram_picture(pictogram, pixels)
    picture = QPixmap(pixels, pixels)
    picture.fill("transparent")
    with smooth_painter(picture) as painter:
        painter.setWindow(-40, -40, 80, 80)
        paint_from_above(painter, subject)
    return picture


def paint_from_above(painter: QPainter, die: Die) -> None:
    """Its top alone, 76 across and centred on the origin."""
    paint_with(painter, die.colour, mix(die.colour, "black", 0.5), 3)
    if die.shape == "cube":
        painter.drawRoundedRect(QRectF(-37, -37, 74, 74), 13, 13)
        paint_face(painter, die.face_on(die.facet))
        return
    outline = SOLIDS[die.shape].outline
    box = outline.boundingRect()
    painter.save()
    painter.scale(*[74 / max(box.width(), box.height())] * 2)
    painter.translate(-box.center())
    painter.drawPolygon(outline)
    paint_face(painter, die.face_on(die.facet))
    painter.restore()
