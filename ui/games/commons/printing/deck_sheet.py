"""Every card's thresholds and chances. A legal deck fills one page."""

from math import ceil
from typing import Final

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from engine.games.commons.cards import BatterCard, PitcherCard
from engine.games.commons.charts import Outcome, fences_chart, pitch_chart, steal_chart, swing_chart
from engine.games.commons.collection.editable_deck import EditableDeck
from engine.games.commons.deck import BATTERS, PITCHERS
from engine.scoring.lines import percent
from ui.art.inks import CREAM, FADED, GREEN, INK, NAVY, canvas, paint_rounded, paint_with
from ui.art.lettering import CENTRE, LEFT, RIGHT, Face, draw_text
from ui.games.commons.art.faces import NO_THRESHOLD, cells_of, is_traded
from ui.games.commons.art.odds import OUTCOME_COLOURS, OUTCOME_NAMES, paint_bar
from ui.games.commons.printing.captions import (
    PrintedCard,
    cards_to_print,
    deck_title,
    dotted,
)
from ui.print.pages import Paper, page_area

_MARGIN: Final = 30.0
_WIDTH: Final = 550.0
_ROW: Final = 10.6
_LINES_PER_PAGE: Final = BATTERS + PITCHERS + 2

# Each column's heading and width.
_WHO: Final = (("", 15), ("", 105), ("Card", 24), ("Hand", 22), ("Rank", 22))
_BATTING: Final = (
    *((heading, 46) for heading in ("1B", "2B", "3B", "HR", "Steal")),
    ("Fences", 30),
    ("Swing, 1111 to 6666", 102),
)
_PITCHING: Final = (
    ("BB", 46),
    ("Against left", 92),
    ("Against right", 92),
    ("Pitch to left", 66),
    ("Pitch to right", 66),
)
_KEY: Final[tuple[Outcome, ...]] = (
    "out",
    "single",
    "double",
    "triple",
    "home-run",
    "walk",
    "pitch",
)
_FOOTNOTE: Final = (
    "Each threshold is followed by the chance of just that result. "
    "Fences is the chance of a home run when swinging for them. † Traded: may be pinch-hit for."
)

# A card and its place in the order, or a heading: True for batters, False for pitchers.
_Line = tuple[int, PrintedCard] | bool


class DeckSheet:
    """A deck's probability sheet."""

    def __init__(self, deck: EditableDeck, paper: Paper = Paper.LETTER) -> None:
        cards, split = cards_to_print(deck), len(deck.batters)
        self._deck = deck
        self._lines: list[_Line] = []
        for batting, group in ((True, cards[:split]), (False, cards[split:])):
            if group:
                self._lines += [batting, *enumerate(group, 1)]
        self.title = f"{deck_title(deck)}: probability sheet"
        self.layout = paper.layout()
        self.page_count = ceil(len(self._lines) / _LINES_PER_PAGE)

    def paint(self, painter: QPainter, page: int) -> None:
        with canvas(painter, page_area(self, _MARGIN), _WIDTH, 730):
            self._masthead(painter)
            y = 34.0
            for line in self._lines[page * _LINES_PER_PAGE :][:_LINES_PER_PAGE]:
                if isinstance(line, bool):
                    _heading_row(painter, QRectF(0, y + 4, _WIDTH, _ROW + 2), line)
                    y += _ROW + 6.5
                else:
                    _card_row(painter, QRectF(0, y, _WIDTH, _ROW), *line)
                    y += _ROW
            _key(painter, y + 6)

    def _masthead(self, painter: QPainter) -> None:
        deck, name = self._deck.deck, deck_title(self._deck)
        draw_text(painter, QRectF(0, 0, 340, 32), name, 22, GREEN, "title", LEFT)
        kind = "Commons Baseball probability sheet"
        draw_text(painter, QRectF(350, 4, 200, 13), kind, 10, INK, "bold", RIGHT)
        totals = dotted(
            f"Batters {len(deck.batters)}",
            f"Pitchers {len(deck.pitchers)}",
            f"Ranks {deck.rank_total} of {self._deck.limits.cap}",
        )
        draw_text(painter, QRectF(350, 17, 200, 12), totals, 8.5, INK, align=RIGHT)


