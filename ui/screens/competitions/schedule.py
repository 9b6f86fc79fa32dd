"""A list of fixtures, and the buttons for the one that is picked."""

from functools import partial

from engine.competition.tables import schedule_table
from ui.kit.widgets import chooser, column, row
from ui.screens.competitions.faces import clubs_in
from ui.screens.competitions.fixtures import open_fixture, reopen, replay
from ui.screens.competitions.live import LiveCompetition
from ui.screens.competitions.reports import Page, Report
from ui.screens.competitions.simulating import simulate_game
from ui.screens.competitions.team_table import TeamTable


class SchedulePage(Page):
    """Every game that is known so far, or one team's."""

    def __init__(self, live: LiveCompetition, team: int | None = None) -> None:
        super().__init__(live)
        self._shown: object = ()  # the day and the team for which the cursor was last placed
        names = ((name, place) for place, name in enumerate(live.competition.names))
        self.team = chooser("Whose games", [("Every team", None), *names], team)
        self.team.setMinimumContentsLength(16)
        self.team.currentIndexChanged.connect(self.refresh)
        self.list = TeamTable("Schedule", lambda _: self.open.click(), 5, badged=(1, 2, 4))
        self.list.selectionModel().selectionChanged.connect(self._offer)
        self.open = self.list.button("Play", partial(open_fixture, self, live))
        self._simulate = self.list.button("Simulate this game", partial(simulate_game, self, live))
        self._replay = self.list.button("Replay", partial(replay, live))
        self._reopen = self.list.button("Reopen…", partial(reopen, self, live))
        buttons = row(self.open, self._simulate, self._replay, self._reopen, None, self.team)
        self.setLayout(column((self.list, 1), buttons))
        self.team.setVisible(team is None)

    def refresh(self) -> None:
        state, team, under_way = self.live.state, self.team.currentData(), self.live.saved.under_way
        self.list.items = [f for f in state.fixtures.values() if team is None or team in f.teams]
        table = self.report().table
        for fixture, cells in zip(self.list.items, table.rows, strict=True):
            if fixture in under_way:
                cells[3] = "Under way"
        self.list.show_table(table, clubs_in(self.live.saved))
        if self._shown != (state.today, team):
            self._shown = state.today, team
            due = (n for n, f in enumerate(self.list.items) if f.number not in state.results)
            self.list.selectRow(next(due, len(self.list.items) - 1))
            self.list.scrollTo(self.list.currentIndex(), TeamTable.ScrollHint.PositionAtCenter)
        self._offer()

    def report(self) -> Report:
        whose = "" if self.team.currentData() is None else f"{self.team.currentText()} "
        return Report(f"{whose}schedule", schedule_table(self.live.state, self.list.items))

    def _offer(self) -> None:
        live, number = self.live, self.list.item.number if self.list.item else 0
        entry, over = live.saved.entries.get(number), number in live.state.results
        self.open.setText("Box score" if over else "Resume" if entry else "Play")
        self.open.setEnabled(over or not live.simulating)
        self._simulate.setText("Simulate the rest" if entry and not over else "Simulate this game")
        self._simulate.setEnabled(not over and not live.simulating)
        self._replay.setEnabled(over)
        self._reopen.setEnabled(over and not live.simulating)
