"""A manager's own eighteen for his club's next game in a real season."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from engine.competition.competition import Competition
from engine.competition.schedule import Fixture
from engine.games.draft.squads.days import Picker, day_of
from engine.games.draft.squads.picking import bench
from engine.games.draft.squads.squad import Chosen
from saves.competitions import SavedCompetition
from ui.games.draft.club_editor import ClubEditor
from ui.kit.dialogs import Dialog
from ui.kit.widgets import Button, row, tick_box
from ui.screens.competitions.live import LiveCompetition


def next_fixture(saved: SavedCompetition, team: int) -> Fixture | None:
    """Its next game that has not been begun."""
    due = (each for each in saved.state.unplayed if each.number not in saved.entries)
    return next((each for each in due if team in each.teams), None)


class LineupDialog(Dialog):
    """It opens on those who would play. The first of the rotation starts."""

    def __init__(self, parent: QWidget, live: LiveCompetition, team: int, fixture: Fixture) -> None:
        state, names = live.state, live.competition.names
        super().__init__(parent, f"{fixture.name}: {names[fixture.away]} at {names[fixture.home]}")
        self._live, self._team, self._fixture = live, team, fixture
        squad = state.competition.entrants[team].squad
        self._first = Picker().club_for(state, fixture, team)
        self.editor = ClubEditor(self._first, bench(squad, day_of(state, fixture)))
        self.stands = tick_box(
            "Use this batting order every day",
            bool(squad.chosen and squad.chosen.lineup_stands),
            "While all nine are with the club. The club still picks each day’s pitchers.",
        )
        leave = Button("Leave it to the club", self._leave_to_club)
        leave.setVisible(bool(squad.chosen))
        done = Button("Done", self.accept, primary=True)
        self.lay_out((self.editor, 1), row(self.stands, None, leave, done))
        self.resize(960, 540)
        self.finished.connect(self._keep_changes)
        self._stood = self.stands.isChecked()

    def _keep_changes(self) -> None:
        if (self.editor.club, self.stands.isChecked()) != (self._first, self._stood):
            chosen = Chosen(self._fixture.number, self.editor.club, self.stands.isChecked())
            self._live.change(partial(_with_chosen, self._team, chosen))

    def _leave_to_club(self) -> None:
        self.finished.disconnect(self._keep_changes)
        self.accept()
        self._live.change(partial(_with_chosen, self._team, None))


def _with_chosen(team: int, chosen: Chosen | None, saved: SavedCompetition) -> Competition:
    squad = replace(saved.competition.entrants[team].squad, chosen=chosen)
    return saved.competition.with_entrant(team, squad=squad)
