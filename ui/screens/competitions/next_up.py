"""The next game, the button that plays it, and the latest scores."""

from typing import Final

from PySide6.QtWidgets import QWidget

from engine.competition.schedule import Fixture
from engine.scoring.box_score import Table
from ui.kit.widgets import Button, column
from ui.screens.competitions.boards import Marquee
from ui.screens.competitions.faces import clubs_in
from ui.screens.competitions.fixtures import open_fixture, play_next
from ui.screens.competitions.live import LiveCompetition
from ui.screens.competitions.team_table import TeamTable

_LATEST: Final = 12


class NextUp(QWidget):
    """What stands beside the standings or the bracket."""

    def __init__(self, live: LiveCompetition) -> None:
        super().__init__()
        self._live, self.marquee = live, Marquee()
        self._latest: list[Fixture] = []
        self.play = Button("Play this game", self._play, primary=True, big=True)
        self.scores = TeamTable("Latest scores", self._open_score, 3, badged=(0, 2))
        self.setLayout(column((self.marquee, 3), self.play, (self.scores, 2)))

    def refresh(self) -> None:
        live, state, fixture = self._live, self._live.state, self._live.saved.next_game
        self.marquee.show_next(live.saved)
        self.play.setEnabled(not live.simulating)
        words = "Play this game" if state.peoples_games else "Watch this game"
        if not fixture:
            words = "See the ceremony"
        elif self._waiting:
            words = "On to my next game"
        self.play.setText("Resume the game" if live.saved.under_way else words)
        played = [*state.played(), *state.played(playoffs=True)][: -_LATEST - 1 : -1]
        self._latest, names = [f for f, _ in played], state.competition.names
        rows = [[names[f.away], "{}–{}".format(*r.runs), names[f.home]] for f, r in played]
        self.scores.show_table(Table(["Visitors", "Score", "Home"], rows), clubs_in(live.saved))
        self.scores.setMaximumHeight((len(rows) + 1) * (self.fontMetrics().height() + 9) + 12)
        self.scores.setVisible(bool(rows))

    @property
    def _waiting(self) -> bool:
        """People are still in it, but their next game depends on the computer's."""
        state = self._live.state
        return not state.peoples_games and not all(map(state.is_out, state.competition.people))

    def _play(self) -> None:
        if not self._live.state.unplayed or self._live.state.peoples_games or self._waiting:
            play_next(self, self._live)
        elif fixture := self._live.saved.next_game:
            open_fixture(self, self._live, fixture)

    def _open_score(self, place: int) -> None:
        open_fixture(self, self._live, self._latest[place])
