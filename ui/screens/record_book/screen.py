"""The record book: everyone's games, added up."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial
from typing import Final

from PySide6.QtWidgets import QStackedWidget, QWidget

from engine.core.names import isolated
from engine.record_book import tables
from engine.record_book.careers import Career, FinishedGame, Person, careers
from engine.record_book.milestones import PersonalMilestone, moment_of, shelves
from engine.record_book.trends import TRENDS, Trend
from engine.scoring.box_score import Table, Totals
from engine.scoring.table_csv import write_csv
from saves.competitions import CompetitionStore
from saves.milestones import past_of
from saves.people import PeopleStore
from ui.kit import dialogs
from ui.kit.tables import TableView
from ui.kit.widgets import Button, chooser, column, holder, label, panel, row, tabbed, tick_box
from ui.print.keepsakes import print_card, print_year
from ui.print.print_dialog import PrintDialog
from ui.print.table_document import TableDocument
from ui.screens.competitions.shelf import revisit
from ui.screens.home import OUR_TEAMS
from ui.screens.record_book.chart import TrendChart
from ui.screens.record_book.plaque import Plaque
from ui.screens.record_book.profiles import EVERYONE, Profiles
from ui.screens.record_book.shelf import Shelf, Shelves, Won, shelf_table
from ui.screens.record_book.welcome import EMPTY, Welcome
from ui.screens.replay import ReplayScreen
from ui.screens.shell import Screen, Shell


class Tab(StrEnum):
    """The record book's tabs, in order."""

    WINS = "Wins"
    SHELF = "Shelf"
    HEAD_TO_HEAD = "Head to head"
    BATTING = "Batting"
    PITCHING = "Pitching"
    BESTS = "Bests"
    GAMES = "Games"
    TRENDS = "Trends"


# Each page with how many of its columns are words.
_PAGES: Final = {
    Tab.WINS: 1,
    Tab.HEAD_TO_HEAD: 2,
    Tab.BATTING: 1,
    Tab.PITCHING: 1,
    Tab.BESTS: 4,
    Tab.GAMES: 7,
}
_LISTED: Final = 500  # lines of games on the screen, since thousands are slow to set out
_MARKED: Final = "A game is marked if it had an undo, a hint or a seat handed over."
_CARDS: Final = "Where the players on the field are cards, each person gets the whole team's line."
_NOTES: Final = {
    Tab.SHELF: "Choose a trophy to watch it being won.",
    Tab.HEAD_TO_HEAD: "In a mixer, the higher place wins.",
    Tab.BATTING: _CARDS,
    Tab.PITCHING: _CARDS,
    Tab.BESTS: "All but the streak are for one game. A record belongs to whoever set it first.",
    Tab.TRENDS: "Each point covers all of a person's games so far. Up to six people are drawn.",
}


