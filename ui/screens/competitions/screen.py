"""An open competition: its pages, over the buttons that move it on."""

from functools import partial
from typing import Final

from msgspec.structs import replace
from PySide6.QtWidgets import QProgressBar, QStackedWidget, QWidget

from engine.competition.competition import Competition
from engine.competition.organiser import next_season
from engine.competition.pennant import next_tier
from engine.competition.words import free_name, progress
from engine.scoring.lines import percent
from saves.competitions import SavedCompetition
from ui.kit import dialogs
from ui.kit.widgets import Button, Headline, column, holder, label, panel, row
from ui.print.keepsakes import print_competition
from ui.screens.competitions.bracket import BracketPage
from ui.screens.competitions.extras import extras_for
from ui.screens.competitions.fixtures import show_ceremony
from ui.screens.competitions.leaders import LeadersPage
from ui.screens.competitions.live import LiveCompetition
from ui.screens.competitions.players import PlayersPage
from ui.screens.competitions.reports import Page, PagesScreen
from ui.screens.competitions.schedule import SchedulePage
from ui.screens.competitions.simulating import simulate_days
from ui.screens.competitions.standings import StandingsPage
from ui.screens.shell import Shell
from ui.screens.unsaved import UnsavedWork

_WEEK: Final = 7


class CompetitionScreen(PagesScreen):
    """A series, a cup or a league."""

    def __init__(self, shell: Shell, saved: SavedCompetition) -> None:
        super().__init__(shell)
        live, league = LiveCompetition(self, saved), bool(saved.state.regular)
        self._in_playoffs, self._crowned = not league, saved.state.champion is not None
        self._focus: QWidget | None = None  # where it goes back to, after a simulation
        self.playoffs = BracketPage(live)
        self.front = StandingsPage(live) if league else self.playoffs
        pages: dict[str, Page] = {
            "Standings" if league else saved.competition.kind.capitalize(): self.front,
            "Schedule": SchedulePage(live),
            "Leaders": LeadersPage(live),
            "Batting": PlayersPage(live, pitchers=False),
            "Pitching": PlayersPage(live, pitchers=True),
        }
        self.show_pages(live, pages | ({"Playoffs": self.playoffs} if league else {}))
        self.status = Headline()
        self._catch_up = Button("Up to my game", live.catch_up, tip="Only the computer's games")
        day = Button("A day", partial(simulate_days, self, live, 1))
        self._week = Button("A week", partial(simulate_days, self, live, _WEEK))
        self._rest = Button("The season", partial(simulate_days, self, live, None))
        self.bar, self._stop = QProgressBar(), Button("Stop", live.stop)
        self.bar.setAccessibleName("Simulating")
        self.bar.setFormat("Simulating… %p%")
        live.advanced.connect(self._advance)
        self._controls = QStackedWidget()
        simulate = label("Simulate", "strong"), self._catch_up, day, self._week, self._rest
        self._controls.addWidget(holder(row(None, *simulate)))
        self._controls.addWidget(holder(row((self.bar, 1), self._stop)))
        harder = next_tier(saved.competition)
        again = "Next season" if league and not harder else "Play it again"
        same = partial(self._start, None)
        following = row(Button(again, same, tip="The same teams, with fresh dice"))
        if harder:
            up = partial(self._start, harder)
            following.addWidget(Button(f"Next season: {harder.name}", up, primary=True))
        self._again = holder(following)
        foot = row((self.status, 1), (self._controls, 1), self._again)
        body = column((panel(column(self.tabs), 10), 1), live.unsaved, panel(foot, 8), spacing=6)
        book = Button("Scorebook…", self._print_scorebook, tip="Every game's sheet, in one PDF")
        self.lay_out(saved.competition.name, body, book, *self.paper)

    def unsaved_work(self) -> UnsavedWork | None:
        return self.live.unsaved.work

    def _print_scorebook(self) -> None:
        with dialogs.reporting(self):
            print_competition(self, self.shell, self.live.saved)

    def entered(self) -> None:
        super().entered()
        self._focus = self._play
        self._focus.setFocus()
        if self.live.competition.tier:
            self.live.refresh(self._play_the_others)

    def _play_the_others(self) -> None:
        """In a pennant race, nobody has to ask."""
        state = self.live.state
        ours = state.peoples_games
        if state.unplayed and not (ours and ours[0].day == state.today):
            self.live.catch_up()

    def refresh(self) -> None:
        live, state = self.live, self.live.state
        if self._in_playoffs != state.in_playoffs and not live.simulating:
            self._in_playoffs = state.in_playoffs
            if state.in_playoffs:
                self.tabs.setCurrentWidget(self.playoffs)
        self.status.setText("  ·  ".join([progress(state), *self._our_chance()]))
        rest = "playoffs" if state.regular else state.competition.kind
        self._rest.setText(f"The {rest}" if state.in_playoffs else "The season")
        self._week.setVisible(not state.in_playoffs)
        ours = state.peoples_games
        self._catch_up.setVisible(bool(ours) and not state.in_playoffs)
        self._catch_up.setEnabled(bool(ours) and ours[0].day > state.unplayed[0].day)
        if live.simulating and not self._controls.currentIndex():
            self._focus = self.focusWidget() or self.tabs
        super().refresh()
        if live.simulating != bool(self._controls.currentIndex()):
            self._controls.setCurrentIndex(live.simulating)
            back = self._focus if self._focus and self._focus.isEnabled() else self.tabs
            (self._stop if live.simulating else back).setFocus()
        self._controls.setVisible(bool(state.unplayed))
        self._again.setVisible(not state.unplayed)
        if self._crowned != (state.champion is not None) and not live.busy:
            self._crowned = not self._crowned
            show_ceremony(live)

    def _our_chance(self) -> list[str]:
        """Of making the playoffs, where people have one team among many."""
        state, people = self.live.state, self.live.competition.people
        if (
            state.in_playoffs
            or len(people) != 1
            or len(state.order) <= state.competition.format.qualifiers
        ):
            return []
        chance = self.live.playoff_chances[people[0]]
        sure = {0.0: "Out of the playoffs", 1.0: "In the playoffs!"}.get(chance)
        return [sure or f"Your playoff chance: {percent(chance)}"]

    @property
    def _play(self) -> QWidget:
        page = self.page
        return page.next_up.play if isinstance(page, StandingsPage | BracketPage) else self.tabs

    def _advance(self, share: float) -> None:
        self.bar.setValue(round(100 * share))

    def _start(self, harder: Competition | None) -> None:
        with dialogs.reporting(self):
            store, organiser = self.live.store, self.live.saved.organiser
            last = self.live.competition
            like = next_season(
                organiser, harder or extras_for(self.shell, last.game).played_again(last)
            )
            name = free_name(like.name, {each.name for each in store.summaries()})
            saved = store.create(replace(like, name=name))
            self.shell.push(CompetitionScreen(self.shell, saved), replace=True)
