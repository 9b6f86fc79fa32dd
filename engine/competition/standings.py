"""The order of the teams in a regular season, and who goes on from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from operator import attrgetter
from typing import Final

from engine.competition.competition import Competition
from engine.competition.result import Result
from engine.competition.schedule import Fixture

Played = Sequence[tuple[Fixture, Result]]
_MERIT: Final = attrgetter("merit")


@dataclass(slots=True)
class Standing:
    """One team's games so far."""

    team: int
    void_ties: bool = False
    wins: int = 0
    losses: int = 0
    ties: int = 0
    runs: int = 0
    runs_against: int = 0
    # Its shares of the games among those level with it, and then among those still level.
    own_games: tuple[Fraction, ...] = ()

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.ties

    @property
    def share(self) -> Fraction | None:
        halves = 0 if self.void_ties else self.ties
        counted = self.wins + self.losses + halves
        return Fraction(2 * self.wins + halves, 2 * counted) if counted else None

    @property
    def margin(self) -> int:
        return self.wins - self.losses

    @property
    def merit(self) -> tuple[Fraction, int, int, int]:
        share = Fraction(1, 2) if self.share is None else self.share
        return share, self.margin, self.runs - self.runs_against, self.runs

    @property
    def record(self) -> str:
        decided = f"{self.wins}–{self.losses}"
        return f"{decided}–{self.ties}" if self.ties else decided


def standings(competition: Competition, played: Played) -> list[Standing]:
    """By winning share, games ahead, run difference and runs; then by own games, and by lot."""
    table = sorted(_tally(competition, played), key=_MERIT, reverse=True)
    if competition.format.joined_first:
        return table
    levels = (list(level) for _, level in groupby(table, _MERIT))
    return [row for level in levels for row in _separate(competition, played, level)]


def _tally(competition: Competition, played: Played) -> list[Standing]:
    """By team."""
    table = [Standing(n, competition.format.void_ties) for n in range(len(competition.entrants))]
    for fixture, result in played:
        for side, team in enumerate(fixture.teams):
            row = table[team]
            row.wins += result.winner == side
            row.losses += result.winner == 1 - side
            row.ties += result.winner is None
            row.runs += result.runs[side]
            row.runs_against += result.runs[1 - side]
    return table


def _separate(competition: Competition, played: Played, level: list[Standing]) -> list[Standing]:
    """Order level teams by their games against each other, for as long as those tell."""
    if len(level) == 1 or not any(row.games for row in level):
        return level
    teams = {row.team for row in level}
    played = [(fixture, result) for fixture, result in played if teams.issuperset(fixture.teams)]
    shares = [row.merit[0] for row in _tally(competition, played)]
    if len({shares[team] for team in teams}) == 1:
        return sorted(level, key=lambda row: competition.luck(f"lot {row.team}"))
    for row in level:
        row.own_games += (shares[row.team],)
    own_games = attrgetter("own_games")
    groups = groupby(sorted(level, key=own_games, reverse=True), own_games)
    return [row for _, still in groups for row in _separate(competition, played, list(still))]


def qualifiers(competition: Competition, order: Sequence[int]) -> dict[str, list[int]]:
    """Each league's seeds, given the teams best first: its division winners, then the next best."""
    entrants, seeds = competition.entrants, {}
    for league in sorted({entrant.league for entrant in entrants}):
        teams = [team for team in order if entrants[team].league == league]
        winners = {entrants[team].division: team for team in reversed(teams)}.values()
        places = max(competition.format.qualifiers, power_of_two(len(winners)))
        seeds[league] = sorted(teams, key=lambda team: team not in winners)[:places]
    return seeds


def power_of_two(least: int) -> int:
    return 1 << (least - 1).bit_length()
