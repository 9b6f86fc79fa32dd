"""One team: its hitters, its pitchers and its games."""

from engine.competition.words import manager_line
from engine.scoring.commentary import ordinal
from ui.kit.widgets import clear, column, panel, row
from ui.screens.competitions.boards import TeamBanner
from ui.screens.competitions.extras import extras_for
from ui.screens.competitions.live import LiveCompetition
from ui.screens.competitions.players import PlayersPage
from ui.screens.competitions.reports import PagesScreen
from ui.screens.competitions.schedule import SchedulePage


class TeamScreen(PagesScreen):
    """A team's banner, over its pages."""

    def __init__(self, live: LiveCompetition, team: int) -> None:
        super().__init__(live.shell)
        self._team, self.banner, self._buttons = team, TeamBanner(), row()
        self._extras = extras_for(live.shell, live.competition.game)
        self._offered: object = None  # how things stood when the buttons were made
        pages = PlayersPage(live, False, team), PlayersPage(live, True, team)
        self.show_pages(
            live, {"Batting": pages[0], "Pitching": pages[1], "Games": SchedulePage(live, team)}
        )
        body = panel(column(self.banner, (self.tabs, 1)), 10)
        self.lay_out(live.competition.name, body, self._buttons, *self.paper)

    def entered(self) -> None:
        super().entered()
        self.tabs.setFocus()

    def refresh(self) -> None:
        state, place = self.live.state, self._team
        entrant, champion = state.competition.entrants[place], state.champion == place
        rank = f", {ordinal(state.order.index(place) + 1)} of {len(state.order)}"
        if entrant.computer:
            manager = manager_line(entrant) or "the computer"
        else:
            manager = ", ".join(entrant.team.players) or "a person"
        facts = ["Champions"] if champion else []
        facts.append(state.standing(place).record + (rank if state.regular else ""))
        facts += [*self._extras.facts(entrant.team), f"Managed by {manager}"]
        if style := self.live.saved.organiser.styles.get(entrant.style):
            facts.append(style.meaning)
        self.banner.show_team(entrant.team, "  ·  ".join(facts), champion)
        # Making them afresh at every reading would lose a click, or the focus.
        now = entrant, self.live.simulating, len(state.results), len(self.live.saved.entries)
        if self._offered != now:
            self._offered = now
            clear(self._buttons)
            for button in self._extras.team_buttons(self.live, place):
                self._buttons.addWidget(button)
        super().refresh()
