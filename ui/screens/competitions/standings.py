"""A league's front page: the standings, the next game and the latest scores."""

from itertools import accumulate

from engine.competition.state import CompetitionState
from engine.competition.tables import divisions, standings_table
from engine.scoring.box_score import Table
from engine.scoring.lines import percent
from ui.kit.widgets import Button, clear, column, label, row
from ui.screens.competitions.extras import extras_for
from ui.screens.competitions.faces import clubs_in
from ui.screens.competitions.live import LiveCompetition
from ui.screens.competitions.next_up import NextUp
from ui.screens.competitions.reports import Page, Report
from ui.screens.competitions.team_page import TeamScreen
from ui.screens.competitions.team_table import TeamTable


class StandingsPage(Page):
    """A line is ruled between divisions; or, if there is only one, under its playoff places."""

    def __init__(self, live: LiveCompetition) -> None:
        super().__init__(live)
        self._extras = extras_for(live.shell, live.competition.game)
        self._team, self._offered = next(iter(live.competition.people), 0), (-1, False)
        self._order: list[int] = []
        self.list = TeamTable("Standings", self._open_team, 1, badged=(0,), tall=True)
        self.list.selectionModel().selectionChanged.connect(self._offer)
        self.next_up, self._buttons, self._key = NextUp(live), row(), label(role="faded", wrap=True)
        foot = row(Button("Team page", self.list.open_picked), self._buttons, (self._key, 1))
        self.setLayout(row((column((self.list, 1), foot), 5), (self.next_up, 3), spacing=12))

    def refresh(self) -> None:
        state, team = self.live.state, self._team
        groups, places = divisions(state).values(), sum(map(len, state.seeds.values()))
        self._order = _in_order(state)
        cuts = list(accumulate(map(len, groups)))[:-1] or [places]
        self.list.cuts = [cut for cut in cuts if cut < len(self._order)]
        who = f"The top {places} go" if len(groups) == 1 else f"{places} teams go"
        ties = "Run difference breaks a tie, then runs."
        if state.competition.format.tie_breaks:
            ties = "A tie for the last place is played off."
        self._key.setText(f"{who} to the playoffs. {ties}")
        self.list.show_table(self.report().table, clubs_in(self.live.saved))
        self.list.selectRow(self._order.index(team))  # the cursor follows its team up and down
        self.next_up.refresh()
        self._offer()

    def report(self) -> Report:
        state, (header, rows) = self.live.state, standings_table(self.live.state)
        order = _in_order(state)
        if not state.in_playoffs and sum(map(len, state.seeds.values())) < len(order):
            header.append("Playoffs")
            for team, cells in zip(order, rows, strict=True):
                chance = self.live.playoff_chances[team]
                cells.append({0.0: "Out", 1.0: "In"}.get(chance) or percent(chance))
        return Report("standings", Table(header, rows))

    def _offer(self) -> None:
        self._team = self._order[self.list.picked or 0]
        if self._offered != (now := (self._team, self.live.simulating)):
            self._offered = now
            clear(self._buttons)
            for button in self._extras.team_buttons(self.live, self._team)[:1]:
                self._buttons.addWidget(button)

    def _open_team(self, place: int) -> None:
        self.live.shell.push(TeamScreen(self.live, self._order[place]))


def _in_order(state: CompetitionState) -> list[int]:
    """The teams as the standings list them."""
    return [row.team for group in divisions(state).values() for row in group]
