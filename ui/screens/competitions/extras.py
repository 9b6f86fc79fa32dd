"""What a game adds to the competition screens. Its listing names a subclass, if it adds any."""

from collections.abc import Callable, Sequence
from pkgutil import resolve_name
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.competition.competition import Competition, Entrant
from engine.competition.schedule import Fixture
from engine.competition.statistics import Hitter, Pitcher
from engine.core.house_rules import HouseRule
from engine.core.teams import Team
from engine.match import Match
from ui.kit.widgets import chooser, row
from ui.screens.competitions.live import LiveCompetition
from ui.screens.shell import Shell

RosterOffer = tuple[str, Team | Callable[[], Team]]  # a roster's name, and it or how to fetch it


class RosterChooser(QWidget):
    """The cards that one team takes into a competition, such as a deck or a club."""

    named = Signal(object)  # with a roster whose name and people its team should take

    def __init__(self, offers: Sequence[RosterOffer], first: int) -> None:
        super().__init__()
        self.offered = [team for _, team in offers]
        self.list = chooser("Roster", ((text, n) for n, (text, _) in enumerate(offers)), first)
        self.parts = row((self.list, 1), spacing=4)
        self.setLayout(self.parts)

    @property
    def team(self) -> Team:
        """A `SandlotError` says why there is none to be had."""
        offered = self.offered[int(self.list.currentData())]
        return offered if isinstance(offered, Team) else offered()

    def announce(self) -> None:
        """Emit `named`, if rosters name their teams."""


class Extras:
    """As it stands, it serves a game whose teams are only names, colours and people."""

    roster_word = ""  # such as "Deck", in a game that has rosters
    optional_rules: Sequence[HouseRule] = ()  # offered with the house rules

    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    def roster_chooser(self, place: int) -> RosterChooser | None:
        """For the team in this place, from 0, of a new competition."""
        return None

    def completed(self, team: Any, options: Any) -> Team:
        """A team whose name, colour and people have been chosen, made ready to play."""
        ready: Team = team
        return ready

    def facts(self, team: Any) -> list[str]:
        """For a team's banner."""
        return []

    def team_buttons(self, live: LiveCompetition, team: int) -> list[QWidget]:
        """For a team's page, and for when it is picked in the standings."""
        return []

    def card(self, entrant: Entrant, man: Hitter | Pitcher) -> QWidget | None:
        """For a player's page."""
        return None

    def played_again(self, last: Competition) -> Competition:
        """What a finished competition's next season is made from."""
        return last

    def before_first_pitch(
        self,
        parent: QWidget,
        live: LiveCompetition,
        fixture: Fixture,
        match: Match[Any],
        play: Callable[[Match[Any]], object],
    ) -> None:
        """Ask whatever is still to be settled, and then `play` this match or another."""
        play(match)


def extras_for(shell: Shell, game: str) -> Extras:
    named = shell.listings[game].competition_extras
    extras: Extras = (resolve_name(named) if named else Extras)(shell)
    return extras
