"""After the last out: who won, the box score, the sheet and the review."""

from functools import partial
from typing import Final

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QTabWidget, QTextBrowser

from engine.core.timeline import Timeline
from engine.match import Match
from engine.scoring.box_score import batting_table, pitching_table
from engine.scoring.scorebook import Scorebook
from saves.games import SavedGame
from ui import dialogs, exports
from ui.coach.review import ReviewPage
from ui.screens.replay import ReplayScreen
from ui.shell import Screen, Shell
from ui.table.live_sheet import LiveSheet
from ui.table.scoreboard import Scoreboard
from ui.table.stage import verdict
from ui.tables import table_html
from ui.teams import team_colours
from ui.widgets import Button, column, holder, label, panel, row

# Long enough that a child still hammering Space does not start a rematch.
REMATCH_TAKES_SPACE_MS: Final = 2000


class GameOverScreen(Screen):
    def __init__(self, shell: Shell, saved: SavedGame) -> None:
        super().__init__(shell)
        self._saved, timeline = saved, saved.match.timeline
        book = Scorebook.of(timeline)
        scoreboard = Scoreboard(team_colours(timeline.setup))
        scoreboard.show_score(book, timeline.state.situation, *timeline.standings[:1])
        self.verdict = label(verdict(timeline), "title", wrap=True)

        sheet_view = LiveSheet(timeline)
        sheet_view.follow(book)
        sheet_view.box_clicked.connect(self._watch)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName("Reports")
        self.tabs.addTab(holder(row(*self._box_score(book))), "Box score")
        self.tabs.addTab(sheet_view, "Score sheet")
        if shell.settings.now.coach and timeline.game.evaluator and not timeline.standings:
            with dialogs.reporting(self):
                self.review = ReviewPage(timeline)
                self.review.watch.connect(self._watch)
                self.tabs.addTab(self.review, "Review")

        self.rematch = Button("Rematch", self._rematch, primary=True, big=True)
        done = Button("Done", partial(shell.back, 2), primary=not saved.listed, big=True)
        self.buttons = row(
            Button("Print score sheet…", partial(exports.print_sheet, self, timeline)),
            Button("Replay", self._watch),
            None,
            done,
        )
        if saved.listed:
            self.buttons.addWidget(self.rematch)
        self._next = self.rematch if saved.listed else done
        top = row((self.verdict, 1), (scoreboard, 2), spacing=16)
        self.lay_out(saved.title, panel(column(top, (self.tabs, 1), self.buttons)))

    def entered(self) -> None:
        self.tabs.setFocus()
        QTimer.singleShot(REMATCH_TAKES_SPACE_MS, self, self._offer_next)

    def _offer_next(self) -> None:
        if self.tabs.hasFocus() and not self.tabs.currentIndex():
            self._next.setFocus()

    def _box_score(self, book: Scorebook) -> list[QTextBrowser]:
        standings = self._saved.match.timeline.standings
        by_team = [(batting_table(team), pitching_table(team)) for team in book.teams]
        panes = []
        for tables in [(table,) for table in standings] or by_team:
            pane = QTextBrowser()
            pane.setAccessibleName(tables[0].header[0])
            pane.setHtml("<br>".join(map(table_html, tables)))
            panes.append(pane)
        return panes

    def _watch(self, step: int | None = None) -> None:
        with dialogs.reporting(self):
            self.shell.push(ReplayScreen(self.shell, self._saved, step))

    def _rematch(self) -> None:
        old = self._saved.match
        timeline = Timeline(old.timeline.game, old.timeline.setup)
        self.shell.back()
        match = Match(timeline, old.computers, real_dice=old.real_dice)
        self.shell.play(SavedGame.new(match), replace=True)
