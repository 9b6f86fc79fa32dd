"""A list of fixtures, and the buttons for the one that is picked."""

from collections.abc import Callable, Iterable
from functools import partial

from engine.games.draft.league.schedule import Fixture
from engine.games.draft.league.tables import schedule_table
from engine.scoring.box_score import Table
from ui.games.draft.league.fixtures import open_fixture, reopen, replay
from ui.games.draft.league.league_table import LeagueTable
from ui.games.draft.league.office import Office
from ui.games.draft.league.reports import Report, Tab
from ui.kit import dialogs
from ui.kit.widgets import Button, chooser, column, row


def fixtures_table(office: Office, fixtures: Iterable[Fixture]) -> Table:
    """A playoff game is named, and one that is half done says so."""
    fixtures, rows = list(fixtures), []
    under_way = {fixture.number for fixture in office.saved.under_way}
    for fixture, cells in zip(fixtures, schedule_table(office.season, fixtures).rows, strict=True):
        day, away, home, score, winner, playoff = cells
        score = "Under way" if fixture.number in under_way else score
        rows.append([playoff or day, away, home, score, winner])
    return Table(["Day", "Visitors", "Home", "Score", "Winner"], rows)


class ScheduleTab(Tab):
    def __init__(self, office: Office, club: int | None = None) -> None:
        super().__init__(office)
        self.fixtures: list[Fixture] = []
        self._today: int | None = 0
        names = ((name, place) for place, name in enumerate(office.league.names))
        self.club = chooser("Whose games", [("Every club", None), *names], club)
        self.club.setMinimumContentsLength(16)
        self.club.currentIndexChanged.connect(self._filter)
        self.list = LeagueTable("Schedule", lambda _: self.open.click(), text_columns=5)
        self.list.selectionModel().selectionChanged.connect(self._offer)
        self.open = self._button("Play…", partial(open_fixture, self, office))
        self._simulate = self._button("Simulate this game", office.simulate_one)
        self._replay = self._button("Replay", partial(replay, office))
        self._reopen = self._button("Reopen…", partial(reopen, self, office))
        buttons = row(self.open, self._simulate, self._replay, self._reopen, None, self.club)
        self.setLayout(column((self.list, 1), buttons))
        self.club.setVisible(club is None)

    @property
    def picked(self) -> Fixture | None:
        return None if self.list.picked is None else self.fixtures[self.list.picked]

    def refresh(self) -> None:
        season, club = self.office.season, self.club.currentData()
        self.fixtures = [f for f in season.fixtures.values() if club is None or club in f.clubs]
        self.list.show_table(fixtures_table(self.office, self.fixtures), season.league)
        if self._today != season.today:
            self._today = season.today
            due = (n for n, f in enumerate(self.fixtures) if f.number not in season.results)
            self.list.selectRow(next(due, len(self.fixtures) - 1))
            self.list.scrollTo(self.list.currentIndex(), LeagueTable.ScrollHint.PositionAtCenter)
        self._offer()

    def report(self) -> Report:
        whose = "" if self.club.currentData() is None else f"{self.club.currentText()} "
        return Report(f"{whose}schedule", schedule_table(self.office.season, self.fixtures))

    def _filter(self) -> None:
        self._today = 0
        self.refresh()

    def _button(self, text: str, act: Callable[[Fixture], object]) -> Button:
        def on_picked() -> None:
            if self.picked:
                with dialogs.reporting(self):
                    act(self.picked)

        return Button(text, on_picked)

    def _offer(self) -> None:
        office, number = self.office, self.picked.number if self.picked else 0
        entry, over = office.saved.entries.get(number), number in office.season.results
        self.open.setText("Box score" if over else "Resume" if entry else "Play…")
        self.open.setEnabled(over or not office.simulating)
        self._simulate.setText("Simulate the rest" if entry and not over else "Simulate this game")
        self._simulate.setEnabled(not over and not office.simulating)
        self._replay.setEnabled(over)
        self._reopen.setEnabled(bool(over and entry and entry.by_hand) and not office.simulating)
