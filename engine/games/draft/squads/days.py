"""A real season's fixtures as days of the year, and who plays on each."""

from engine.competition.schedule import Fixture
from engine.competition.state import CompetitionState
from engine.core.teams import Side
from engine.core.time_of_year import WHOLE_SEASON
from engine.games.draft.club import Club
from engine.games.draft.squads.picking import PLAYOFFS, Day, eighteen
from engine.games.draft.squads.work import Work


def day_of(state: CompetitionState, fixture: Fixture) -> Day:
    if fixture.playoff:  # where the leagues differ, both clubs have a designated hitter
        squads = (state.competition.entrants[team].squad for team in fixture.teams)
        designated = not all(squad.pitchers_spot for squad in squads)
        return PLAYOFFS._replace(playoff_turn=fixture.turns[0], designated_hitter=designated)
    days = state.regular[-1].day
    return Day(WHOLE_SEASON * (fixture.day - 1) // days, WHOLE_SEASON * fixture.day // days)


class Picker:
    """Picks clubs for fixtures. It remembers their work, so as not to add it all up each day."""

    def __init__(self) -> None:
        self._work: dict[int, Work] = {}

    def club_for(self, state: CompetitionState, fixture: Fixture, team: int) -> Club:
        """The manager's own eighteen, if he has chosen them, or else the club's."""
        entrant = state.competition.entrants[team]
        if (chosen := entrant.squad.chosen) and chosen.fixture == fixture.number:
            club: Club = chosen.club
            return club
        games = [
            (result, Side.HOME if earlier.home == team else Side.AWAY)
            for earlier, result in state.games_before(fixture, team)
        ]
        self._work[team] = work = self._work.get(team, Work()).up_to(games)
        assert isinstance(entrant.team, Club)
        return eighteen(entrant.team, entrant.squad, work, day_of(state, fixture))
