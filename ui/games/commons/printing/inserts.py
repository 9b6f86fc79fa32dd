"""A card's whole chart, to slip behind it in its sleeve."""

from functools import partial

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from engine.games.commons.cards import BatterCard, PitcherCard
from engine.games.commons.charts import (
    ALL_ROLLS,
    ROLLS,
    Band,
    fences_chart,
    pitch_chart,
    steal_chart,
    swing_chart,
)
from engine.games.commons.collection.editable_deck import EditableDeck
from engine.scoring.lines import percent
from ui.art.inks import FADED, GREEN, INK, NAVY, SAND, canvas, paint_with
from ui.art.lettering import LEFT, RIGHT, draw_text
from ui.games.commons.art.faces import paint_heading
from ui.games.commons.art.odds import OUTCOME_COLOURS, OUTCOME_NAMES, paint_bar
from ui.games.commons.printing.captions import cards_to_print, deck_title, dotted
from ui.games.commons.printing.card_sheets import CardSheets
from ui.print.pages import Paper


class Inserts(CardSheets):
    """A probability insert for each card of a deck."""

    def __init__(self, deck: EditableDeck, paper: Paper = Paper.LETTER) -> None:
        pictures = [
            partial(paint_insert, card=card, year=year) for card, year, _ in cards_to_print(deck)
        ]
        super().__init__(f"{deck_title(deck)}: probability inserts", pictures, paper)


def paint_insert(
    painter: QPainter, rect: QRectF, card: BatterCard | PitcherCard, year: str
) -> None:
    if isinstance(card, BatterCard):
        role, colour, bar_height, tallest_row = "Batter", GREEN, 11, 14
        charts = {
            "Swing": swing_chart(card),
            "Swing for the fences": fences_chart(card),
            "Steal": steal_chart(card),
        }
    else:
        role, colour, bar_height, tallest_row = "Pitcher", NAVY, 17, 19
        charts = {
            "To a left-handed batter": pitch_chart(card, True),
            "To a right-handed batter": pitch_chart(card, False),
        }
    with canvas(painter, rect, 180, 252):
        with canvas(painter, QRectF(10, 10, 160, 33), 262, 54):
            paint_heading(painter, QRectF(0, 0, 262, 54), card, colour)
        rows = sum(len(chart.bands) for chart in charts.values())
        row_height = min(tallest_row, (188 - len(charts) * (bar_height + 16)) / rows)
        y = 44.0
        for title, chart in charts.items():
            draw_text(painter, QRectF(10, y + 3, 160, 11), title, 8.5, colour, "title", LEFT)
            paint_bar(painter, QRectF(10, y + 15, 160, bar_height), chart)
            y += bar_height + 16
            for band in chart.bands:
                _band_row(painter, QRectF(10, y, 160, row_height), band)
                y += row_height
        footer = dotted(role, year and f"{year} card")
        draw_text(painter, QRectF(10, 235, 160, 8), footer, 7, FADED, "bold")


def _band_row(painter: QPainter, row: QRectF, band: Band) -> None:
    size = min(10, row.height() * 0.72)
    paint_with(painter, OUTCOME_COLOURS[band.outcome], INK, 0.4)
    painter.drawRect(QRectF(row.left(), row.center().y() - 3, 6, 6))
    paint_with(painter, None, SAND, 0.5)
    painter.drawLine(QLineF(row.bottomLeft(), row.bottomRight()))
    name = OUTCOME_NAMES[band.outcome]
    draw_text(painter, row.adjusted(10, 0, -105, 0), name, size, INK, "bold", LEFT)
    rolls = f"{ALL_ROLLS[band.first]} – {ALL_ROLLS[band.last]}"
    draw_text(painter, row.adjusted(56, 0, -36, 0), rolls, size, INK, "bold")
    draw_text(painter, row, percent(band.rolls / ROLLS, 1), size, INK, align=RIGHT)
