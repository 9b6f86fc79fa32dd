"""The cards that both managers share at a real table."""

from functools import partial
from typing import Final

from msgspec.structs import asdict
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.games.commons.state import Hand
from ui.games.commons.art.gods import GODS, paint_god, paint_inning
from ui.games.commons.printing.card_sheets import CardSheets, Picture
from ui.print.pages import Paper

_BORDER: Final = 5.0  # of white, in points, which forgives a wandering cut


class GameplayCards(CardSheets):
    """Both hands of gods, the two super gods, and a number for each inning."""

    def __init__(self, paper: Paper) -> None:
        dealt = asdict(Hand())
        hand = [god for god in GODS if not GODS[god].is_super for _ in range(dealt[god])]
        supers = [god for god in GODS if GODS[god].is_super]
        pictures = [partial(paint_god, god=god, detailed=True) for god in hand * 2 + supers]
        pictures += [partial(paint_inning, inning=inning) for inning in (*range(1, 10), None)]
        bordered = [partial(_within_border, picture) for picture in pictures]
        super().__init__("Commons Baseball gameplay cards", bordered, paper)


def _within_border(picture: Picture, painter: QPainter, rect: QRectF) -> None:
    picture(painter, rect.adjusted(_BORDER, _BORDER, -_BORDER, -_BORDER))
