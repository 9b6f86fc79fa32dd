"""Draft League in a competition: a club follows its manager's page."""

from random import Random
from typing import Any

from msgspec.structs import replace

from engine.competition.competition import Entrant
from engine.competition.organiser import Organiser, Roster
from engine.competition.schedule import Fixture
from engine.competition.state import CompetitionState
from engine.core.game import Level, Manager
from engine.core.teams import Options, Setup, Team
from engine.games.draft.club import STARTERS, Club
from engine.games.draft.managers import PageManager
from engine.games.draft.page import Page


class DraftOrganiser(Organiser):
    """A club with no page, as in a series, plays each game as it would a quick one."""

    orders_type = Page | None

    def setup(self, state: CompetitionState, fixture: Fixture) -> Setup:
        def club(team: int, turn: int) -> Team:
            entrant = state.competition.entrants[team]
            if not (page := entrant.orders):
                return entrant.team
            return replace(entrant.team, starter=page.rotation[turn % STARTERS], leash=page.leash)

        away, home = map(club, fixture.teams, fixture.turns)
        return replace(super().setup(state, fixture), away=away, home=home)

    def manager(self, entrant: Entrant, level: Level, rules: Any, rng: Random) -> Manager[Any]:
        if entrant.orders and level is Level.REGULAR:
            return PageManager(rules, rng, entrant.orders)
        return super().manager(entrant, level, rules, rng)

    def roster(self, team: Team) -> Roster:
        assert isinstance(team, Club)
        return Roster([card.title for card in team.lineup], [card.title for card in team.pitchers])

    def league_options(self, options: Options) -> Options:
        return replace(options, free_changes=False)

    def league_entrant(self, team: Team, computer: Level | None) -> Entrant:
        return Entrant(team=team, computer=computer, orders=Page())
