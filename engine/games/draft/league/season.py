"""Where a league stands, derived from its results alone: standings, bracket and champion."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Final, NamedTuple

from engine.competition.series import Series
from engine.games.draft.league.league import League
from engine.games.draft.league.result import Result
from engine.games.draft.league.schedule import Fixture, schedule, seed_for

# Each series has a block of fixture numbers, since a called tie makes one longer.
_BLOCK: Final = 100
PLAYOFF_CLUBS: Final = 4


@dataclass(slots=True)
class Standing:
    club: int
    wins: int = 0
    losses: int = 0
    ties: int = 0
    runs: int = 0
    runs_against: int = 0

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.ties

    @property
    def share(self) -> Fraction | None:
        decided = self.wins + self.losses
        return Fraction(self.wins, decided) if decided else None

    @property
    def margin(self) -> int:
        return self.wins - self.losses

    @property
    def merit(self) -> tuple[Fraction, int, int, int]:
        share = Fraction(1, 2) if self.share is None else self.share
        return share, self.margin, self.runs - self.runs_against, self.runs


class Matchup(NamedTuple):
    name: str
    clubs: tuple[int, int]  # the higher seed is the series' side 0
    series: Series
    fixtures: list[Fixture]  # those played, and the next if there is one

    @property
    def winner(self) -> int | None:
        return None if self.series.winner is None else self.clubs[self.series.winner]


class Season:
    """A view of a league and its results. Make a new one when they change; it is cheap."""

    def __init__(self, league: League, results: Iterable[Result] = ()) -> None:
        self.league = league
        self.results = {result.fixture: result for result in results}  # so none counts twice
        self.regular = list(schedule(league))

    @cached_property
    def standings(self) -> list[Standing]:
        """By winning share, games ahead, run difference and runs; then by who joined first."""
        table = [Standing(club) for club in range(len(self.league.members))]
        for fixture, result in self.played():
            for side, club in enumerate(fixture.clubs):
                row = table[club]
                row.wins += result.winner == side
                row.losses += result.winner == 1 - side
                row.ties += result.winner is None
                row.runs += result.runs[side]
                row.runs_against += result.runs[1 - side]
        return sorted(table, key=lambda row: row.merit, reverse=True)

    @property
    def pairings(self) -> tuple[tuple[int, int], tuple[int, int]]:
        """The semi-finals, as the standings have them now."""
        first, second, third, fourth = (row.club for row in self.standings[:PLAYOFF_CLUBS])
        return (first, fourth), (second, third)

    @cached_property
    def bracket(self) -> list[Matchup]:
        """Nothing until the regular season is done; then the semi-finals; then the final too."""
        if any(fixture.number not in self.results for fixture in self.regular):
            return []
        seeds = [row.club for row in self.standings]
        day = self.regular[-1].day
        semis = [
            self._matchup("First semi-final", self.pairings[0], 3, 0, day),
            self._matchup("Second semi-final", self.pairings[1], 3, 1, day),
        ]
        through = [club for club in seeds if any(semi.winner == club for semi in semis)]
        if len(through) < len(semis):
            return semis
        day = max(semi.fixtures[-1].day for semi in semis)
        return [*semis, self._matchup("Final", (through[0], through[1]), 5, 2, day)]

    @property
    def champion(self) -> int | None:
        return next((matchup.winner for matchup in self.bracket[2:]), None)

    @cached_property
    def playoffs(self) -> list[Fixture]:
        fixtures = [fixture for matchup in self.bracket for fixture in matchup.fixtures]
        return sorted(fixtures, key=lambda fixture: fixture.day)

    @cached_property
    def fixtures(self) -> dict[int, Fixture]:
        """All that are known so far, by number, in the order of their days."""
        return {fixture.number: fixture for fixture in (*self.regular, *self.playoffs)}

    @cached_property
    def unplayed(self) -> list[Fixture]:
        return [fixture for n, fixture in self.fixtures.items() if n not in self.results]

    @property
    def today(self) -> int | None:
        """The first day with a game still to play."""
        return self.unplayed[0].day if self.unplayed else None

    def played(self, playoffs: bool = False) -> list[tuple[Fixture, Result]]:
        fixtures = self.playoffs if playoffs else self.regular
        return [(f, self.results[f.number]) for f in fixtures if f.number in self.results]

    def depends_on(self, number: int) -> list[int]:
        """The played fixtures that would no longer stand if this one's result were taken back."""
        rest = Season(self.league, (r for n, r in self.results.items() if n != number))
        return [n for n in rest.results if n not in rest.fixtures]

    def _matchup(
        self, name: str, clubs: tuple[int, int], best_of: int, block: int, eve: int
    ) -> Matchup:
        series, fixtures = Series(best_of), []
        while game := series.next_game:
            number, host = len(self.regular) + block * _BLOCK + game, series.host(game)
            seed, turns = seed_for(self.league, number), (game - 1, game - 1)
            away, home, title = clubs[1 - host], clubs[host], f"{name}, game {game}"
            fixtures.append(Fixture(number, eve + game, away, home, turns, seed, title))
            if not (result := self.results.get(number)):
                break
            winner = result.winner
            series = series.after(None if winner is None else clubs.index((away, home)[winner]))
        return Matchup(name, clubs, series, fixtures)
