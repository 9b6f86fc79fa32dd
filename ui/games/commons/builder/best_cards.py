"""A deck's best cards, laid out beside the list of decks."""

from typing import Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.games.commons.cards import BatterCard, PitcherCard
from engine.games.commons.deck import Deck
from ui.art.inks import GREEN, NAVY, canvas, placed
from ui.games.commons.art.faces import paint_card
from ui.kit.widgets import Painted

# Each card's corner and tilt, from the bottom of the heap.
_PLACES: Final = ((10, 14, -3), (326, 22, 2.5), (12, 166, 2), (324, 174, -2.5))


class BestCards(Painted):
    """A deck's three best batters and best pitcher, in a heap."""

    def __init__(self) -> None:
        super().__init__()
        self._cards: list[BatterCard | PitcherCard] = []
        self.setAccessibleName("The deck's best cards")

    def show_deck(self, deck: Deck) -> None:
        batters = sorted(deck.batters, key=lambda card: -card.rank)
        self._cards = [*batters[:3], *sorted(deck.pitchers, key=lambda card: -card.rank)[:1]]
        self.setAccessibleDescription(", ".join(card.name for card in self._cards))
        self.update()

    def draw(self, painter: QPainter) -> None:
        with canvas(painter, QRectF(self.rect()), 636, 316):
            for card, (x, y, tilt) in zip(self._cards, _PLACES, strict=False):
                with placed(painter, QPointF(x + 150, y + 65), turn=tilt):
                    colour = GREEN if isinstance(card, BatterCard) else NAVY
                    paint_card(painter, QRectF(-150, -65, 300, 130), card, colour)
