"""Draft League in a competition: a club follows its manager's page."""

from itertools import islice
from random import Random
from typing import Any, Final

from msgspec.structs import replace

from engine.competition.competition import Competition, Entrant
from engine.competition.organiser import Organiser, PlayerNames
from engine.competition.schedule import Fixture
from engine.competition.state import CompetitionState
from engine.core.game import Level, Manager
from engine.core.teams import Options, Setup, Team
from engine.games.draft.club import BULLPEN, STARTERS, Club, DraftOptions, Leash
from engine.games.draft.managers import PageManager
from engine.games.draft.page import ManagerPage

_RECENT_GAMES: Final = 5
# Batters. Relievers who together may face fewer would be needed in more than two games in three.
_THIN_BULLPEN: Final = 36


class DraftOrganiser(Organiser):
    """A club with no page, as in a series, plays each game as it would a quick one."""

    orders_type = ManagerPage | None

    def setup(self, state: CompetitionState, fixture: Fixture) -> Setup:
        def club(team: int, turn: int) -> Team:
            entrant = state.competition.entrants[team]
            if not (page := entrant.orders):
                return entrant.team
            work = _workload(state, fixture, team) if rest else {}
            starter = page.rotation[turn % STARTERS]
            return replace(entrant.team, starter=starter, leash=page.leash, **work)

        rest = isinstance(options := state.competition.options, DraftOptions) and options.rest
        away, home = map(club, fixture.teams, fixture.turns)
        return replace(super().setup(state, fixture), away=away, home=home)

    def manager(self, entrant: Entrant, level: Level, rules: Any, rng: Random) -> Manager[Any]:
        if entrant.orders and level is Level.REGULAR:
            return PageManager(rules, rng, entrant.orders)
        return super().manager(entrant, level, rules, rng)

    def roster(self, team: Team) -> PlayerNames:
        assert isinstance(team, Club)
        return PlayerNames(
            [card.title for card in team.lineup], [card.title for card in team.pitchers]
        )

    def player_ids(self, team: Team) -> dict[str, str]:
        assert isinstance(team, Club)
        return {card.title: card.player for card in team.cards}

    def league_options(self, options: Options) -> Options:
        return replace(options, free_changes=False, rest=True)

    def league_entrant(self, team: Team, computer: Level | None) -> Entrant:
        page = ManagerPage(leash=_leash_for(team), steals="selective" if computer else "off")
        return Entrant(team=team, computer=computer, orders=page)

    def renewed(self, competition: Competition) -> Competition:
        """A league begun before relievers rested and the computer stole gains both."""
        assert isinstance(competition.options, DraftOptions)
        if competition.options.rest or not any(each.orders for each in competition.entrants):
            return competition
        entrants = tuple(
            replace(each, orders=self.league_entrant(each.team, each.computer).orders)
            if each.computer
            else each
            for each in competition.entrants
        )
        options = self.league_options(competition.options)
        return replace(competition, options=options, entrants=entrants)


def _leash_for(club: Team) -> Leash:
    assert isinstance(club, Club)
    return "long" if sum(map(club.limit, BULLPEN)) < _THIN_BULLPEN else "normal"


def _workload(state: CompetitionState, fixture: Fixture, team: int) -> dict[str, tuple[int, ...]]:
    games = [
        {number: faced for number, _, faced, *_ in result.pitching[earlier.teams.index(team)]}
        for earlier, result in islice(state.games_before(fixture, team), _RECENT_GAMES)
    ]
    tired = (n for n in BULLPEN if sum(n in game for game in games[:2]) == 2)
    least_worked = sorted(BULLPEN, key=lambda n: sum(game.get(n, 0) for game in games))
    return {"tired": tuple(tired), "least_worked": tuple(least_worked)}
