"""Where a competition stands, derived from its results alone: standings, bracket and champion."""

from collections.abc import Iterable
from functools import cached_property
from itertools import chain

from engine.competition.bracket import Matchup, bracket
from engine.competition.competition import Competition
from engine.competition.result import Result
from engine.competition.schedule import Fixture, schedule
from engine.competition.standings import Standing, qualifiers, standings
from engine.competition.tie_breaks import TieBreaks, tie_breaks


class CompetitionState:
    """A competition and its results. Make a new one when they change; it is cheap."""

    def __init__(self, competition: Competition, results: Iterable[Result] = ()) -> None:
        self.competition = competition
        self.results = {result.fixture: result for result in results}  # so none counts twice
        self.regular = schedule(len(competition.entrants), competition.format)

    def after(self, results: Iterable[Result]) -> "CompetitionState":
        return CompetitionState(self.competition, chain(self.results.values(), results))

    @cached_property
    def standings(self) -> list[Standing]:
        """Of the regular season; or, where there is none, of the whole bracket."""
        return standings(self.competition, self.played(playoffs=not self.regular))

    def standing(self, team: int) -> Standing:
        return next(row for row in self.standings if row.team == team)

    @cached_property
    def order(self) -> list[int]:
        """The teams as they are seeded: by the standings, or in a cup by lot."""
        competition, teams = self.competition, range(len(self.competition.entrants))
        if competition.kind == "cup":
            return sorted(teams, key=lambda team: competition.luck(f"draw {team}"))
        return [row.team for row in self.standings] if self.regular else list(teams)

    @cached_property
    def seeds(self) -> dict[str, list[int]]:
        """By league, those who are in the bracket, or would be if it began today."""
        if not self.regular:
            return {"": self.order}
        return qualifiers(self.competition, self.tie_breaks.order)

    @cached_property
    def tie_breaks(self) -> TieBreaks:
        if not (self.competition.format.tie_breaks and self.regular and self.in_playoffs):
            return TieBreaks([], self.order)
        return tie_breaks(self.competition, self.standings, self.regular[-1], self.results)

    @property
    def is_seeded(self) -> bool:
        """The regular season is over, and so is any tie-break."""
        return self.in_playoffs and all(each.series.over for each in self.tie_breaks.matchups)

    @cached_property
    def in_playoffs(self) -> bool:
        return all(fixture.number in self.results for fixture in reversed(self.regular))

    @cached_property
    def bracket(self) -> list[list[Matchup]]:
        """By round. Until the playoffs, it is as the standings have it now, with no fixtures."""
        results = self.results if self.is_seeded else None
        before = [*self.regular[-1:], *(each.fixtures[0] for each in self.tie_breaks.matchups)]
        eve = max((fixture.day for fixture in before), default=0)
        return bracket(self.competition, self.seeds, self.order, len(self.regular), eve, results)

    @property
    def matchups(self) -> list[Matchup]:
        """Those that have begun, or can."""
        if not self.in_playoffs:
            return []
        return [each for each in chain(self.tie_breaks.matchups, *self.bracket) if each.fixtures]

    def matchup_of(self, fixture: Fixture) -> Matchup | None:
        return next((each for each in self.matchups if fixture in each.fixtures), None)

    @property
    def champion(self) -> int | None:
        if not self.is_seeded:
            return None
        return self.bracket[-1][0].winner if self.bracket else self.tie_breaks.order[0]

    @cached_property
    def playoffs(self) -> list[Fixture]:
        fixtures = [fixture for matchup in self.matchups for fixture in matchup.fixtures]
        return sorted(fixtures, key=lambda fixture: fixture.day)

    @cached_property
    def fixtures(self) -> dict[int, Fixture]:
        """All that are known so far, by number, in the order of their days."""
        return {fixture.number: fixture for fixture in (*self.regular, *self.playoffs)}

    @cached_property
    def unplayed(self) -> list[Fixture]:
        return [fixture for n, fixture in self.fixtures.items() if n not in self.results]

    @property
    def peoples_games(self) -> list[Fixture]:
        """Those still to be played in which people have a team."""
        return list(filter(self.is_peoples, self.unplayed))

    def is_peoples(self, fixture: Fixture) -> bool:
        entrants = self.competition.entrants
        return not (entrants[fixture.away].computer and entrants[fixture.home].computer)

    def is_out(self, team: int) -> bool:
        """It has missed the playoffs, or been knocked out of them."""
        if not self.in_playoffs:
            return False
        lost = (team in m.teams and m.winner not in (None, team) for m in self.matchups)
        return any(lost) or (self.is_seeded and team not in chain(*self.seeds.values()))

    @property
    def today(self) -> int | None:
        """The first day with a game still to play."""
        return self.unplayed[0].day if self.unplayed else None

    def played(self, playoffs: bool = False) -> list[tuple[Fixture, Result]]:
        fixtures = self.playoffs if playoffs else self.regular
        return [(f, self.results[f.number]) for f in fixtures if f.number in self.results]

    def games_before(self, fixture: Fixture, team: int) -> list[tuple[Fixture, Result]]:
        """Those that a team has played on earlier days, in order."""
        return [game for game in self._games_by_team[team] if game[0].day < fixture.day]

    @cached_property
    def _games_by_team(self) -> list[list[tuple[Fixture, Result]]]:
        games: list[list[tuple[Fixture, Result]]] = [[] for _ in self.competition.entrants]
        for game in (*self.played(), *self.played(playoffs=True)):
            games[game[0].away].append(game)
            games[game[0].home].append(game)
        return games

    def depends_on(self, number: int) -> list[int]:
        """The played fixtures that would no longer stand if this one's result were taken back."""
        others = (result for n, result in self.results.items() if n != number)
        rest = CompetitionState(self.competition, others)
        return [n for n in rest.results if n not in rest.fixtures]
