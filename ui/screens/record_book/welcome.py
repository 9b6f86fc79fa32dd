"""The record book's first page, while nobody is in it."""

from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ui.art.champions import paint_champion
from ui.art.colours import COLOURS
from ui.art.confetti import paint_confetti
from ui.art.inks import CREAM, GOLD, GREEN, canvas, paint_rounded
from ui.art.lettering import CENTRE, draw_paragraph, draw_text
from ui.art.looks import Look
from ui.kit.widgets import Painted

EMPTY: Final = "Add the people who play when you start a game, and their results gather here."
_HOPEFULS: Final = (
    Look("blue", "shaggy", "fair", "ginger"),
    Look("teal", "beard", "bronze", "black"),
    Look("red", "puffs", "brown", "black"),
)


class Welcome(Painted):
    """What the record book shows until somebody is in it."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(EMPTY)

    def draw(self, painter: QPainter) -> None:
        paint_rounded(painter, QRectF(self.rect()), 10, GREEN)
        with canvas(painter, QRectF(self.rect()), 760, 520):
            inks = [GOLD, CREAM, COLOURS["red"], COLOURS["blue"]]
            paint_confetti(painter, QRectF(60, 40, 640, 260), inks, 70)
            paint_champion(painter, QRectF(120, 140, 150, 150), _HOPEFULS[0], crowned=False)
            paint_champion(painter, QRectF(490, 140, 150, 150), _HOPEFULS[1], crowned=False)
            paint_champion(painter, QRectF(270, 70, 220, 220), _HOPEFULS[2])
            draw_text(painter, QRectF(20, 325, 720, 56), "Who will be first?", 42, GOLD, "title")
            draw_paragraph(painter, QRectF(110, 390, 540, 70), EMPTY, 22, CREAM, "plain", CENTRE)
