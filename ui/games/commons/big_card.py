"""A batter's or pitcher's card as it stands over the park."""

from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.core.names import isolated
from engine.games.commons.cards import BatterCard, PitcherCard
from engine.games.commons.charts import Outcome
from ui.art.pictograms import PICTOGRAMS, Pictogram
from ui.games.commons.art.faces import NO_THRESHOLD, Cell, cells_of, hand_of, is_traded, paint_rank
from ui.games.commons.art.odds import OUTCOME_NAMES
from ui.table.overlays.standing_card import Heading, ResultRow, StandingCard

_PICTURES: Final = {"walk": Pictogram.BALL, "safe": Pictogram.STEAL}
_MARKS: Final = {"from": "{}+", "above": "> {}", "below": "< {}"}
_AGAINST: Final = {None: "", True: " v lefty", False: " v righty"}


class BigCard(StandingCard):
    """A name and a rank, over a row for each threshold. What a roll can still come to is lit."""

    def __init__(self, name: str, width: int) -> None:
        super().__init__(name, width)
        self.card: BatterCard | PitcherCard | None = None
        self.lit: tuple[Outcome, ...] | None = None

    def show_card(
        self,
        card: BatterCard | PitcherCard | None,
        colour: str,
        vs_left: bool | None,
        lit: tuple[Outcome, ...] | None,
    ) -> None:
        """`vs_left` names the pitcher's column in use, and the other is left out."""
        if card != self.card:  # two cards may differ only in rank
            self.redraw()
        self.card, self.lit = card, lit
        self.setAccessibleDescription(f"{isolated(card.name)}, rank {card.rank}" if card else "")
        if card is None:
            self.show_rows(None)
            return
        club = f"{card.season or ''} {card.team}".strip()
        facts = filter(None, (hand_of(card), club, "traded" if is_traded(card) else ""))
        cells = [cell for cell in cells_of(card) if cell.vs_left in (None, bool(vs_left))]
        self.show_rows(Heading(card.name, " · ".join(facts), colour), [*map(self._row, cells)])

    def draw_badge(self, painter: QPainter, box: QRectF) -> None:
        if self.card:
            paint_rank(painter, box, self.card.rank)

    def _row(self, cell: Cell) -> ResultRow:
        name = "Steal" if cell.outcome == "safe" else OUTCOME_NAMES[cell.outcome]
        lit = self.lit is not None and cell.outcome in self.lit
        return ResultRow(
            _PICTURES.get(cell.outcome) or PICTOGRAMS[cell.outcome],
            name + _AGAINST[cell.vs_left],
            _MARKS[cell.reading].format(cell.threshold) if cell.threshold else NO_THRESHOLD,
            lit,
            dimmed=self.lit is not None and not lit,
        )