def _columns(batting: bool) -> tuple[tuple[str, int], ...]:
    return *_WHO, *(_BATTING if batting else _PITCHING)


def _boxes(row: QRectF, batting: bool) -> list[QRectF]:
    boxes, x = [], row.left()
    for _, width in _columns(batting):
        boxes.append(QRectF(x + 1, row.top(), width - 2, row.height()))
        x += width
    return boxes


def _heading_row(painter: QPainter, row: QRectF, batting: bool) -> None:
    title = "Batters" if batting else "Pitchers"
    paint_rounded(painter, row, 2, GREEN if batting else NAVY)
    boxes = _boxes(row, batting)
    draw_text(painter, boxes[1].translated(2, 0), title, 8.5, CREAM, "title", LEFT)
    for (heading, _), box in zip(_columns(batting), boxes, strict=True):
        draw_text(painter, box, heading, 7.5, CREAM, "bold")


def _card_row(painter: QPainter, row: QRectF, place: int, printed: PrintedCard) -> None:
    card = printed.card
    if place % 2 == 0:
        painter.fillRect(row, CREAM)
    number, name, year, hand, rank, *figures = _boxes(row, isinstance(card, BatterCard))
    _text(painter, number, str(place), "plain", RIGHT)
    _text(painter, name.adjusted(2, 0, -6, 0), card.name, "bold", LEFT)
    _text(painter, name, "†" if is_traded(card) else "", "bold", RIGHT)
    _text(painter, year, printed.year)
    _text(painter, hand, card.bats if isinstance(card, BatterCard) else card.throws)
    _text(painter, rank, str(card.rank), "bold")
    if isinstance(card, BatterCard):
        _batting(painter, figures, card)
    else:
        _pitching(painter, figures, card)


def _batting(painter: QPainter, boxes: list[QRectF], card: BatterCard) -> None:
    *thresholds, fences, bar = boxes
    chances = steal_chart(card).chances() | swing_chart(card).chances()
    for box, cell in zip(thresholds, cells_of(card), strict=True):
        _threshold(painter, box, cell.threshold, chances.get(cell.outcome, 0))
    _text(painter, fences, percent(fences_chart(card).chances().get("home-run", 0), 1))
    paint_bar(painter, bar.adjusted(1, 1.2, 0, -1.2), swing_chart(card), named=False)


def _pitching(painter: QPainter, boxes: list[QRectF], card: PitcherCard) -> None:
    _threshold(painter, boxes[0], card.walk, pitch_chart(card, True).chances().get("walk", 0))
    for vs_left, box, bar in ((True, boxes[1], boxes[3]), (False, boxes[2], boxes[4])):
        chart = pitch_chart(card, vs_left)
        readings = [
            f"{cell.mark} {cell.threshold}  {percent(chart.chances().get(cell.outcome, 0), 1)}"
            for cell in cells_of(card)
            if cell.vs_left is vs_left and cell.threshold
        ]
        _text(painter, box, ", ".join(readings) or NO_THRESHOLD, "bold")
        paint_bar(painter, bar.adjusted(1, 1.2, 0, -1.2), chart, named=False)


def _threshold(painter: QPainter, box: QRectF, threshold: str | None, chance: float) -> None:
    _text(painter, box.adjusted(2, 0, -23, 0), threshold or NO_THRESHOLD, "bold")
    if threshold:
        draw_text(painter, box.adjusted(22, 0, -2, 0), percent(chance, 1), 6.5, FADED, align=RIGHT)


def _text(
    painter: QPainter,
    box: QRectF,
    text: str,
    face: Face = "plain",
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    draw_text(painter, box, text, 7.5, INK, face, align)


def _key(painter: QPainter, y: float) -> None:
    for place, outcome in enumerate(_KEY):
        x = 90 + place * 56
        paint_with(painter, OUTCOME_COLOURS[outcome], INK, 0.4)
        painter.drawRect(QRectF(x, y + 2, 6, 6))
        _text(painter, QRectF(x + 9, y, 45, 10), OUTCOME_NAMES[outcome], "plain", LEFT)
    draw_text(painter, QRectF(0, y + 11, _WIDTH, 10), _FOOTNOTE, 7, FADED)
