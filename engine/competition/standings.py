"""The order of the teams in a regular season, and who goes on from it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from engine.competition.competition import Competition
from engine.competition.result import Result
from engine.competition.schedule import Fixture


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
        return f"{self.wins}–{self.losses}" + f"–{self.ties}" * bool(self.ties)


def standings(competition: Competition, played: Iterable[tuple[Fixture, Result]]) -> list[Standing]:
    """By winning share, games ahead, run difference and runs; then by who joined first."""
    table = [Standing(n, competition.format.void_ties) for n in range(len(competition.entrants))]
    for fixture, result in played:
        for side, team in enumerate(fixture.teams):
            row = table[team]
            row.wins += result.winner == side
            row.losses += result.winner == 1 - side
            row.ties += result.winner is None
            row.runs += result.runs[side]
            row.runs_against += result.runs[1 - side]
    return sorted(table, key=lambda row: row.merit, reverse=True)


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
