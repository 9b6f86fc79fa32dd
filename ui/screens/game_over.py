"""After the last out: the winners and the best plays, and then the tables and the review."""

from contextlib import suppress
from functools import partial
from html import escape
from typing import Final

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QTextBrowser

from engine.core.teams import Side
from engine.errors import SandlotError
from engine.record_book.appearances import leaders, people_behind
from engine.record_book.best_plays import best_plays
from engine.record_book.careers import Person
from engine.record_book.milestones import milestones
from engine.record_book.rematch import rematch
from engine.record_book.story import Story, tell
from engine.scoring.box_score import leaderboard_tables, team_tables
from engine.scoring.notes import batting_notes
from engine.scoring.scorebook import Scorebook
from saves.games import SavedGame
from ui.art.colours import team_colours
from ui.art.people.wardrobe import Wardrobe
from ui.kit import dialogs
from ui.kit.tables import table_html
from ui.kit.widgets import Button, column, holder, label, panel, row, tabbed
from ui.print.sheet_dialog import print_sheet
from ui.screens.replay import ReplayScreen
from ui.screens.results.highlights import MilestoneRibbons, PlayCard
from ui.screens.results.story import StoryDialog
from ui.screens.results.winner import WinnerBanner
from ui.screens.setup.people import looks_in
from ui.screens.shell import Screen, Shell
from ui.table.by_ear.reading import offer_reading
from ui.table.celebration import past_if_readable
from ui.table.coach.review import ReviewPage
from ui.table.overlays.line_score import LineScore
from ui.table.overlays.live_sheet import LiveSheet
from ui.table.play.asking import verdict

# Of quiet, so that a child who is still hammering Space does not start a rematch.
REMATCH_TAKES_SPACE_MS: Final = 2000


class GameOverScreen(Screen):
    """A finished game's reports. It lies over the table, unless the game is only looked up."""

    def __init__(self, shell: Shell, saved: SavedGame, from_table: bool = True) -> None:
        super().__init__(shell)
        self._saved, timeline = saved, saved.match.timeline
        book = Scorebook.of(timeline)
        colours = team_colours(timeline.setup)
        scoreboard = LineScore(colours)
        scoreboard.show_score(book, timeline.state.situation, timeline.leaderboard)
        story, occasion = tell(timeline, book), saved.occasion
        winner = book.result.winner if book.result else None
        # Nothing is claimed of a series whose latest result could not be saved.
        decides = occasion and occasion.is_playoff and not saved.behind
        under = occasion.outcome(winner) if occasion and decides else story.subhead
        self._looks, winners = looks_in(shell, saved), self._winners(story)
        wardrobe = Wardrobe(timeline.setup, self._looks, timeline.game.cards_bat)
        self.verdict = WinnerBanner(timeline, story, verdict(timeline), under, winners, wardrobe)
        self._past = past_if_readable(shell.database, saved)
        found = milestones(saved.match, book, self._past)
        self.ribbons = MilestoneRibbons(found)
        self.plays = [
            PlayCard(play, wardrobe, partial(self._watch, play.step))
            for play in best_plays(book, found)
        ]
        self.luck = label(role="faded", wrap=True)
        self.luck.setAlignment(Qt.AlignmentFlag.AlignCenter)

        sheet_view = LiveSheet(timeline)
        sheet_view.follow(book)
        sheet_view.box_clicked.connect(self._watch)
        plays = row(*self.plays) if self.plays else column(None)
        result = column(self.verdict, self.ribbons, (plays, 1), scoreboard, spacing=6)
        box_score = holder(row(*self._box_score(book)))
        pages = {"Result": holder(result), "Box score": box_score, "Score sheet": sheet_view}
        self.tabs = tabbed("Reports", pages)
        if shell.settings.now.coach and timeline.game.evaluator and timeline.contest.has_sides:
            with dialogs.reporting(self):
                self.review = ReviewPage(timeline, shell.listings)
                self.review.watch.connect(self._watch)
                self.review.luck_told.connect(self.luck.setText)
                self.tabs.addTab(self.review, "Review")

        again, runs = "Next game" if occasion else "Rematch", timeline.state.situation.runs
        goes_on = from_table and (occasion.leaves_more(runs, winner) if occasion else saved.listed)
        self.rematch = Button(again, self._rematch, primary=True, big=True)
        crowned = from_table and occasion and decides and winner in occasion.title_for
        leave = "To the trophy!" if crowned else "Done"
        close = partial(shell.back, 2 if from_table else 1)  # the table goes with it
        done = Button(leave, close, primary=not goes_on, big=True)
        to_paper = partial(print_sheet, self, shell, saved)
        self.buttons = row(
            Button("Game story…", self._tell_story, tip="One page, to print for the fridge"),
            Button("Print score sheet…", to_paper),
            Button("Replay", self._watch),
            (self.luck, 1),
            done,
        )
        if goes_on:
            self.buttons.addWidget(self.rematch)
        self._next = self.rematch if goes_on else done
        self._quiet = QTimer(self, singleShot=True, interval=REMATCH_TAKES_SPACE_MS)
        self._quiet.timeout.connect(self._offer_next)
        QShortcut(QKeySequence.StandardKey.Print, self, to_paper)
        offer_reading(self, timeline, book, shell.settings)
        self.lay_out(saved.title, panel(column((self.tabs, 1), self.buttons)))

    def entered(self) -> None:
        self.tabs.setFocus()
        self._quiet.start()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        self._quiet.start()

    def _offer_next(self) -> None:
        if self.tabs.hasFocus() and not self.tabs.currentIndex():
            self._next.setFocus()

    def _winners(self, story: Story) -> list[Person]:
        match = self._saved.match
        names = leaders(match.timeline)
        if story.winner is not None:
            names = people_behind(match, story.winner)
        with suppress(SandlotError):  # the result is shown even when the saves cannot be read
            people = self.shell.games.people(self._saved)
            return [people[name] for name in names if name in people]
        return []

    def _box_score(self, book: Scorebook) -> list[QTextBrowser]:
        timeline = self._saved.match.timeline
        tables = leaderboard_tables(timeline.leaderboard, timeline.setup.team_names)
        panes = [_pane(table.header[0], table_html(table)) for table in tables]
        return panes or [_team_pane(book, side) for side in Side]

    def _watch(self, step: int | None = None) -> None:
        with dialogs.reporting(self):
            self.shell.push(ReplayScreen(self.shell, self._saved, step))

    def _rematch(self) -> None:
        saved = self._saved
        with dialogs.reporting(self):
            if not saved.occasion:
                following = SavedGame.new(rematch(saved.match), cast=saved.cast)
                self.shell.back()
                self.shell.play(following, replace=True)
                return
            if saved.behind:
                self.shell.games.save(saved)
            self.shell.back(2)
            self.shell.current.next_game()

    def _tell_story(self) -> None:
        dialogs.show(StoryDialog(self, self._saved, self._past, self._looks))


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
