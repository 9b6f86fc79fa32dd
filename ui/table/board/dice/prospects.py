"""Pictures of what each face of a die would bring."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ui.art.inks import CREAM, GOLD, INK, mix, paint_rounded, placed
from ui.art.pictograms import Pictogram, paint_pictogram
from ui.art.stamps import stamp
from ui.table.board.dice.faces import Die, paint_from_above
from ui.table.board.piece import Piece

TILE: Final = QRectF(0, 0, 90, 130)


class Prospect(NamedTuple):
    """A face, and what it would bring: one thing, or any of several if it would settle nothing."""

    die: Die
    pictures: tuple[Pictogram, ...]


def paint_pictures(painter: QPainter, box: QRectF, pictures: Sequence[Pictogram]) -> None:
    """One fills the square. Of several, the first and the last share it, corner to corner."""
    if len(pictures) == 1:
        paint_pictogram(painter, box, pictures[0])
        return
    spare = box.width() * 0.3
    paint_pictogram(painter, box.adjusted(-spare / 2, spare, -1.5 * spare, 0), pictures[0])
    paint_pictogram(painter, box.adjusted(spare, 0, 0, -spare), pictures[-1])


def _paint_prospect(painter: QPainter, prospect: Prospect, lit: bool) -> None:
    card, fill = QRectF(4, 26, 82, 96), "#ffd23f" if lit else CREAM
    paint_rounded(painter, card.translated(0, 5), 14, mix(GOLD if lit else CREAM, INK, 0.4), INK, 3)
    paint_rounded(painter, card, 14, fill, "white" if lit else INK, 6 if lit else 3)
    with placed(painter, QPointF(45, 25), 0.6):
        paint_from_above(painter, prospect.die)
    paint_pictures(painter, QRectF(15, 53, 64, 64), prospect.pictures)


class ProspectCard(Piece):
    """One face's card."""

    def __init__(self) -> None:
        super().__init__(TILE, z=9.1)
        self.prospect, self.lit = Prospect(Die("1"), ()), False

    def draw(self, painter: QPainter) -> None:
        stamp(painter, TILE, _paint_prospect, self.prospect, self.lit)


class ProspectRow(Piece):
    """A card for each face of a die that is still rolling. That of the face on top is lit."""

    def __init__(self) -> None:
        super().__init__(QRectF(), z=9.1)
        self.setFlag(Piece.GraphicsItemFlag.ItemHasNoContents)
        self._cards: list[ProspectCard] = []
        self.hide()

    @property
    def cards(self) -> list[ProspectCard]:
        return [card for card in self._cards if card.isVisible()]

    def deal(self, prospects: Sequence[Prospect], room: QRectF) -> None:
        """They are face down until `turn_up`."""
        while len(self._cards) < len(prospects):
            self._cards.append(ProspectCard())
            self._cards[-1].setParentItem(self)
        for card in self._cards:
            card.hide()
        for number, (card, prospect) in enumerate(zip(self._cards, prospects, strict=False)):
            card.prospect, card.lit = prospect, False
            card.setX((number - len(prospects) / 2) * TILE.width())
        widest = room.width() / (len(prospects) * TILE.width())
        self.setScale(min(widest, (room.height() + 4) / TILE.height()))
        self.setPos(room.center().x(), room.top() - 4)
        self.show()

    def turn_up(self, number: int) -> None:
        self._cards[number].show()
        self._cards[number].update()

    def light(self, face: str) -> None:
        for card in self.cards:
            if card.lit != (lit := card.prospect.die.face == face):
                card.lit = lit
                card.update()
