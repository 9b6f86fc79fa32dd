"""The league's front page: the standings, the next game and the latest scores."""

from typing import Final

from engine.games.draft.league.schedule import Fixture
from engine.games.draft.league.season import PLAYOFF_CLUBS
from engine.games.draft.league.tables import standings_table
from engine.games.draft.league.words import tie_breaks
from engine.scoring.box_score import Table
from ui.games.draft.league.boards import Marquee
from ui.games.draft.league.club_page import ClubScreen
from ui.games.draft.league.fixtures import open_fixture
from ui.games.draft.league.league_table import LeagueTable
from ui.games.draft.league.manager_page import ManagerButton
from ui.games.draft.league.office import Office
from ui.games.draft.league.reports import Report, Tab
from ui.kit.widgets import Button, column, label, row

_LATEST: Final = 12
_KEY: Final = "The top four go to the playoffs. Ties go by run difference, then by runs."


class StandingsTab(Tab):
    def __init__(self, office: Office) -> None:
        super().__init__(office)
        self._latest: list[Fixture] = []
        members = enumerate(office.league.members)
        self._club = next((place for place, member in members if not member.computer), 0)
        self.list = LeagueTable("Standings", self._open_club, tall=True)
        self.list.selectionModel().selectionChanged.connect(self._offer)
        self.scores = LeagueTable("Latest scores", self._open_score, text_columns=3)
        self.marquee, self._manager = Marquee(), ManagerButton(office)
        self.play = Button("Play…", self._play, primary=True, big=True)
        club = Button("Club page", self.list.open_picked)
        foot = row(club, self._manager, (label(_KEY, "faded", wrap=True), 1))
        left = column((self.list, 1), foot)
        right = column((self.marquee, 1), self.play, (self.scores, 1))
        self.setLayout(row((left, 5), (right, 3), spacing=12))

    def refresh(self) -> None:
        office, season = self.office, self.office.season
        self.list.cut = PLAYOFF_CLUBS if len(season.standings) > PLAYOFF_CLUBS else None
        place = [row.club for row in season.standings].index(self._club)
        self.list.show_table(self.report().table, season.league)
        self.list.selectRow(place)  # the cursor follows its club up and down the table
        fixture = office.saved.next_game
        self.marquee.show_game(season, fixture)
        self.play.setVisible(fixture is not None)
        self.play.setEnabled(not office.simulating)
        self.play.setText("Resume the game" if office.saved.under_way else "Play this game")
        played = [*season.played(), *season.played(playoffs=True)][: -_LATEST - 1 : -1]
        self._latest, names = [f for f, _ in played], season.league.names
        rows = [[names[f.away], "{}–{}".format(*r.runs), names[f.home]] for f, r in played]
        self.scores.show_table(Table(["Visitors", "Score", "Home"], rows), season.league)
        self.scores.setVisible(bool(rows) and fixture is not None)
        self._offer()

    def report(self) -> Report:
        table, reasons = standings_table(self.office.season), tie_breaks(self.office.season)
        if any(reasons):
            rows = [[*cells, reason] for cells, reason in zip(table.rows, reasons, strict=True)]
            table = Table([*table.header, "Ahead on"], rows)
        return Report("standings", table)

    def _offer(self) -> None:
        self._club = self.office.season.standings[self.list.picked or 0].club
        self._manager.offer(self._club)

    def _play(self) -> None:
        if fixture := self.office.saved.next_game:
            open_fixture(self, self.office, fixture)

    def _open_club(self, place: int) -> None:
        self.office.shell.push(ClubScreen(self.office, self.office.season.standings[place].club))

    def _open_score(self, place: int) -> None:
        open_fixture(self, self.office, self._latest[place])
