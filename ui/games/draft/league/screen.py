"""An open league: its pages, over the buttons that move the season on."""

from typing import Final

from PySide6.QtWidgets import QProgressBar, QStackedWidget, QTabWidget, QWidget

from engine.games.draft.league.words import progress
from saves.leagues import SavedLeague
from ui.games.draft.league.leaders import LeadersTab
from ui.games.draft.league.office import Office
from ui.games.draft.league.players import PlayersTab
from ui.games.draft.league.playoffs import PlayoffsTab
from ui.games.draft.league.reports import Report, ReportScreen, Tab
from ui.games.draft.league.schedule import ScheduleTab
from ui.games.draft.league.standings import StandingsTab
from ui.kit import dialogs
from ui.kit.widgets import Button, column, holder, label, panel, row
from ui.screens.shell import Shell

_WEEK: Final = 7


class LeagueScreen(ReportScreen):
    def __init__(self, shell: Shell, saved: SavedLeague) -> None:
        super().__init__(shell)
        office = Office(self, saved)
        self.follow(office)
        self._crowned = saved.season.champion is not None
        self._focus: QWidget | None = None  # where it goes back to, after a simulation
        self.standings, self.playoffs = StandingsTab(office), PlayoffsTab(office)
        self.pages: dict[str, Tab] = {
            "Standings": self.standings,
            "Schedule": ScheduleTab(office),
            "Leaders": LeadersTab(office),
            "Batting": PlayersTab(office, pitchers=False),
            "Pitching": PlayersTab(office, pitchers=True),
            "Playoffs": self.playoffs,
        }
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName("The league's pages")
        for name, page in self.pages.items():
            self.tabs.addTab(page, name)
        self.tabs.currentChanged.connect(self.refresh)

        self.status = label(role="heading")
        self.status.setMinimumWidth(1)
        self._catch_up = Button(
            "Up to my game", self._to_next_game, tip="Only the computer's games"
        )
        day = Button("A day", lambda: self._simulate(1))
        self._rest = Button("The season", lambda: self._simulate(None))
        week = Button("A week", lambda: self._simulate(_WEEK))
        self.bar, self._stop = QProgressBar(), Button("Stop", office.stop)
        self.bar.setAccessibleName("Simulating")
        self.bar.setFormat("Simulating… %p%")
        office.advanced.connect(self._advance)
        self._controls = QStackedWidget()
        simulate = row(None, label("Simulate", "strong"), self._catch_up, day, week, self._rest)
        self._controls.addWidget(holder(simulate))
        self._controls.addWidget(holder(row((self.bar, 1), self._stop)))
        self._again = Button("Next season", self._next_season, tip="A new league of these clubs")
        foot = row((self.status, 2), (self._controls, 3), self._again)
        body = column((panel(column(self.tabs), 10), 1), panel(foot, 8), spacing=6)
        self.lay_out(saved.league.name, body, *self.paper_buttons())

    @property
    def page(self) -> Tab:
        return list(self.pages.values())[self.tabs.currentIndex()]

    def entered(self) -> None:
        super().entered()
        if self._focus is None:
            self._focus = self.standings.play if self.office.season.unplayed else self.tabs
            self._focus.setFocus()

    def refresh(self) -> None:
        office, season = self.office, self.office.season
        self.status.setText(progress(season))
        self._rest.setText("The playoffs" if season.bracket else "The season")
        ours = office.saved.peoples_games
        self._catch_up.setVisible(bool(ours))
        self._catch_up.setEnabled(bool(ours) and ours[0].day > season.unplayed[0].day)
        if office.simulating and not self._controls.currentIndex():
            self._focus = self.focusWidget() or self.tabs
        self.page.refresh()
        if office.simulating != bool(self._controls.currentIndex()):
            self._controls.setCurrentIndex(office.simulating)
            back = self._focus if self._focus and self._focus.isEnabled() else self.tabs
            (self._stop if office.simulating else back).setFocus()
        self._controls.setVisible(bool(season.unplayed))
        self._again.setVisible(not season.unplayed)
        was_crowned, self._crowned = self._crowned, season.champion is not None
        if self._crowned and not was_crowned:
            self.tabs.setCurrentWidget(self.playoffs)
            self.tabs.setFocus()
            if self.shell.settings.now.speed != "instant":
                self.playoffs.bracket.celebrate()

    def report(self) -> Report:
        return self.page.report()

    def _advance(self, share: float) -> None:
        self.bar.setValue(round(100 * share))

    def _simulate(self, days: int | None) -> None:
        """The regular season stops short of the playoffs, for those who want to play them."""
        saved, season = self.office.saved, self.office.season
        if due := [fixture for fixture in season.unplayed if fixture.number not in saved.entries]:
            self.office.simulate(days and due[0].day + days - 1, bool(season.bracket))
        else:
            detail = "Resume it, or pick it in the schedule and simulate the rest."
            dialogs.tell(self, "The season is waiting for a game that is under way.", detail)

    def _next_season(self) -> None:
        with dialogs.reporting(self):
            store = self.office.store
            saved = store.load(store.next_season(self.office.league))
            self.shell.push(LeagueScreen(self.shell, saved), replace=True)

    def _to_next_game(self) -> None:
        ours = self.office.saved.peoples_games
        leave = {fixture.number for fixture in ours if fixture.day == ours[0].day}
        self.office.simulate(ours[0].day, bool(self.office.season.bracket), leave)
