"""The whole game on one page."""

from itertools import zip_longest
from typing import Final

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from engine.core.teams import Side
from engine.scoring.box_score import Table, leaderboard_tables
from engine.scoring.notes import BoxNote
from engine.scoring.scorecard import Scorecard
from ui.art.emblems import paint_badge
from ui.art.inks import pen
from ui.art.lettering import LEFT, RIGHT, draw_text
from ui.print.pages import Paper
from ui.print.rows import Row, beside, column_width, height_of, together
from ui.print.ruling import INK, SOFT, cells
from ui.print.sheets.grids import HEADER
from ui.print.sheets.inning_grid import InningGrid
from ui.print.sheets.key import count_words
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
from ui.print.table_document import table_rows

_SCALES: Final = (1, 0.93, 0.86, 0.8, 0.74, 0.68, 0.62)  # any smaller could not be read
_MOST_TURNS: Final = 400  # more could never fit, and are not worth trying
_MASTHEAD: Final = 62.0
_SQUARES: Final = (24.0, 48.0)  # the lowest and the tallest, in a batting order
_NAMED_SQUARES: Final = (42.0, 60.0)  # and with the batter's name in each


def one_page(card: Scorecard, paper: Paper, rolls: bool) -> Sheet:
    """As large as fits. A game too long for the smallest size runs on, at a middling one."""
    if sum(len(half.boxes) for half in card.book.halves) <= _MOST_TURNS:
        for scale in _SCALES:
            if (sheet := _WholeGame(card, paper, rolls, scale)).page_count == 1:
                return sheet
    return _WholeGame(card, paper, rolls, 0.8)


class _WholeGame(Sheet):
    """Both sides' grids, one above the other or inning against inning, and then the totals."""

    def __init__(self, card: Scorecard, paper: Paper, rolls: bool, scale: float) -> None:
        super().__init__(card, paper, scale)
        self._squares = SquarePainter(card.notation, rolls)
        masthead = [
            Row(_MASTHEAD, self._draw_masthead),
            details_row(card.details(*Side), self.width),
        ]
        key = [BoxNote(letters, [meaning]) for letters, meaning in card.key()]
        ordered = all(card.book.lineups)
        if card.notation.pitches:
            key.append(BoxNote("2-1", [f"balls and strikes. {count_words(card.notation)}"]))
        self.begin(together(masthead), together(note_rows(key, self.width, 6.5, colon="")))
        above, below = line_score_rows(card), self._totals()
        room = self.room - height_of([*above, *below])
        self.stack([*above, *(self._orders(room) if ordered else self._innings(room)), *below])

    def _height(self, fitting: float, limits: tuple[float, float]) -> float:
        return min(max(fitting, limits[0] + self._squares.rolls_height), limits[1])

    def _orders(self, room: float) -> list[Row]:
        grids = [OrderGrid.filled(self.card, side, self._squares, brief=True) for side in Side]

        def rows(height: float) -> list[Row]:
            return [
                row
                for grid in grids
                for part in grid.parts(self.width, height)
                for row in (*part, SPACE)
            ]

        fixed = height_of(rows(0))
        return rows(self._height((room - fixed) / (height_of(rows(1)) - fixed), _SQUARES))

    def _innings(self, room: float) -> list[Row]:
        width = column_width(self.width)
        grids = [
            InningGrid.filled(self.card, side, self._squares, width, brief=True) for side in Side
        ]
        depths = list(map(max, zip_longest(*(grid.depths for grid in grids), fillvalue=1)))
        fitting = (room - HEADER - SPACE.height) / sum(depths)
        height = self._height(fitting, _NAMED_SQUARES)
        return [*beside(*(grid.rows(height, depths) for grid in grids)), SPACE]

    def _totals(self) -> list[Row]:
        card, book, half = self.card, self.card.book, column_width(self.width)
        if not any(each.boxes for each in book.halves):
            return []
        if card.leaderboard:
            points, sides = leaderboard_tables(card.leaderboard, card.setup.team_names)
            batting, pitching = card.everyones_totals()
            columns = [
                self._column([points, batting], []),
                self._column([sides, pitching], card.proved_notes(*Side)),
            ]
        else:
            columns = [self._column(self._tables(side), card.proved_notes(side)) for side in Side]
        return [
            *beside(*([column] for column in columns)),
            Row(2),
            *note_rows(card.game_notes(), 2 * half, 7.5),
        ]

    def _tables(self, side: Side) -> list[Table]:
        tables = self.card.peoples_batting(side), self.card.pitching(side)
        return [table for table in tables if table and table.rows]

    def _column(self, tables: list[Table], notes: list[BoxNote]) -> Row:
        width = column_width(self.width)
        rows = [row for table in tables for row in (*table_rows(table, width, 7), Row(3))]
        return together([*rows, *note_rows(notes, width, 7.5)])

    def _draw_masthead(self, painter: QPainter, area: QRectF) -> None:
        card, middle = self.card, 130
        each = (self.width - middle) / 2
        away, centre, home = cells(area.adjusted(0, 0, 0, -8), [each, middle, each])
        painter.setPen(pen(INK, 1.4))
        painter.drawLine(QLineF(area.left(), away.bottom() + 2, area.right(), away.bottom() + 2))
        over = QRectF(area.left(), area.top(), area.width(), 10)
        draw_text(painter, over, card.title.upper(), 7.5, SOFT, "bold")
        if card.leaderboard:
            draw_text(painter, area.adjusted(0, 10, 0, -10), ending(card), 28, INK, "title")
            return
        score = "{} – {}".format(*(team.runs for team in card.book.teams))
        draw_text(painter, centre.adjusted(0, 8, 0, -12), score, 30, INK, "title")
        under = QRectF(area.left() + 60, centre.bottom() - 12, area.width() - 120, 12)
        draw_text(painter, under, ending(card), 9, INK, "bold", least=0.8)
        for side, cell in zip(Side, (away, home), strict=True):
            badge = QRectF(cell.right() - 50 if side else cell.left(), cell.top(), 50, 50)
            paint_badge(painter, badge, dressed(card, side))
            name = cell.adjusted(0 if side else 56, 10, -56 if side else 0, -12)
            draw_fitted(
                painter, name, card.book.teams[side].name, 18, "title", RIGHT if side else LEFT
            )
