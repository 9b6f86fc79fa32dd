"""A finished game's figures: the box score, the score sheet and the review."""

from collections.abc import Callable
from functools import partial
from html import escape
from pkgutil import resolve_name
from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTextBrowser

from engine.core.teams import Side
from engine.scoring.box_score import leaderboard_tables, team_tables
from engine.scoring.notes import batting_notes
from engine.scoring.scorebook import Scorebook
from saves.games import SavedGame
from ui.art.colours import team_colours
from ui.kit import dialogs
from ui.kit.tables import table_html
from ui.kit.widgets import column, holder, panel, row, tabbed
from ui.screens.shell import Screen, Shell
from ui.table.by_ear.reading import offer_reading
from ui.table.coach.review import ReviewPage
from ui.table.overlays.line_score import LineScore
from ui.table.overlays.live_sheet import LiveSheet

# By name, since a puzzle is played at a table, which leads to this screen.
_TRY_AGAIN: Final = "ui.screens.practice.puzzle_table:try_again"


class ReportsScreen(Screen):
    """`watch` is given the step of any play that somebody wants to see."""

    def __init__(self, shell: Shell, saved: SavedGame, watch: Callable[[int], object]) -> None:
        super().__init__(shell)
        timeline = saved.match.timeline
        book = Scorebook.of(timeline)
        line_score = LineScore(team_colours(timeline.setup))
        line_score.show_score(book, timeline.state.situation, timeline.leaderboard)
        tables = leaderboard_tables(timeline.leaderboard, timeline.setup.team_names)
        panes = [_pane(table.header[0], table_html(table)) for table in tables]
        teams = row(*panes or [_team_pane(book, side) for side in Side])
        sheet = LiveSheet(timeline)
        sheet.follow(book)
        sheet.box_clicked.connect(watch)
        pages = {"Box score": holder(column(line_score, (teams, 1))), "Score sheet": sheet}
        self.tabs = tabbed("Reports", pages)
        if shell.settings.now.coach and timeline.game.evaluator and timeline.contest.has_sides:
            with dialogs.reporting(self):
                self.review = ReviewPage(timeline, shell.listings)
                self.review.watch.connect(watch)
                self.review.try_again.connect(partial(self._try_again, saved))
                self.tabs.addTab(self.review, "Review")
        offer_reading(self, timeline, book, shell.settings)
        self.lay_out(saved.title, panel(column(self.tabs)))

    def entered(self) -> None:
        self.tabs.setFocus()

    def _try_again(self, saved: SavedGame, step: int, passes: int) -> None:
        with dialogs.reporting(self):
            resolve_name(_TRY_AGAIN)(self.shell, saved, step, passes)


def _team_pane(book: Scorebook, side: Side) -> QTextBrowser:
    """The team is named once, above, so that a narrow window has room for the figures."""
    team, (batting, pitching) = book.teams[side], team_tables(book, side)
    batting.header[0], pitching.header[0] = "Batting", "Pitching"
    tables = "<br>".join(map(table_html, (batting, pitching)))
    notes = batting_notes(book, side)
    words = "<br>".join(escape(str(note)) for note in notes)
    return _pane(team.name, f"<b>{escape(team.name)}</b>{tables}<p>{words}</p>")


def _pane(name: str, html: str) -> QTextBrowser:
    pane = QTextBrowser()
    pane.setAccessibleName(name)
    # Tables wrap to fit, but overrun by a pixel of rounding.
    pane.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    pane.setHtml(html)
    return pane
