"""A batter's or pitcher's card as it stands over the park, upright and large."""

from typing import Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.core.names import isolated
from engine.games.commons.cards import BatterCard, PitcherCard
from engine.games.commons.charts import Outcome
from ui.art.inks import CREAM, INK, ink_on, mix, paint_rounded, placed
from ui.art.lettering import LEFT, RIGHT, draw_paragraph, draw_text, text_width
from ui.art.pictograms import PICTOGRAMS, Pictogram
from ui.art.stamps import stamp
from ui.games.commons.art.faces import NO_THRESHOLD, Cell, cells_of, hand_of, is_traded, paint_rank
from ui.games.commons.art.gods import paint_sunburst
from ui.games.commons.art.odds import OUTCOME_NAMES
from ui.table.overlays.overlay import EDGE, SUNNY, Overlay, paint_icon, paint_slab

_WIDTH, _HEAD, _ROW, _FOOT = 272, 75, 28, 15
_PICTURES: Final = {"walk": Pictogram.BALL, "safe": Pictogram.STEAL}


class BigCard(Overlay):
    """A name and a rank, over a row for each threshold. What a roll can still come to is lit."""

    def __init__(self, name: str) -> None:
        super().__init__(_WIDTH, _HEAD + _FOOT)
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
        """`vs_left` names the pitcher's column in use, and the other is left out."""
        self.card, self._colour, self._vs_left, self.lit = card, colour, vs_left, lit
        self.setAccessibleDescription(f"{isolated(card.name)}, rank {card.rank}" if card else "")
        if card:  # it keeps its place while there is none
            self.measure(_WIDTH, _HEAD + _ROW * len(self._cells(card)) + _FOOT)
        self.redraw((card, colour, vs_left, lit))

    def _cells(self, card: BatterCard | PitcherCard) -> list[Cell]:
        in_use = None, bool(self._vs_left)
        return [cell for cell in cells_of(card) if cell.vs_left in in_use]

    def draw(self, painter: QPainter) -> None:
        if not self.card:
            return
        stamp(painter, self.box, _paint_stock, self._colour, self.box.height())
        _paint_name(painter, self.card, self._colour)
        for place, cell in enumerate(self._cells(self.card)):
            bright = self.lit is None or cell.outcome in self.lit
            with placed(painter, QPointF(10, _HEAD + place * _ROW)):
                row = QRectF(0, 0, _WIDTH - 20, _ROW)
                stamp(painter, row, _paint_row, cell, bright, bright and self.lit is not None)


def _paint_stock(painter: QPainter, colour: str, height: float) -> None:
    paint_slab(painter, QRectF(2, 2, _WIDTH - 4, height - 12), 14)
    panel = QRectF(10, 10, _WIDTH - 20, _HEAD - 13)
    paint_sunburst(painter, panel, colour, CREAM)
    paint_rounded(painter, panel.adjusted(0, 41, 0, 0), 0, mix(colour, EDGE, 0.55))
    paint_rounded(painter, panel, 4, None, EDGE, 2.2)


def _paint_name(painter: QPainter, card: BatterCard | PitcherCard, colour: str) -> None:
    name = QRectF(17, 11, _WIDTH - 82, 39)
    if text_width(card.name, 18, "title") <= name.width():
        draw_text(painter, name, card.name, 25, ink_on(colour), "title", LEFT)
    else:
        draw_paragraph(painter, name, card.name, 16, ink_on(colour), "title", LEFT)
    facts = [hand_of(card), f"{card.season or ''} {card.team}".strip()]
    line = " · ".join(filter(None, [*facts, "traded"] if is_traded(card) else facts))
    draw_text(painter, QRectF(17, 51, _WIDTH - 32, 20), line, 14, CREAM, "bold", LEFT, 0.75)
    paint_rank(painter, QRectF(_WIDTH - 62, 3, 52, 52), card.rank)


def _paint_row(painter: QPainter, cell: Cell, bright: bool, lit: bool) -> None:
    box = QRectF(1, 1.5, _WIDTH - 22, _ROW - 3)
    edge = EDGE if lit else mix(CREAM, EDGE, 0.25)
    paint_rounded(painter, box, 8, SUNNY if lit else "white" if bright else CREAM, edge, 1.5)
    painter.setOpacity(1 if bright else 0.35)
    picture = _PICTURES.get(cell.outcome) or PICTOGRAMS[cell.outcome]
    paint_icon(painter, QRectF(6, 2, 24, 24), picture)
    name = "Steal" if cell.outcome == "safe" else OUTCOME_NAMES[cell.outcome]
    against = {None: "", True: " v lefty", False: " v righty"}[cell.vs_left]
    draw_text(painter, box.adjusted(37, 0, -96, 0), name + against, 19, INK, "bold", LEFT)
    mark = {"from": "{}+", "above": "> {}", "below": "< {}"}[cell.reading]
    threshold = mark.format(cell.threshold) if cell.threshold else NO_THRESHOLD
    draw_text(painter, box.adjusted(0, -1, -7, 0), threshold, 22, INK, "title", RIGHT)
