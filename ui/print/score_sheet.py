"""The score sheet: a page for each side's batting, with the pitchers it faced."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import Any, Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from engine.core.teams import Player, Side
from engine.core.timeline import Timeline
from engine.scoring.box_score import (
    Table,
    batting_table,
    leaderboard_tables,
    line_score,
    pitching_table,
    verdict,
)
from engine.scoring.decisions import decision_letters
from engine.scoring.lines import BattingLine
from engine.scoring.scorebook import Box, Scorebook, TeamBook
from ui.kit.lettering import LEFT, RIGHT, Face, draw_paragraph, draw_text
from ui.print.flow import GAP, INK, SOFT, TINT, Flow, cells, frame, inset, underline
from ui.print.grids import pitching_changes
from ui.print.inning_grid import flow_innings
from ui.print.key import KEY_HEIGHT, draw_key
from ui.print.order_grid import OrderGrid
from ui.print.pages import Paper
from ui.print.table_document import SetTable, flow_tables, heading

_BANNER: Final = 46.0
_SCORE_ROW: Final = 13.0
_INNINGS_ACROSS: Final = 20
_TABLE_TEXT: Final = 8.0
_BLANK_INNINGS: Final = 10
_BLANK_PITCHERS: Final = 5


class ScoreSheet(Flow):
    """A game's scorecard, or with no book a blank one to fill in by hand.

    `appendix` is printed after it. Without `sides`, as when people change sides between innings,
    there is no line score or winner, and each person's figures are added up over both sides.
    The book is read as the pages are painted, so make a new sheet whenever it changes.
    """

    def __init__(
        self,
        book: Scorebook | None,
        paper: Paper = Paper.LETTER,
        title: str = "",
        appendix: Sequence[Table] = (),
        sides: bool = True,
    ) -> None:
        super().__init__(f"Score sheet: {title}" if title else "Score sheet", paper)
        self._blank = book is None
        self._book = book or _blank_book()
        self._caption = title
        self._sides = sides
        self._steps: defaultdict[int, list[tuple[QRectF, int]]] = defaultdict(list)
        for side in Side:
            self._add_side(side)
        self._add_totals(appendix)

    @classmethod
    def of(
        cls, timeline: Timeline[Any], paper: Paper = Paper.LETTER, book: Scorebook | None = None
    ) -> "ScoreSheet":
        """`book` may stop short of the timeline's end, as in a replay."""
        book = book or Scorebook.of(timeline)
        tables = leaderboard_tables(timeline.leaderboard, timeline.setup.team_names)
        return cls(book, paper, timeline.game.title, tables, not tables)

    def step_at(self, page: int, point: QPointF) -> int | None:
        """The index of the step that ended the plate appearance whose box is at this point."""
        return next((step for cell, step in self._steps[page] if cell.contains(point)), None)

    def latest_box(self) -> tuple[int, QRectF] | None:
        """The page and place of the last plate appearance."""
        boxes = [(step, page, cell) for page, on in self._steps.items() for cell, step in on]
        return max(boxes, key=lambda box: box[0])[1:] if boxes else None

    def _add_side(self, side: Side) -> None:
        book = self._book
        team, defence = book.teams[side], book.teams[side.other]
        self.begin((_BANNER, partial(self._draw_banner, side)), (KEY_HEIGHT, draw_key))
        if self._sides:
            self._add_line_score(side)
        changes = pitching_changes(team, list(defence.pitching))
        if not book.lineups[side]:
            flow_innings(self, team, book.innings, changes, self._note_box)
            return
        pitchers = self._pitchers(defence)
        measured = SetTable(pitchers, self.area.width(), _TABLE_TEXT)
        spare = sum(map(measured.height, range(len(measured.lines)))) + GAP
        OrderGrid(team, book.lineups[side], book.innings).flow(self, changes, self._note_box, spare)
        if pitchers.rows:
            self.skip()
            flow_tables(self, [pitchers], _TABLE_TEXT)

    def _note_box(self, cell: QRectF, box: Box) -> None:
        self._steps[self.page_count - 1].append((cell, box.step))

    def _pitchers(self, defence: TeamBook) -> Table:
        header, rows = pitching_table(
            defence, decision_letters(self._book, Side(defence is self._book.teams[1]))
        )
        if self._blank:
            header = ["Pitchers faced", *header[1:]]
            rows = [[""] * len(header)] * _BLANK_PITCHERS
        return Table(header, [[f"P{n}   {name}", *rest] for n, (name, *rest) in enumerate(rows, 1)])

    def _add_line_score(self, side: Side) -> None:
        header, rows = line_score(self._book)
        if self._blank:
            rows = [[name] + [""] * (len(header) - 1) for name in ("Visitors", "Home")]
        lines = [header, *rows]
        starts = range(1, len(header) - 3, _INNINGS_ACROSS)
        # The heading is repeated on later pages, but the line score is not.
        for start in starts:
            last = start == starts[-1]
            part = [
                [line[0], *line[start:-3][:_INNINGS_ACROSS], *(line[-3:] if last else [""] * 3)]
                for line in lines
            ]
            self.place(3 * _SCORE_ROW, partial(_draw_line_score, part, side))
            self.skip()

    def _add_totals(self, appendix: Sequence[Table]) -> None:
        """Players' totals, where the grid has no rows to put them in, and the appendix."""
        book = self._book
        pairs: list[list[Table]] = []
        if book.halves and book.halves[0].boxes:
            if not self._sides:
                pairs = [_everyones_totals(book)]
            elif not all(book.lineups):
                pairs = [list(map(make, book.teams)) for make in (batting_table, self._pitchers)]
        if pairs or appendix:
            self.begin(heading(f"{self._caption}: totals" if self._caption else "Totals"))
        for table in appendix:
            flow_tables(self, [table])
            self.skip(2 * GAP)
        for pair in pairs:
            flow_tables(self, pair, 7.5)
            self.skip()

    def _draw_banner(self, side: Side, painter: QPainter, area: QRectF) -> None:
        width = area.width()
        left, _, right = cells(area, [width * 0.56, GAP, width * 0.44 - GAP])
        over, name = left.adjusted(0, 0, 0, -35), left.adjusted(0, 10, 0, -8)
        role = ("VISITING SIDE · BATS FIRST", "HOME SIDE · BATS SECOND")[side]
        draw_text(
            painter,
            over,
            role if self._sides else "SIDES CHANGE EACH INNING",
            7,
            SOFT,
            "bold",
            LEFT,
        )
        if self._blank:
            underline(painter, name.adjusted(0, 0, 0, -2), INK, 0.7)
            for top, label in ((0, "Date"), (18, "Scorer")):
                line = QRectF(right.left(), right.top() + top, right.width(), 18)
                draw_text(painter, line.adjusted(0, 7, 0, 0), label, 7.5, SOFT, align=LEFT)
                underline(painter, line.adjusted(26, 0, 0, 0))
            return
        team = self._book.teams[side].name if self._sides else ("Top halves", "Bottom halves")[side]
        draw_text(painter, name, team, 22, INK, "title", LEFT, least=0.5)
        draw_text(
            painter, right.adjusted(0, 0, 0, -35), self._caption, 8.5, SOFT, align=RIGHT, least=0.8
        )
        if self._sides or self._book.result is None:
            ending = right.adjusted(0, 13, 0, -4)
            draw_paragraph(painter, ending, verdict(self._book), 12, INK, "title", RIGHT)


