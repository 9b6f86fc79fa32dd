"""The record book's tables: everyone's games, added up."""

from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from functools import partial
from typing import Final

from PySide6.QtGui import QIcon

from engine.core.names import isolated
from engine.record_book import tables
from engine.record_book.badges import Award, shelves
from engine.record_book.careers import Career, FinishedGame, Person, careers
from engine.record_book.trends import TRENDS, Trend
from engine.scoring.box_score import Table, Totals
from engine.scoring.table_csv import write_csv
from saves.people import PeopleStore
from ui.art.faces import Look, face_icon, look_of
from ui.kit import dialogs
from ui.kit.tables import TableView
from ui.kit.widgets import Button, chooser, column, holder, label, panel, row, tabbed, tick_box
from ui.print.print_dialog import PrintDialog
from ui.print.table_document import TableDocument
from ui.screens.record_book.chart import TrendChart
from ui.screens.record_book.people_list import EVERYONE, PeopleList
from ui.screens.record_book.plaque import Plaque
from ui.screens.shell import Screen, Shell


class Tab(StrEnum):
    """The record book's tabs, in order."""

    WINS = "Wins"
    HEAD_TO_HEAD = "Head to head"
    BATTING = "Batting"
    PITCHING = "Pitching"
    BESTS = "Bests"
    BADGES = "Badges"
    GAMES = "Games"
    TRENDS = "Trends"


# Each page with how many of its columns are words.
_PAGES: Final = {
    Tab.WINS: 1,
    Tab.HEAD_TO_HEAD: 2,
    Tab.BATTING: 1,
    Tab.PITCHING: 1,
    Tab.BESTS: 4,
    Tab.BADGES: 4,
    Tab.GAMES: 7,
}
_LISTED: Final = 500  # lines on the screen, since thousands are slow to set out
_HELP: Final = "A seat that was handed over counts too."
_EMPTY: Final = "Results gather here as games are finished."
_CARDS: Final = "Where the players on the field are cards, each person gets the whole team's line."
_NOTES: Final = {
    Tab.HEAD_TO_HEAD: "In a mixer, the higher place wins.",
    Tab.BATTING: _CARDS,
    Tab.PITCHING: _CARDS,
    Tab.BESTS: "All but the streak are for one game. A record belongs to whoever set it first.",
    Tab.TRENDS: "Each point covers all of a person's games so far. Up to six people are drawn.",
}


class _PeopleTable(TableView):
    """A name that is somebody's has their face beside it."""

    grows = True
    _looks: Mapping[str, Look] = {}

    def know(self, people: Iterable[Person]) -> None:
        self._looks = {person.name: look_of(person) for person in people}

    @property
    def badge_size(self) -> int:
        return round(self.fontMetrics().height() * 1.7)

    def badge(self, column: int, text: str) -> QIcon | None:
        return face_icon(self._looks[text]) if text in self._looks else None

    def fit(self) -> None:
        super().fit()
        self.verticalHeader().setDefaultSectionSize(self.badge_size + 4)


class TablesScreen(Screen):
    """The family's people, beside pages of their figures."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._store = PeopleStore(shell.database)
        self._titles = {key: listing.name for key, listing in shell.listings.items()}
        self._people: list[Person] = []
        self._played: list[FinishedGame] = []
        self._careers: dict[Person, Career] = {}
        self.people = PeopleList()
        self.people.setFixedWidth(190)
        self.plaque, self.chart = Plaque(), TrendChart()
        self.game = chooser(
            "Game", [("All games", ""), *((t, key) for key, t in self._titles.items())]
        )
        self.game.setMinimumContentsLength(24)
        self.unhelped = tick_box("Leave out games with an undo or a hint", tip=_HELP)
        self.trend = chooser("Trend", ((trend.name, trend.name) for trend in TRENDS))
        self.trend.setMinimumContentsLength(18)
        self.note = label(role="faded", wrap=True)
        self.views = {page: _PeopleTable(page, words) for page, words in _PAGES.items()}
        trends = holder(column(row(self.trend, None), (self.chart, 1)))
        pages = {**self.views, Tab.TRENDS: trends}
        self.tabs = tabbed("Pages", {page: pages[page] for page in Tab})

        filters = row(self.game, self.unhelped, None)
        figures = column(self.plaque, filters, (self.tabs, 1), self.note)
        paper = Button("Print…", self._print), Button("Export CSV…", self._export)
        self.lay_out("Record book", panel(row(self.people, (figures, 1), spacing=12), 12), *paper)
        self.game.currentIndexChanged.connect(self._add_up)
        self.unhelped.toggled.connect(self._add_up)
        self.people.currentRowChanged.connect(self._show)
        self.tabs.currentChanged.connect(self._show)
        self.trend.currentIndexChanged.connect(self._show)

    def entered(self) -> None:
        self._load()
        self.people.setFocus()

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
            case Tab.BADGES:
                return self._badges()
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
        person = self.people.person
        return {person: self._careers[person]} if person else self._careers

    @property
    def _trend(self) -> Trend:
        return TRENDS[self.trend.currentIndex()]

    @property
    def _title(self) -> str:
        who = self.people.person.name if self.people.person else EVERYONE
        what = self._trend.name if self.page == Tab.TRENDS else self.page
        unhelped = ", with no undo or hint" if self.unhelped.isChecked() else ""
        return f"{isolated(who)}: {what} ({self.game.currentText()}{unhelped})"

    def _careers_table(self, make: Callable[[str, tables.Rows], Table]) -> Table:
        """Everyone by name, or one person by game."""
        if not (person := self.people.person):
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
        self.people.show_people(self._people)
        for view in self.views.values():
            view.know(self._people)
        self._add_up()

    def _add_up(self) -> None:
        self._careers = careers(self._people, filter(self._counts, self._played))
        self._show()

    def _counts(self, played: FinishedGame) -> bool:
        wanted = self.game.currentData() in ("", played.game)
        return wanted and not (played.marks and self.unhelped.isChecked())

    def _badges(self) -> Table:
        """The latest comes first. Each is judged against every game, whichever are shown."""
        won = shelves(self._played)
        awards = [
            each for who in self._shown for each in won[who].awards if self._counts(each.game)
        ]
        awards.sort(key=lambda each: (each.game.save_order, each.badge.rank), reverse=True)
        return Table(["Date", "Name", "Badge", "Game"], list(map(self._badge_row, awards)))

    def _badge_row(self, award: Award) -> list[str]:
        badge, game, name, figure, total = award
        title = f"Record: {total} {figure}" if figure else badge.capitalize()
        return [game.played_on.isoformat(), name, title, self._titles.get(game.game, game.game)]

    def _show(self) -> None:
        if person := self.people.person:
            wins = [career.tally.wins for career in self._careers.values()]
            career = self._careers[person]
            self.plaque.show_person(person, career, 0 < career.tally.wins == max(wins))
        else:
            self.plaque.show_leaders(self._careers)
        note = _NOTES.get(self.page, "") if self._played else _EMPTY
        if self.page == Tab.TRENDS:
            self.chart.show_trend(self._trend, self._shown)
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
