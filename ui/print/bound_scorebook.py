"""Many games' sheets as one document, with a cover, standings, contents and totals."""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import lru_cache, partial
from itertools import accumulate
from typing import Final, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.core.game import Progress, no_progress
from engine.core.names import isolated, unfenced
from engine.errors import SandlotError
from engine.scoring.box_score import Table
from engine.scoring.scorecard import Scorecard
from ui.art.faces import Look
from ui.art.lettering import LEFT, RIGHT, draw_paragraph, draw_text
from ui.kit.widgets import shortened
from ui.print.cover import Cover, paint_cover
from ui.print.flow import Flow
from ui.print.pages import Paper
from ui.print.pdf_index import Bookmark, Link
from ui.print.rows import Row, height_of
from ui.print.ruling import FAINT, INK, SOFT, cells, underline
from ui.print.sheets.parts import Sheet, ending
from ui.print.sheets.styles import SheetStyle, filled_sheet
from ui.print.table_document import heading, spaced_tables

_LINE: Final = 15.0
_TOTALS: Final = "Batting and pitching"


class Chapter(NamedTuple):
    """One game. It is loaded only when needed, so that a whole season is never in memory."""

    name: str  # "Semi-final", or the game's title
    load: Callable[[], Scorecard]


class Contents(NamedTuple):
    """All that goes into a scorebook."""

    cover: Cover
    standings: Sequence[Table]
    chapters: Sequence[Chapter]
    looks: Mapping[str, Look] = {}
    totals: Sequence[Table] = ()  # the players' batting and pitching


class _Listed(NamedTuple):
    """A game's line in the contents."""

    name: str
    day: date | None
    result: str
    pages: int


class BoundScorebook:
    """Its pages are numbered straight through, and its PDF has a bookmark for each game."""

    def __init__(
        self,
        contents: Contents,
        paper: Paper,
        style: SheetStyle = SheetStyle.SIDES,
        rolls: bool = False,
        progress: Progress = no_progress,
    ) -> None:
        self.title, self.layout = f"Scorebook: {contents.cover.title}", paper.layout()
        self._contents = contents
        self._make = partial(
            filled_sheet, paper=paper, style=style, rolls=rolls, looks=contents.looks
        )
        self._sheet = lru_cache(2)(self._load)
        self._listed: list[_Listed] = []
        for number, chapter in enumerate(contents.chapters):
            progress(number / len(contents.chapters))
            sheet = self._sheet(number)
            self._listed.append(
                _Listed(chapter.name, sheet.card.day, _result(sheet.card), sheet.page_count)
            )
        self._front, self.bookmarks = Flow(self.title, paper), [Bookmark("Cover", 0)]
        self._lay_out_front()
        if contents.totals:
            self.bookmarks.append(Bookmark(_TOTALS, self._front.page_count))
            self._front.begin(heading(_TOTALS))
            self._front.stack(spaced_tables(contents.totals, self._front.area.width(), 8))
        # The first page of each game, and then the end.
        self._starts = list(
            accumulate((each.pages for each in self._listed), initial=self._front.page_count)
        )
        self.page_count = self._starts[-1]
        self.bookmarks += [
            Bookmark(unfenced(f"{number}. {each.name}: {each.result}"), start)
            for number, (each, start) in enumerate(zip(self._listed, self._starts, strict=False), 1)
        ]
        self.links = [
            Link(page, box, self._starts[game])
            for page, box, game in self._front.places
            if isinstance(game, int)
        ]

    def paint(self, painter: QPainter, page: int) -> None:
        game = bisect_right(self._starts, page) - 1
        if game < 0:
            self._front.paint_rows(painter, page)
        else:
            self._paint_sheet(painter, game, page - self._starts[game])
        if page:  # the cover has no foot
            name = isolated(self._contents.cover.title)
            if game >= 0:
                name += f"  ·  Game {game + 1} of {len(self._listed)}"
            self._front.paint_foot(painter, name, f"Page {page + 1} of {self.page_count}")

    def _load(self, game: int) -> Sheet:
        return self._make(self._contents.chapters[game].load())

    def _paint_sheet(self, painter: QPainter, game: int, page: int) -> None:
        try:
            sheet = self._sheet(game)
        except SandlotError as error:  # another copy of Sandlot has deleted it since
            draw_paragraph(painter, self._front.area, str(error), 12, INK)
            return
        if page < sheet.page_count:
            sheet.paint_rows(painter, page)

    def _lay_out_front(self) -> None:
        front, contents = self._front, self._contents
        front.begin()
        front.stack([Row(front.room, partial(paint_cover, contents.cover))])
        tables = spaced_tables(
            [table for table in contents.standings if table.rows], front.area.width()
        )
        lines = [
            Row(_LINE, partial(self._draw_line, game), None, partial(_placed, game))
            for game in range(len(self._listed))
        ]
        self.bookmarks.append(Bookmark("Standings", 1))
        # A short series has both on one page, which neither would fill.
        if height_of([*tables, *lines]) + 100 <= front.area.height():
            front.begin()
            front.stack([heading("Standings"), *tables, Row(20), heading("Contents"), *lines])
            self.bookmarks.append(Bookmark("Contents", 1))
            return
        front.begin(heading("Standings"))
        front.stack(tables)
        self.bookmarks.append(Bookmark("Contents", front.page_count))
        front.begin(heading("Contents"))
        front.stack(lines)

    def _draw_line(self, game: int, painter: QPainter, line: QRectF) -> None:
        name, day, result, _ = self._listed[game]
        number, _, *boxes, page = cells(line, [24, 8, 150, 70, line.width() - 282, 30])
        draw_text(painter, number, str(game + 1), 9, SOFT, align=RIGHT)
        words = (name, f"{day.day} {day:%b} {day.year}" if day else "", result)
        for text, box in zip(words, boxes, strict=True):
            draw_text(painter, box.adjusted(0, 0, -6, 0), text, 9.5, INK, align=LEFT, least=0.75)
        draw_text(painter, page, str(self._starts[game] + 1), 9.5, INK, "bold", RIGHT)
        underline(painter, line, FAINT, 0.4)


def _placed(game: int, line: QRectF) -> list[tuple[QRectF, int]]:
    return [(line, game)]


def _result(card: Scorecard) -> str:
    if card.leaderboard:
        return ending(card)
    away, home = (f"{isolated(shortened(team.name, 40))} {team.runs}" for team in card.book.teams)
    how = card.book.result.how if card.book.result else "unfinished"
    return f"{away}, {home}" if how == "played" else f"{away}, {home} ({how})"
