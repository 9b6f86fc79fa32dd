"""Where a competition stands, derived from its results alone: standings, bracket and champion."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain

from engine.competition.bracket import Matchup, bracket
from engine.competition.competition import Competition
from engine.competition.result import Result
from engine.competition.schedule import Fixture, schedule
from engine.competition.standings import Standing, qualifiers, standings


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
        return qualifiers(self.competition, self.order) if self.regular else {"": self.order}

    @cached_property
    def in_playoffs(self) -> bool:
        return all(fixture.number in self.results for fixture in reversed(self.regular))

    @cached_property
    def bracket(self) -> list[list[Matchup]]:
        """By round. Until the playoffs, it is as the standings have it now, with no fixtures."""
        results = self.results if self.in_playoffs else None
        return bracket(self.competition, self.seeds, self.order, self.regular, results)

    @property
    def matchups(self) -> list[Matchup]:
        """Those that have begun, or can."""
        return [each for each in chain(*self.bracket) if each.fixtures] if self.in_playoffs else []

    def matchup_of(self, fixture: Fixture) -> Matchup | None:
        return next((each for each in self.matchups if fixture in each.fixtures), None)

    @property
    def champion(self) -> int | None:
        if not self.in_playoffs:
            return None
        return self.bracket[-1][0].winner if self.bracket else self.order[0]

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
        return team not in chain(*self.seeds.values()) or any(lost)

    @property
    def today(self) -> int | None:
        """The first day with a game still to play."""
        return self.unplayed[0].day if self.unplayed else None

    def played(self, playoffs: bool = False) -> list[tuple[Fixture, Result]]:
        fixtures = self.playoffs if playoffs else self.regular
        return [(f, self.results[f.number]) for f in fixtures if f.number in self.results]

    def games_before(self, fixture: Fixture, team: int) -> Iterator[tuple[Fixture, Result]]:
        """Those that a team has played on earlier days, from the latest back."""
        playoffs = self.playoffs if fixture.playoff else ()
        for each in chain(reversed(playoffs), reversed(self.regular[: fixture.number])):
            if each.day < fixture.day and team in each.teams and each.number in self.results:
                yield each, self.results[each.number]

    def depends_on(self, number: int) -> list[int]:
        """The played fixtures that would no longer stand if this one's result were taken back."""
        others = (result for n, result in self.results.items() if n != number)
        rest = CompetitionState(self.competition, others)
        return [n for n in rest.results if n not in rest.fixtures]
