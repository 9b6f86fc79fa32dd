"""Each player's games and totals over a regular season, or over a bracket."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from engine.competition.organiser import NumberedPlayers, Organiser
from engine.competition.result import BATTING, PITCHING, Result, Who
from engine.competition.schedule import Fixture
from engine.competition.state import CompetitionState
from engine.core.teams import Side
from engine.scoring.lines import BattingLine, PitchingLine


class GameLine(NamedTuple):
    """What one player did in one game."""

    fixture: Fixture
    side: Side
    counts: tuple[int, ...]
    decision: str = ""  # "W", "L" or "S"
    started: bool = False
    complete: bool = False


def batting_line(games: list[GameLine]) -> BattingLine:
    return BattingLine(**_totals(BATTING, games))


def pitching_line(games: list[GameLine]) -> PitchingLine:
    return PitchingLine(**_totals(PITCHING, games))


def _totals(names: tuple[str, ...], games: list[GameLine]) -> dict[str, int]:
    columns = zip(*(game.counts for game in games), strict=True)
    return dict(zip(names, map(sum, columns), strict=False))


@dataclass
class _Figures:
    """One player's games."""

    team: int
    who: Who
    name: str
    player_id: str = ""  # these two are as he is `Listed`
    real: Mapping[str, str] = field(default_factory=dict)
    games: list[GameLine] = field(default_factory=list)


class Hitter(_Figures):
    """A player's games at bat."""

    @property
    def is_pooled(self) -> bool:
        """Whether these are many men's figures, as the pitcher's spot's are in a real season."""
        return bool(self.real) and not self.player_id

    @cached_property
    def line(self) -> BattingLine:
        return batting_line(self.games)


class Pitcher(_Figures):
    """A player's games on the mound."""

    @cached_property
    def line(self) -> PitchingLine:
        return pitching_line(self.games)

    @cached_property
    def decisions(self) -> Counter[str]:
        return Counter(game.decision for game in self.games)

    @property
    def starts(self) -> tuple[int, int, int]:
        """How many he made, how many he completed, and how many of those were shutouts."""
        complete = [pitching_line([game]) for game in self.games if game.complete]
        shutouts = sum(not line.runs for line in complete)
        return sum(game.started for game in self.games), len(complete), shutouts


class Statistics:
    """`hitters[team][who]`, in the order of its roster, and the same for `pitchers`."""

    def __init__(
        self, organiser: Organiser, state: CompetitionState, playoffs: bool = False
    ) -> None:
        self.names, self.innings = state.competition.names, state.competition.options.innings
        self.hitters: list[dict[Who, Hitter]] = []
        self.pitchers: list[dict[Who, Pitcher]] = []
        self.entrants = state.competition.entrants
        for place, entrant in enumerate(self.entrants):
            hitters, pitchers = organiser.roster(entrant) or NumberedPlayers((), ())
            self.hitters.append({n: Hitter(place, n, *man) for n, man in enumerate(hitters, 1)})
            self.pitchers.append({n: Pitcher(place, n, *man) for n, man in enumerate(pitchers, 1)})
        self._ids = [organiser.player_ids(entrant.team) for entrant in self.entrants]
        self.games = [0] * len(self.names)
        for fixture, result in state.played(playoffs or not state.regular):
            for side in Side:
                self._enter(fixture, result, side)

    def _enter(self, fixture: Fixture, result: Result, side: Side) -> None:
        team = fixture.teams[side]
        hitters, pitchers = self.hitters[team], self.pitchers[team]
        self.games[team] += 1
        for line in result.batting[side]:
            if (who := line[0]) not in hitters:
                hitters[who] = Hitter(team, who, who, self._ids[team].get(who, ""))
            hitters[who].games.append(GameLine(fixture, side, line[1:]))
        won = result.winner == side
        decisions = {result.save: "S", result.win: "W"} if won else {result.loss: "L"}
        for turn, line in enumerate(staff := result.pitching[side]):
            if (who := line[0]) not in pitchers:
                pitchers[who] = Pitcher(team, who, who, self._ids[team].get(who, ""))
            how = decisions.get(who, ""), turn == 0, len(staff) == 1
            pitchers[who].games.append(GameLine(fixture, side, line[1:], *how))
