"""Commons' roll as it is made: four slots for its digits, and what each next face would bring."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.games.commons.charts import ALL_ROLLS
from ui.art.inks import CREAM, mix, paint_rounded, placed
from ui.art.lettering import draw_text
from ui.art.stamps import stamp
from ui.table.board.dice.faces import Die, paint_from_above
from ui.table.board.dice.prospects import Prospect, paint_pictures
from ui.table.overlays.overlay import EDGE, SIGN, SUNNY, Overlay, paint_slab

DIGITS_WIDTH: Final = 257
_HEIGHT, _SLOT = 228, 46
_CARD, _COLUMNS = QRectF(0, 0, 80, 82), 3
_SLOTS: Final = len(ALL_ROLLS[0])


class Digits(Overlay):
    """It is put away while no roll is to come."""

    def __init__(self) -> None:
        super().__init__(DIGITS_WIDTH, _HEIGHT)
        self.faces, self.lit = "", ""
        self.prospects: Sequence[Prospect] = ()
        self.setAccessibleName("The roll")
        self.hide()

    def show_roll(self, faces: str, prospects: Sequence[Prospect], lit: str = "") -> None:
        """`lit` is the face that has just been rolled, if these are the prospects that it had."""
        self.faces, self.prospects, self.lit = faces, prospects, lit
        self.setText(" ".join(faces))
        brings = (f"{each.die.face}: {' or '.join(each.pictures)}" for each in prospects)
        self.setAccessibleDescription(". ".join(brings).replace("_", " "))
        self.redraw((faces, prospects, lit))
        self.setVisible(bool(prospects))

    def draw(self, painter: QPainter) -> None:
        stamp(painter, self.box, _paint_slots, self.faces, bool(self.lit))
        for number, prospect in enumerate(self.prospects):
            row, column = divmod(number, _COLUMNS)
            with placed(painter, QPointF(8 + column * _CARD.width(), 50 + row * _CARD.height())):
                stamp(painter, _CARD, _paint_card, prospect, prospect.die.face == self.lit)


def _paint_card(painter: QPainter, prospect: Prospect, lit: bool) -> None:
    card = _CARD.adjusted(3, 10, -2, -2)
    paint_rounded(painter, card, 10, *((SUNNY, "white", 3.0) if lit else (CREAM, EDGE, 1.5)))
    paint_pictures(painter, QRectF(card.right() - 63, card.top() + 9, 59, 59), prospect.pictures)
    with placed(painter, QPointF(17, 16), 0.38):
        paint_from_above(painter, prospect.die)


def _paint_slots(painter: QPainter, faces: str, rolled: bool) -> None:
    paint_slab(painter, QRectF(2, 2, DIGITS_WIDTH - 4, _HEIGHT - 11), 16, SIGN)
    for number in range(_SLOTS):
        slot = QRectF(-19, -19, 38, 38)
        with placed(painter, QPointF(DIGITS_WIDTH / 2 + (number - 1.5) * _SLOT, 28)):
            if number < len(faces):
                painter.scale(*[slot.width() / 74] * 2)
                paint_from_above(painter, Die(faces[number]))
            elif number == len(faces) and not rolled:
                paint_rounded(painter, slot, 8, mix(SIGN, EDGE, 0.6), SUNNY, 3)
                draw_text(painter, slot, "?", 27, SUNNY, "title")
            else:
                paint_rounded(painter, slot, 8, mix(SIGN, EDGE, 0.6), mix(SIGN, CREAM, 0.25), 2)
