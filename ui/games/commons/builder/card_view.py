"""One card close up: its face, its real statistics and its odds."""

from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.games.commons.cards import BatterCard
from engine.games.commons.charts import pitch_chart, steal_chart, swing_chart
from engine.games.commons.collection.card_text import card_text
from engine.games.commons.collection.editable_deck import Entry, printed_year
from engine.games.commons.collection.entry_rows import stat_cells
from ui.art.inks import CREAM, FADED, GREEN, INK, NAVY, SAND, canvas, paint_rounded
from ui.art.lettering import LEFT, draw_text
from ui.games.commons.art.faces import paint_card
from ui.games.commons.art.odds import paint_odds
from ui.kit.widgets import Painted

_HEIGHT: Final = 166.0
_NARROWEST: Final = 580.0
_SOURCES: Final = {"library": "", "back": " · typed from its back", "label": " · from its label"}


def dating(entry: Entry) -> str:
    if not entry.card.season:
        return "No year"
    kind = "reprint" if (entry.reprinted or 0) > entry.card.season else "card"
    return f"{printed_year(entry)} {kind}, plays the {entry.card.season} season"


class EntryView(Painted):
    """One card's face, statistics and odds."""

    def __init__(self, empty: str) -> None:
        super().__init__()
        self._empty = empty
        self.entry: Entry | None = None
        self.setAccessibleName("Card")
        self.setMinimumHeight(150)
        self.setMaximumHeight(210)

    def show_entry(self, entry: Entry | None) -> None:
        if entry != self.entry:
            self.entry = entry
            self.setAccessibleDescription(f"{dating(entry)}. {card_text(entry)}" if entry else "")
            self.update()

    def draw(self, painter: QPainter) -> None:
        paint_rounded(painter, QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, CREAM, FADED)
        width = max(self.width() * _HEIGHT / self.height(), _NARROWEST)
        with canvas(painter, QRectF(self.rect()), width, _HEIGHT):
            if self.entry is None:
                draw_text(painter, QRectF(10, 0, width - 20, _HEIGHT), self._empty, 15, FADED)
                return
            card, half = self.entry.card, width / 2
            if isinstance(card, BatterCard):
                colour, charts = GREEN, {"Swing": swing_chart(card), "Steal": steal_chart(card)}
            else:
                colour = NAVY
                charts = {"v lefty": pitch_chart(card, True), "v righty": pitch_chart(card, False)}
            paint_card(painter, QRectF(7, 7, half - 10, 130), card, colour)
            caption = dating(self.entry) + _SOURCES[self.entry.source]
            caption += " · hand assumed" * self.entry.hand_assumed
            draw_text(painter, QRectF(10, 139, half - 16, 22), caption, 14, INK, "bold")
            _statistics(painter, QRectF(half + 6, 8, half - 14, 40), self.entry)
            for place, (title, chart) in enumerate(charts.items()):
                top = 55 + 54 * place
                draw_text(painter, QRectF(half + 6, top, 44, 42), title, 12, colour, "bold", LEFT)
                paint_odds(painter, QRectF(half + 52, top, half - 60, 50), chart)


def _statistics(painter: QPainter, box: QRectF, entry: Entry) -> None:
    paint_rounded(painter, box, 5, SAND)
    cells = stat_cells(entry.stats)
    if not cells:
        draw_text(painter, box, "A label gives no statistics", 13, INK)
    for place, (name, figure) in enumerate(cells.items()):
        width = box.width() / len(cells)
        left = box.left() + place * width
        draw_text(painter, QRectF(left, box.top() + 2, width, 15), name, 11, INK, "bold")
        figures = QRectF(left + 2, box.top() + 16, width - 4, 22)
        draw_text(painter, figures, figure or "–", 15, INK, "title")