class RecordBookScreen(Screen):
    """The family's people, beside pages of their figures and trophies."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._store = PeopleStore(shell.database)
        self._titles = {key: listing.name for key, listing in shell.listings.items()}
        self._people: list[Person] = []
        self._played: list[FinishedGame] = []
        self._careers: dict[Person, Career] = {}
        self.profiles = Profiles(self._store)
        self.profiles.setFixedWidth(190)
        self.plaque, self.chart = Plaque(), TrendChart()
        self.game = chooser(
            "Game", [("All games", ""), *((t, key) for key, t in self._titles.items())]
        )
        self.game.setMinimumContentsLength(24)
        self.unmarked = tick_box("Leave out marked games", tip=_MARKED)
        self.trend = chooser("Trend", ((trend.name, trend.name) for trend in TRENDS))
        self.trend.setMinimumContentsLength(18)
        self.note = label(role="faded", wrap=True)
        self.views = {page: TableView(page, words) for page, words in _PAGES.items()}
        self.shelf = Shelf()
        self.shelf.watch.connect(self._watch)
        trends = holder(column(row(self.trend, None), (self.chart, 1)))
        pages = {**self.views, Tab.SHELF: self.shelf, Tab.TRENDS: trends}
        self.tabs = tabbed("Pages", {page: pages[page] for page in Tab})

        filters = row(self.game, self.unmarked, None)
        self.welcome = Welcome()
        self._pages = QStackedWidget()
        self._pages.addWidget(holder(column(self.plaque, filters, (self.tabs, 1), self.note)))
        self._pages.addWidget(self.welcome)
        self._paper = Button("Print…", self._print), Button("Export CSV…", self._export)
        card, year = partial(self._print_own, print_card), partial(self._print_own, print_year)
        self._own = (
            Button("Baseball card…", card, tip="Your own, to cut out"),
            Button("Year’s scorebook…", year, tip="Every game's sheet"),
        )
        people = column((self.profiles, 1), *self._own)
        body = panel(row(people, (self._pages, 1), spacing=12), 12)
        teams = Button("Our teams", lambda: shell.enter(OUR_TEAMS))
        self.lay_out("Our family", body, teams, *self._paper)
        self.profiles.changed.connect(self._load)
        self.game.currentIndexChanged.connect(self._add_up)
        self.unmarked.toggled.connect(self._add_up)
        self.profiles.picked.connect(self._show)
        self.tabs.currentChanged.connect(self._show)
        self.trend.currentIndexChanged.connect(self._show)

    def entered(self) -> None:
        self._load()
        self.profiles.list.setFocus()

    @property
    def page(self) -> Tab:
        return list(Tab)[self.tabs.currentIndex()]

    @property
    def table(self) -> Table:
        """The page that is open."""
        shown = self._shown
        match self.page:
            case Tab.WINS:
                return self._careers_table(tables.standings)
            case Tab.SHELF:
                return shelf_table(self._shelves(), self._titles)
            case Tab.BATTING:
                return self._careers_table(tables.batting)
            case Tab.PITCHING:
                return self._careers_table(tables.pitching)
            case Tab.HEAD_TO_HEAD:
                return tables.head_to_head(shown)
            case Tab.BESTS:
                return tables.bests(shown, self._titles)
            case Tab.GAMES:
                return tables.game_log(shown, self._titles)
        return self._trend.table(shown)

    @property
    def _shown(self) -> dict[Person, Career]:
        person = self.profiles.person
        return {person: self._careers[person]} if person else self._careers

    @property
    def _trend(self) -> Trend:
        return TRENDS[self.trend.currentIndex()]

    @property
    def _title(self) -> str:
        who = self.profiles.person.name if self.profiles.person else EVERYONE
        what = self._trend.name if self.page == Tab.TRENDS else self.page
        unmarked = ", unmarked" if self.unmarked.isChecked() else ""
        return f"{isolated(who)}: {what} ({self.game.currentText()}{unmarked})"

    def _careers_table(self, make: Callable[[str, tables.Rows], Table]) -> Table:
        """Everyone by name, or one person by game."""
        if not (person := self.profiles.person):
            return make("Name", [(who.name, career) for who, career in self._careers.items()])
        career = self._careers[person]
        by_game = career.by_game()
        table = make(
            "Game", [(title, by_game[key]) for key, title in self._titles.items() if key in by_game]
        )
        if len(by_game) != 1:
            table.rows.extend(map(Totals, make("", [("Totals", career)]).rows))
        return table

    def _load(self) -> None:
        with dialogs.reporting(self):
            self._people, self._played = self._store.record_book()
        self._pages.setCurrentIndex(not self._people)
        for button in self._paper:
            button.setEnabled(bool(self._people))
        self._add_up()

    def _add_up(self) -> None:
        self._careers = careers(self._people, filter(self._counts, self._played))
        self.profiles.show_people(self._people)

    def _counts(self, played: FinishedGame) -> bool:
        wanted = self.game.currentData() in ("", played.game)
        return wanted and not (played.marks and self.unmarked.isChecked())

    def _shelves(self) -> Shelves:
        """A first or a record is judged against every game, whichever of them are shown."""
        won = shelves(self._played)
        shown: dict[Person, list[Won]] = {
            who: [each for each in won.get(who, ()) if self._counts(each.game)]
            for who in self._shown
        }
        if person := self.profiles.person:
            with dialogs.reporting(self):
                cups = CompetitionStore(self.shell.database).won_by(person.id)
                shown[person] += [cup for cup in cups if self.game.currentData() in ("", cup.game)]
        return shown

    def _watch(self, milestone: Won) -> None:
        if not isinstance(milestone, PersonalMilestone):
            revisit(self.shell, milestone)
            return
        with dialogs.reporting(self):
            saved = self.shell.games.load(milestone.game.id)
            step = moment_of(milestone, saved.match, past_of(self.shell.database, saved))
            self.shell.push(ReplayScreen(self.shell, saved, step))

    def _print_own(self, keepsake: Callable[[QWidget, Shell, Person], None]) -> None:
        if person := self.profiles.person:
            with dialogs.reporting(self):
                keepsake(self, self.shell, person)

    def _show(self) -> None:
        for button in self._own:
            button.setEnabled(bool(self.profiles.person))
        if person := self.profiles.person:
            wins = [career.tally.wins for career in self._careers.values()]
            career = self._careers[person]
            self.plaque.show_person(person, career, 0 < career.tally.wins == max(wins))
        else:
            self.plaque.show_leaders(self._careers)
        note = _NOTES.get(self.page, _MARKED) if self._played else EMPTY
        if self.page == Tab.TRENDS:
            self.chart.show_trend(self._trend, self._shown)
        elif self.page is Tab.SHELF:
            self.shelf.show_trophies(self._shelves())
        elif self.page is Tab.GAMES and sum(len(c.entries) for c in self._shown.values()) > _LISTED:
            self.views[self.page].set_table(tables.game_log(self._shown, self._titles, _LISTED))
            note = f"These are the latest {_LISTED}. Printing and exporting give them all."
        else:
            self.views[self.page].set_table(self.table)
        self.note.setText(note)

    def _print(self) -> None:
        dialogs.show(PrintDialog(partial(TableDocument, self._title, [self.table]), self))

    def _export(self) -> None:
        write, name = partial(write_csv, table=self.table), self._title.replace(":", ",") + ".csv"
        dialogs.pick_new_file(self, "Export CSV", "CSV files (*.csv)", name, write)
