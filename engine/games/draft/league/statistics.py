"""Each player's games and totals over a season, or over its playoffs."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from engine.core.teams import Side
from engine.games.draft.cards.card import HitterCard, PitcherCard
from engine.games.draft.league.result import BATTING, PITCHING, Result
from engine.games.draft.league.schedule import Fixture
from engine.games.draft.league.season import Season
from engine.scoring.lines import BattingLine, PitchingLine


class Appearance(NamedTuple):
    fixture: Fixture
    side: Side
    counts: tuple[int, ...]
    decision: str = ""  # "W", "L" or "S"


def batting_line(games: list[Appearance]) -> BattingLine:
    return BattingLine(**_totals(BATTING, games))


def pitching_line(games: list[Appearance]) -> PitchingLine:
    return PitchingLine(**_totals(PITCHING, games))


def _totals(names: tuple[str, ...], games: list[Appearance]) -> dict[str, int]:
    columns = zip(*(game.counts for game in games), strict=True)
    return dict(zip(names, map(sum, columns), strict=False))


@dataclass
class Hitter:
    club: int
    number: int
    card: HitterCard
    games: list[Appearance] = field(default_factory=list)

    @cached_property
    def line(self) -> BattingLine:
        return batting_line(self.games)


@dataclass
class Pitcher:
    club: int
    number: int
    card: PitcherCard
    games: list[Appearance] = field(default_factory=list)

    @cached_property
    def line(self) -> PitchingLine:
        return pitching_line(self.games)

    @cached_property
    def decisions(self) -> Counter[str]:
        return Counter(game.decision for game in self.games)


class Statistics:
    """`hitters[club][number - 1]`, and the same for `pitchers`."""

    def __init__(self, season: Season, playoffs: bool = False) -> None:
        self.names = season.league.names
        self.innings = season.league.innings
        clubs = [member.club for member in season.league.members]
        self.hitters = [
            [Hitter(place, number, card) for number, card in enumerate(club.lineup, 1)]
            for place, club in enumerate(clubs)
        ]
        self.pitchers = [
            [Pitcher(place, number, card) for number, card in enumerate(club.pitchers, 1)]
            for place, club in enumerate(clubs)
        ]
        self.games = [0] * len(clubs)
        for fixture, result in season.played(playoffs):
            for side in Side:
                self._enter(fixture, result, side)

    def _enter(self, fixture: Fixture, result: Result, side: Side) -> None:
        club = fixture.clubs[side]
        self.games[club] += 1
        for line in result.batting[side]:
            self.hitters[club][line[0] - 1].games.append(Appearance(fixture, side, line[1:]))
        won = result.winner == side
        decisions = {result.win: "W", result.save: "S"} if won else {result.loss: "L"}
        for line in result.pitching[side]:
            game = Appearance(fixture, side, line[1:], decisions.get(line[0], ""))
            self.pitchers[club][line[0] - 1].games.append(game)