def _draw_line_score(lines: list[list[str]], side: Side, painter: QPainter, area: QRectF) -> None:
    count = len(lines[0]) - 1
    width = min(30, (area.width() - 110) / count)
    widths = [area.width() - count * width, *[width] * count]
    for row, line in enumerate(lines):
        strip = QRectF(area.left(), area.top() + row * _SCORE_ROW, area.width(), _SCORE_ROW)
        for column, (text, cell) in enumerate(zip(line, cells(strip, widths), strict=True)):
            total = column > count - 3
            if total or not row:
                painter.fillRect(cell, QColor(TINT))
            frame(painter, cell)
            if not column:
                face: Face = "bold" if row == side + 1 else "plain"
                draw_text(
                    painter,
                    inset(cell),
                    text if row else "Line score",
                    9 if row else 7.5,
                    INK,
                    face,
                    LEFT,
                    least=0.75,
                )
            else:
                draw_text(
                    painter,
                    inset(cell, 1),
                    text,
                    9 if row else 7.5,
                    INK,
                    "bold" if total or not row else "plain",
                )
    frame(painter, area, INK, 0.9)


def _blank_book() -> Scorebook:
    lineup = [Player(slot, "") for slot in range(1, 10)]
    return Scorebook(("", ""), _BLANK_INNINGS, (lineup, lineup))


def _everyones_totals(book: Scorebook) -> list[Table]:
    everyone = TeamBook("", defaultdict(BattingLine))
    for team in book.teams:
        for batter, batting in team.batting.items():
            everyone.batting[batter] += batting
        for pitcher, pitching in team.pitching.items():
            everyone.pitching[pitcher] += pitching
    batters, pitchers = batting_table(everyone), pitching_table(everyone)
    return [
        Table(["Batting", *batters.header[1:]], batters.rows[:-1]),
        Table(["Pitching", *pitchers.header[1:]], pitchers.rows),
    ]
