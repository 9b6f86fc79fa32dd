"""A sticky label for each card, in black alone."""

from math import ceil
from typing import Final

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from engine.errors import SandlotError
from engine.games.commons.cards import BatterCard, PitcherCard
from engine.games.commons.collection.editable_deck import EditableDeck
from ui.art.inks import paint_rounded
from ui.art.lettering import LEFT, draw_text
from ui.games.commons.art.faces import NO_THRESHOLD, cells_of, hand_of, is_traded
from ui.games.commons.printing.avery import LABELS_PER_SHEET, NO_OFFSET, Offset, label_rect
from ui.games.commons.printing.captions import (
    Pile,
    PrintedCard,
    cards_to_print,
    deck_title,
    dotted,
)
from ui.print.pages import Paper

# Left blank inside each edge, in points, since no printer feeds a sheet the same way twice.
_SIDES: Final = 7.5
_ENDS: Final = 5.5


class Labels:
    """Sheets of labels. `start` is the first unused one, from 1, across and then down."""

    def __init__(
        self, deck: EditableDeck | Pile, start: int = 1, offset: Offset = NO_OFFSET
    ) -> None:
        if not 1 <= start <= LABELS_PER_SHEET:
            raise SandlotError(f"the label to start at must be from 1 to {LABELS_PER_SHEET}")
        self._places = [None] * (start - 1) + list(cards_to_print(deck))
        self._offset = offset
        self.title = f"{deck_title(deck)}: labels"
        self.layout = Paper.LETTER.layout()
        self.page_count = ceil(len(self._places) / LABELS_PER_SHEET)

    def paint(self, painter: QPainter, page: int) -> None:
        for place, printed in enumerate(self._places[page * LABELS_PER_SHEET :][:LABELS_PER_SHEET]):
            if printed:
                paint_label(painter, label_rect(place, self._offset), printed)


def paint_label(painter: QPainter, label: QRectF, printed: PrintedCard) -> None:
    card, year, assumed = printed
    box = label.adjusted(_SIDES, _ENDS, -_SIDES, -_ENDS)
    name = QRectF(box.left(), box.top(), box.width() - 28, 15)
    draw_text(painter, name, card.name, 12, face="title", align=LEFT, least=0.35)

    facts = QRectF(name.left(), name.bottom(), name.width(), 10)
    if is_traded(card):
        tag = QRectF(facts.right() - 31, facts.top() + 0.75, 31, 8.5)
        paint_rounded(painter, tag, 2, "black")
        draw_text(painter, tag, "TRADED", 6, "white", "bold")
        facts.setRight(tag.left() - 2)
    years = (year and f"{year} card") + (f" (plays {card.season})" if card.season else "")
    draw_text(
        painter, facts, dotted(years, hand_of(card) + " (assumed)" * assumed), 7.5, align=LEFT
    )

    rank = QRectF(box.right() - 24, box.top(), 24, 24.5)
    paint_rounded(painter, rank, 3, None, "black", 0.9)
    draw_text(painter, rank.adjusted(0, 1.5, 0, -16.5), "RANK", 5.5, face="bold")
    draw_text(painter, rank.adjusted(0, 7, 0, -1), str(card.rank), 14, face="title")
    _thresholds(painter, box.adjusted(0, 28, 0, 0), card)


def _thresholds(painter: QPainter, table: QRectF, card: BatterCard | PitcherCard) -> None:
    cells = cells_of(card)
    width = table.width() / len(cells)
    paint_rounded(painter, table, 3, None, "black", 0.5)
    for place, cell in enumerate(cells):
        left, top = table.left() + place * width, table.top()
        if place:
            painter.drawLine(QLineF(left, top, left, table.bottom()))
        draw_text(
            painter, QRectF(left + 1, top + 1.5, width - 2, 9), cell.heading, 7.5, face="bold"
        )
        if cell.threshold:
            draw_text(painter, QRectF(left, top + 10, width, 7), cell.reading, 5.5)
        digits = QRectF(left + 1, top + 16, width - 2, 15)
        draw_text(painter, digits, cell.threshold or NO_THRESHOLD, 11.5, face="title")
