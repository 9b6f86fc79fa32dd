"""A batter's or pitcher's card as it stands over the park, upright and large."""

from typing import Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.core.names import isolated
from engine.games.commons.cards import BatterCard, PitcherCard
from engine.games.commons.charts import Outcome
from ui.art.inks import CREAM, FADED, INK, ink_on, mix, paint_rounded, placed
from ui.art.lettering import CENTRE, LEFT, RIGHT, draw_paragraph, draw_text, text_width
from ui.art.pictograms import PICTOGRAMS, Pictogram
from ui.art.stamps import stamp
from ui.games.commons.art.faces import NO_THRESHOLD, Cell, cells_of, hand_of, is_traded, paint_rank
from ui.games.commons.art.gods import paint_sunburst
from ui.games.commons.art.odds import OUTCOME_NAMES
from ui.table.overlays.overlay import EDGE, SUNNY, Overlay, paint_icon, paint_slab

_WIDTH, _HEIGHT = 226, 298
_ROWS: Final = QRectF(11, 119, _WIDTH - 22, 163)
_PICTURES: Final = {"walk": Pictogram.BALL, "safe": Pictogram.STEAL}


class BigCard(Overlay):
    """A name and a rank, over a row for each threshold. What a roll can still come to is lit."""

    def __init__(self, name: str) -> None:
        super().__init__(_WIDTH, _HEIGHT)
        self.card: BatterCard | PitcherCard | None = None
        self.lit: tuple[Outcome, ...] | None = None
        self._colour = INK
        self._vs_left: bool | None = None
        self.setAccessibleName(name)

    def show_card(
        self,
        card: BatterCard | PitcherCard | None,
        colour: str,
        vs_left: bool | None,
        lit: tuple[Outcome, ...] | None,
    ) -> None:
        """`vs_left` names the pitcher's column in use, and the other is dimmed."""
        self.card, self._colour, self._vs_left, self.lit = card, colour, vs_left, lit
        self.setAccessibleDescription(f"{isolated(card.name)}, rank {card.rank}" if card else "")
        self.redraw((card, colour, vs_left, lit))

    def draw(self, painter: QPainter) -> None:
        if not self.card:
            return
        stamp(painter, self.box, _paint_stock, self._colour)
        _paint_name(painter, self.card, self._colour)
        cells = cells_of(self.card)
        height = _ROWS.height() / len(cells)
        for place, cell in enumerate(cells):
            in_use = self._vs_left is None or cell.vs_left in (None, self._vs_left)
            bright = in_use and (self.lit is None or cell.outcome in self.lit)
            with placed(painter, _ROWS.topLeft() + QPointF(0, place * height)):
                row = QRectF(0, 0, _ROWS.width(), height)
                lit = bright and self.lit is not None
                stamp(painter, row, _paint_row, height, cell, bright, lit)


def _paint_stock(painter: QPainter, colour: str) -> None:
    paint_slab(painter, QRectF(2, 2, _WIDTH - 4, _HEIGHT - 12), 14)
    panel = QRectF(11, 11, _WIDTH - 22, 104)
    paint_sunburst(painter, panel, colour, CREAM)
    paint_rounded(painter, QRectF(11, 92, _WIDTH - 22, 23), 0, mix(colour, EDGE, 0.55))
    paint_rounded(painter, panel, 4, None, EDGE, 2.2)


def _paint_name(painter: QPainter, card: BatterCard | PitcherCard, colour: str) -> None:
    ink, name = ink_on(colour), QRectF(19, 13, _WIDTH - 92, 60)
    longest = max(text_width(word, 25, "title") for word in card.name.split() or [""])
    size = 25 * min(name.width() / max(longest + 2, 1), 1)
    draw_paragraph(painter, name, card.name, size, ink, "title", LEFT)
    hand = f"{hand_of(card)} · traded" if is_traded(card) else hand_of(card)
    draw_text(painter, QRectF(19, 71, _WIDTH - 40, 19), hand, 15, ink, "bold", LEFT)
    club = f"{card.season or ''} {card.team}".strip()
    draw_text(painter, QRectF(15, 93, _WIDTH - 30, 20), club, 14, CREAM, "bold", CENTRE, 0.7)
    paint_rank(painter, QRectF(_WIDTH - 73, 17, 58, 58), card.rank)


def _paint_row(painter: QPainter, height: float, cell: Cell, bright: bool, lit: bool) -> None:
    box = QRectF(1, 1.5, _ROWS.width() - 2, height - 3)
    edge = EDGE if lit else mix(CREAM, EDGE, 0.25)
    paint_rounded(painter, box, 8, SUNNY if lit else "white" if bright else CREAM, edge, 1.5)
    painter.setOpacity(1 if bright else 0.35)
    size = min(box.height() - 3, 36)
    picture = _PICTURES.get(cell.outcome) or PICTOGRAMS[cell.outcome]
    paint_icon(painter, QRectF(5, box.center().y() - size / 2, size, size), picture)
    name = "Steal" if cell.outcome == "safe" else OUTCOME_NAMES[cell.outcome]
    words, digits = box.adjusted(size + 9, 0, -86, 0), box.adjusted(0, -1, -6, 0)
    against = {None: "", True: " v lefty", False: " v righty"}[cell.vs_left]
    threshold = cell.threshold or NO_THRESHOLD
    if height < 45:  # a batter's thresholds are all the least that will do
        marked = {"from": "{}+", "above": ">{}", "below": "<{}"}[cell.reading].format(threshold)
        draw_text(painter, words.adjusted(0, 0, 8, 0), name + against, 18, INK, "bold", LEFT)
        draw_text(painter, digits, marked if cell.threshold else threshold, 22, INK, "title", RIGHT)
        return
    draw_text(
        painter, words.adjusted(0, 2, 16, -19 if against else -2), name, 20, INK, "bold", LEFT
    )
    draw_text(painter, words.adjusted(0, 24, 16, -4), against.strip(), 14, FADED, "bold", LEFT)
    if cell.threshold:
        draw_text(painter, digits.adjusted(0, 4, 0, -31), cell.reading, 13, FADED, "bold", RIGHT)
    draw_text(painter, digits.adjusted(0, 16, 0, -2), threshold, 25, INK, "title", RIGHT)
