"""One club: its hitters, its pitchers and its games."""

from PySide6.QtWidgets import QTabWidget

from engine.games.draft.cards.card import money
from engine.games.draft.club import Club
from engine.games.draft.league.words import record
from engine.scoring.commentary import ordinal
from ui.games.draft.league.boards import Banner
from ui.games.draft.league.manager_page import ManagerButton
from ui.games.draft.league.office import Office
from ui.games.draft.league.players import PlayersTab
from ui.games.draft.league.reports import Report, ReportScreen
from ui.games.draft.league.roster_builder import RosterScreen
from ui.games.draft.league.schedule import ScheduleTab
from ui.kit.widgets import Button, column, panel


class ClubScreen(ReportScreen):
    def __init__(self, office: Office, club: int) -> None:
        super().__init__(office.shell)
        self.follow(office)
        self._club, self.banner = club, Banner()
        self._pages = (
            PlayersTab(office, False, club),
            PlayersTab(office, True, club),
            ScheduleTab(office, club),
        )
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName("The club's pages")
        for page, name in zip(self._pages, ("Batting", "Pitching", "Games"), strict=True):
            self.tabs.addTab(page, name)
        self.tabs.currentChanged.connect(self.refresh)
        self._manager = ManagerButton(office)
        self._roster = Button("Change roster…", self._build, tip="Until the club's first game")
        body = panel(column(self.banner, (self.tabs, 1)), 10)
        self.lay_out(office.league.name, body, self._roster, self._manager, *self.paper_buttons())

    def entered(self) -> None:
        super().entered()
        self.tabs.setFocus()

    def refresh(self) -> None:
        office, season, place = self.office, self.office.season, self._club
        member, champion = season.league.members[place], season.champion == place
        rank = [row.club for row in season.standings].index(place) + 1
        people = ", ".join(member.club.players) or "a person"
        facts = [
            *["Champions"] * champion,
            f"{record(season, place)}, {ordinal(rank)} of {len(season.standings)}",
            f"Payroll {money(member.club.payroll)}",
            f"Managed by {'the computer' if member.computer else people}",
        ]
        self.banner.show_club(member.club, "  ·  ".join(facts), champion)
        self._manager.offer(place)
        self._roster.setVisible(not office.saved.has_played(place))
        self._pages[self.tabs.currentIndex()].refresh()

    def report(self) -> Report:
        return self._pages[self.tabs.currentIndex()].report()

    def _build(self) -> None:
        club = self.office.league.members[self._club].club
        self.shell.push(RosterScreen(self.shell, club, self._keep, self.office.put_by))

    def _keep(self, club: Club) -> None:
        self.office.store.set_club(self.office.saved.id, self._club, club)
