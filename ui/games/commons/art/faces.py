"""A batter's or pitcher's card, as it lies beside the diamond."""

from collections.abc import Collection
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.games.commons.cards import BatterCard, Card, Column, PitcherCard, Threshold
from engine.games.commons.charts import Outcome
from ui.art.inks import (
    CREAM,
    FADED,
    GOLD,
    GREEN,
    INK,
    SAND,
    canvas,
    ink_on,
    mix,
    paint_rounded,
    paint_with,
    star,
)
from ui.art.lettering import LEFT, draw_text
from ui.games.commons.art.odds import OUTCOME_COLOURS

_HEIGHT: Final = 130.0
_NARROWEST: Final = 280.0
NO_THRESHOLD: Final = "–"


class Cell(NamedTuple):
    """One threshold, as a card or a label shows it."""

    outcome: Outcome
    mark: str
    threshold: Threshold
    reading: str  # how a roll is compared with it
    vs_left: bool | None = None  # the pitcher's column that it belongs to

    @property
    def heading(self) -> str:
        return self.mark + {None: "", True: " v L", False: " v R"}[self.vs_left]


def cells_of(card: BatterCard | PitcherCard) -> list[Cell]:
    if isinstance(card, PitcherCard):
        walk = Cell("walk", "BB", card.walk, "below")
        return [walk, *_column(card.vs_left, True), *_column(card.vs_right, False)]
    single, double, triple, homer = card.hits
    return [
        Cell("single", "1B", single, "from"),
        Cell("double", "2B", double, "from"),
        Cell("triple", "3B", triple, "from"),
        Cell("home-run", "HR", homer, "from"),
        Cell("safe", "STEAL", card.steal, "from"),
    ]


def _column(column: Column, vs_left: bool) -> list[Cell]:
    """A worked-out card has one of the two, but a typed one may have both or neither."""
    hit = Cell("single", "HIT", column.hit, "above", vs_left)
    out = Cell("out", "OUT", column.out, "above", vs_left)
    return [cell for cell in (hit, out) if cell.threshold] or [out]


def hand_of(card: BatterCard | PitcherCard) -> str:
    if isinstance(card, PitcherCard):
        return "Throws left" if card.throws == "L" else "Throws right"
    return {"L": "Bats left", "R": "Bats right", "B": "Bats both"}[card.bats]


def is_traded(card: Card) -> bool:
    return isinstance(card, BatterCard) and card.traded


def paint_rank(painter: QPainter, rect: QRectF, rank: int) -> None:
    with canvas(painter, rect, 44, 44):
        paint_with(painter, GOLD, INK, 1)
        painter.drawPolygon(star(22, 22, 21.5, 18.5, 16))
        paint_with(painter, CREAM, INK, 0.7)
        painter.drawEllipse(QPointF(22, 22), 15.5, 15.5)
        draw_text(painter, QRectF(10, 9.5, 24, 8), "RANK", 6.5, INK, "bold")
        draw_text(painter, QRectF(9, 14, 26, 22), str(rank), 19, INK, "title")


def paint_card(
    painter: QPainter,
    rect: QRectF,
    card: BatterCard | PitcherCard,
    colour: str = GREEN,
    vs_left: bool | None = None,
    lit: Collection[Outcome] | None = None,
) -> None:
    """A landscape card, best at about 330 by 130 pixels, headed in the team's `colour`.

    `vs_left` names the pitcher's column in use, and dims the other. If `lit` is given, only
    those outcomes stay bright; a batter's steal line is the outcome "safe".
    """
    width = max(rect.width() * _HEIGHT / rect.height(), _NARROWEST)
    with canvas(painter, rect, width, _HEIGHT):
        paint_rounded(painter, QRectF(1, 1, width - 2, _HEIGHT - 2), 9, CREAM, INK, 1.2)
        paint_heading(painter, QRectF(6, 6, width - 12, 54), card, colour)
        cells = cells_of(card)
        pitch = (width - 8) / len(cells)
        for place, cell in enumerate(cells):
            in_use = vs_left is None or cell.vs_left in (None, vs_left)
            bright = in_use and (lit is None or cell.outcome in lit)
            box = QRectF(6 + place * pitch, 65, pitch - 4, 58)
            _cell(painter, box, cell, bright, ringed=bright and lit is not None)


def paint_heading(
    painter: QPainter, band: QRectF, card: BatterCard | PitcherCard, colour: str
) -> None:
    paint_rounded(painter, band, 5, colour)
    lettering = ink_on(colour)
    name = QRectF(band.left() + 9, band.top() + 3, band.width() - 66, 29)
    draw_text(painter, name, card.name, 22, lettering, "title", LEFT, least=0.45)
    line = QRectF(name.left(), name.bottom(), name.width(), 17)
    if is_traded(card):
        tag = QRectF(line.right() - 54, line.top() + 1, 54, 15)
        paint_rounded(painter, tag, 7.5, CREAM)
        draw_text(painter, tag, "TRADED", 10, INK, "bold")
        line.setRight(tag.left() - 4)
    club = f"{card.season or ''} {card.team}".strip()
    facts = " · ".join(filter(None, (hand_of(card), club)))
    draw_text(painter, line, facts, 13, lettering, "plain", LEFT, least=0.68)
    paint_rank(painter, QRectF(band.right() - 51, band.top() + 3, 48, 48), card.rank)


def _cell(painter: QPainter, box: QRectF, cell: Cell, bright: bool, ringed: bool) -> None:
    fade = 0 if bright else 0.6
    tab = mix(OUTCOME_COLOURS[cell.outcome], CREAM, 0 if bright else 0.78)
    ink = mix(INK, CREAM, fade)
    paint_with(painter, mix("white", GOLD, 0.25) if ringed else mix("white", CREAM, fade))
    painter.drawRoundedRect(box, 4, 4)
    top = QRectF(box.left(), box.top(), box.width(), 19)
    paint_rounded(painter, top, 4, tab)
    painter.drawRect(top.adjusted(0, 8, 0, 0))
    edge = INK if ringed else mix(SAND, FADED, 0.4 if bright else 0)
    paint_rounded(painter, box, 4, None, edge, 2 if ringed else 1)
    heading = cell.heading
    if cell.vs_left is not None and box.width() > 85:
        heading = f"{cell.mark} v {'lefty' if cell.vs_left else 'righty'}"
    draw_text(
        painter, top.adjusted(2, 0, -2, 0), heading, 13, ink_on(tab) if bright else ink, "bold"
    )
    if cell.threshold:
        reading = QRectF(box.left(), top.bottom() + 1, box.width(), 13)
        draw_text(painter, reading, cell.reading, 10.5, mix(FADED, CREAM, fade))
    digits = QRectF(box.left() + 3, top.bottom() + 12, box.width() - 6, 25)
    draw_text(painter, digits, cell.threshold or NO_THRESHOLD, 20, ink, "title")
