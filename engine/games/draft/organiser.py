"""Draft League in a competition: a club follows its manager's page."""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any, Final

from msgspec.structs import replace

from engine.competition.competition import Entrant
from engine.competition.organiser import NumberedPlayers, Organiser, RosterPlace
from engine.competition.result import Lines, Result, Who
from engine.competition.schedule import Fixture
from engine.competition.state import CompetitionState
from engine.core.game import Level, Manager
from engine.core.teams import Options, Setup, Side, Team
from engine.games.draft.cards.card import Card
from engine.games.draft.cards.text import real_figures
from engine.games.draft.club import BULLPEN, STARTERS, Club, DraftOptions, DraftSetup, Leash
from engine.games.draft.managers import PageManager
from engine.games.draft.page import REAL_SEASON, ManagerPage
from engine.games.draft.squads.squad import Squad

if TYPE_CHECKING:
    from engine.games.draft.squads.days import Picker

_RECENT_GAMES: Final = 5
# Batters. Relievers who together may face fewer would be needed in more than two games in three.
_THIN_BULLPEN: Final = 36


class DraftOrganiser(Organiser):
    """A club with no page, as in a series, plays each game as it would a quick one."""

    orders_type = ManagerPage | None
    squad_type = Squad | None
    numbers_players = True

    def setup(self, state: CompetitionState, fixture: Fixture) -> Setup:
        away, home = (self._club(state, fixture, side) for side in Side)
        return replace(super().setup(state, fixture), away=away, home=home)

    def _club(self, state: CompetitionState, fixture: Fixture, side: Side) -> Team:
        team, options = fixture.teams[side], state.competition.options
        entrant = state.competition.entrants[team]
        if not (page := entrant.orders):
            return entrant.team
        if entrant.squad:
            club = self._picker.club_for(state, fixture, team)
            return club if club.leash == page.leash else replace(club, leash=page.leash)
        rest = isinstance(options, DraftOptions) and options.rest
        work = _workload(state, fixture, team) if rest else {}
        starter = page.rotation[fixture.turns[side] % STARTERS]
        return replace(entrant.team, starter=starter, leash=page.leash, **work)

    @cached_property
    def _picker(self) -> "Picker":
        # Imported here, since it brings in numpy and a game should start at once.
        from engine.games.draft.squads.days import Picker

        return Picker()

    def manager(self, entrant: Entrant, level: Level, rules: Any, rng: Random) -> Manager[Any]:
        if entrant.orders and level is Level.REGULAR:
            return PageManager(rules, rng, entrant.orders)
        return super().manager(entrant, level, rules, rng)

    def roster(self, entrant: Entrant) -> NumberedPlayers:
        if squad := entrant.squad:
            hitters, pitchers = (
                [RosterPlace(card.name, card.player, real_figures(card)) for card in cards]
                for cards in (squad.hitters_cards, squad.pitchers_cards)
            )
            return NumberedPlayers(hitters, pitchers)
        club = entrant.team
        assert isinstance(club, Club)
        men = [RosterPlace(card.title, card.player) for card in club.cards]
        return NumberedPlayers(men[: len(club.lineup)], men[len(club.lineup) :])

    def credited(self, result: Result, setup: Setup) -> Result:
        assert isinstance(setup, DraftSetup)
        clubs = away, home = setup.away, setup.home
        if not away.in_real_season:
            return result
        (away_bats, home_bats), (away_arms, home_arms) = result.batting, result.pitching
        winners, losers = clubs[::-1] if result.winner is Side.HOME else clubs
        return replace(
            result,
            batting=(_of_squad(away_bats, away.lineup), _of_squad(home_bats, home.lineup)),
            pitching=(_of_squad(away_arms, away.pitchers), _of_squad(home_arms, home.pitchers)),
            win=result.win and _in_squad(result.win, winners.pitchers),
            loss=result.loss and _in_squad(result.loss, losers.pitchers),
            save=result.save and _in_squad(result.save, winners.pitchers),
        )

    def league_options(self, options: Options) -> Options:
        return replace(options, free_changes=False, rest=True)

    def league_entrant(self, team: Team, computer: Level | None) -> Entrant:
        assert isinstance(team, Club)
        if team.in_real_season:
            return Entrant(team=team, computer=computer, orders=REAL_SEASON)
        page = ManagerPage(leash=_leash_for(team), steals="selective" if computer else "off")
        return Entrant(team=team, computer=computer, orders=page)


def _in_squad(number: Who, cards: Sequence[Card]) -> Who:
    card = cards[int(number) - 1]
    return card.number or card.name  # a stand-in is not of the squad


def _of_squad(lines: Lines, cards: Sequence[Card]) -> Lines:
    return tuple((_in_squad(line[0], cards), *line[1:]) for line in lines)


def _leash_for(club: Club) -> Leash:
    return "long" if sum(map(club.limit, BULLPEN)) < _THIN_BULLPEN else "normal"


def _workload(state: CompetitionState, fixture: Fixture, team: int) -> dict[str, tuple[int, ...]]:
    games = [
        {number: faced for number, _, faced, *_ in result.pitching[earlier.teams.index(team)]}
        for earlier, result in reversed(state.games_before(fixture, team)[-_RECENT_GAMES:])
    ]
    tired = (n for n in BULLPEN if sum(n in game for game in games[:2]) == 2)
    least_worked = sorted(BULLPEN, key=lambda n: sum(game.get(n, 0) for game in games))
    return {"tired": tuple(tired), "least_worked": tuple(least_worked)}
