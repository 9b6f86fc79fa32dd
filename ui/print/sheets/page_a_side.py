"""The usual score sheet: a page for each side's batting, with the pitchers that it faced."""

from functools import partial
from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.core.teams import Side
from engine.scoring.box_score import Table, leaderboard_tables
from engine.scoring.scorecard import Scorecard
from ui.art.emblems import paint_badge
from ui.art.lettering import LEFT, RIGHT, draw_text
from ui.print.pages import Paper
from ui.print.rows import GAP, Row, beside, column_width, height_of, together
from ui.print.ruling import INK, SOFT, cells
from ui.print.sheets.grids import HALVES, ROLES
from ui.print.sheets.inning_grid import InningGrid
from ui.print.sheets.key import key_row
from ui.print.sheets.order_grid import OrderGrid
from ui.print.sheets.parts import (
    SPACE,
    Sheet,
    details_row,
    draw_fitted,
    dressed,
    ending,
    line_score_rows,
    note_rows,
)
from ui.print.sheets.square import SquarePainter
from ui.print.table_document import heading, table_rows

_BANNER: Final = 42.0
_TABLE_TEXT: Final = 7.5
_SQUARES: Final = (35.0, 56.0)  # the lowest and the tallest, in a batting order
_NAMED_SQUARES: Final = (41.0, 66.0)  # and with the batter's name in each


class PageASide(Sheet):
    """Each side's totals and notes stand under its grid, or on a third page if they do not fit."""

    def __init__(self, card: Scorecard, paper: Paper = Paper.LETTER, rolls: bool = False) -> None:
        super().__init__(card, paper)
        self._squares = SquarePainter(card.notation, rolls)
        self._key = key_row(card.key(), card.notation)
        self._banners = [self._banner(side) for side in Side]
        self._grids = [self._grid(side) for side in Side]
        apart = not card.has_sides or card.notation.has_deck
        totals = [[] if apart else self._totals(side) for side in Side]
        apart = apart or not all(map(self._fits, Side, totals))
        for side in Side:
            self._add_side(side, [] if apart else totals[side])
        if apart and any(half.boxes for half in card.book.halves):
            self._add_box_score()

    def _banner(self, side: Side) -> Row:
        details = details_row(self.card.details(side), self.width)
        return together([Row(_BANNER, partial(self._draw_banner, side)), details])

    def _grid(self, side: Side) -> OrderGrid | InningGrid:
        if self.card.book.lineups[side]:
            return OrderGrid.filled(self.card, side, self._squares)
        return InningGrid.filled(self.card, side, self._squares, self.width)

    def _limits(self, side: Side) -> tuple[float, float]:
        lowest, tallest = _SQUARES if self.card.book.lineups[side] else _NAMED_SQUARES
        return lowest + self._squares.rolls_height, tallest

    def _square_height(self, side: Side, totals: list[Row]) -> float:
        above = [self._banners[side], *line_score_rows(self.card)[:4]]
        room = self.area.height() - height_of([*above, *totals, self._key]) - GAP
        return self._grids[side].square_height(room)

    def _fits(self, side: Side, totals: list[Row]) -> bool:
        return not totals or self._square_height(side, totals) >= self._limits(side)[0]

    def _totals(self, side: Side) -> list[Row]:
        card, pitching = self.card, self.card.pitching(side.other)
        if not pitching.rows:
            return []
        batting = card.peoples_batting(side) if card.book.lineups[side] else card.batting(side)
        tables = [batting, pitching] if batting else [pitching]
        notes = note_rows([*card.game_notes(), *card.proved_notes(side)], self.width)
        return [SPACE, *self._tables(tables), Row(3), *notes]

    def _tables(self, tables: list[Table], size: float = _TABLE_TEXT) -> list[Row]:
        width = column_width(self.width, len(tables))
        return beside(*(table_rows(table, width, size) for table in tables))

    def _add_side(self, side: Side, totals: list[Row]) -> None:
        self.begin(self._banners[side], self._key)
        grid, (lowest, tallest) = self._grids[side], self._limits(side)
        height, rows = self._square_height(side, totals), line_score_rows(self.card, side)
        if isinstance(grid, InningGrid):
            height = min(height, tallest) if height >= lowest else tallest - 8
            self.stack([*rows, *grid.rows(height), *totals])
            return
        *earlier, last = grid.parts(self.width, min(max(height, lowest), tallest))
        for part in earlier:
            self.stack([*rows, *part])
            self.turn_page()
            rows = []
        self.stack([*rows, *last, *totals])

    def _add_box_score(self) -> None:
        card, half = self.card, column_width(self.width)
        self.begin(heading(f"{card.title}: totals" if card.title else "Totals"))
        if card.leaderboard:
            pairs = [
                leaderboard_tables(card.leaderboard, card.setup.team_names),
                card.everyones_totals(),
            ]
            notes = note_rows(card.proved_notes(*Side), self.width)
        else:
            pairs = [[make(side) for side in Side] for make in (card.batting, card.pitching)]
            notes = beside(*(note_rows(card.proved_notes(side), half) for side in Side))
        notes = [*notes, Row(3), *note_rows(card.game_notes(), self.width)]
        above = [details_row(card.details(*Side), self.width), *line_score_rows(card)]
        lines = sum(max(len(table.rows) for table in pair) + 2 for pair in pairs)
        largest = (self.room - height_of([*above, *notes])) / lines / 1.55
        if card.notation.has_deck:  # any larger, and a name with its season would wrap
            largest = min(largest, 8)
        for size in [size for size in (9.5, 8, 7.5, 7, 6.5) if size <= largest] + [6]:
            tables = [row for pair in pairs for row in (*self._tables(pair, size), SPACE)]
            rows = [*above, *tables, *notes]
            if height_of(rows) <= self.room:
                break
        self.stack(rows)

    def _draw_banner(self, side: Side, painter: QPainter, area: QRectF) -> None:
        card = self.card
        left, _, right = cells(area, [self.width * 0.56, GAP, self.width * 0.44 - GAP])
        role, name = ROLES[side], card.book.teams[side].name
        if card.leaderboard:
            role, name = "SIDES CHANGE EACH INNING", HALVES[side]
        elif card.team(side).emblem:
            paint_badge(painter, QRectF(left.left(), left.top(), 36, 36), dressed(card, side))
            left.adjust(42, 0, 0, 0)
        draw_text(painter, left.adjusted(0, 0, 0, -32), role, 7, SOFT, "bold", LEFT)
        draw_text(painter, left.adjusted(0, 9, 0, -5), name, 22, INK, "title", LEFT, least=0.5)
        title = right.adjusted(0, 0, 0, -32)
        draw_text(painter, title, card.title, 8.5, SOFT, align=RIGHT, least=0.8)
        draw_fitted(painter, right.adjusted(0, 11, 0, -2), ending(card), 12, "title", RIGHT)
