"""How much each of a squad has played so far."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field, fields

from engine.competition.result import Result, Who
from engine.core.teams import Side

Game = tuple[Result, Side]  # and the club's side in it


@dataclass
class Work:
    """One club's games, and their totals by each man's number."""

    games: list[Game] = field(default_factory=list)
    turns: Counter[Who] = field(default_factory=Counter)
    starts: Counter[Who] = field(default_factory=Counter)
    complete_games: Counter[Who] = field(default_factory=Counter)
    faced_in_relief: Counter[Who] = field(default_factory=Counter)
    saves: Counter[Who] = field(default_factory=Counter)

    def up_to(self, games: Sequence[Game]) -> "Work":
        """The work of these games, which is quick if they begin with those already counted."""
        carries_on = games[: len(self.games)] == self.games
        work = Work(*(copy(getattr(self, f.name)) for f in fields(self))) if carries_on else Work()
        for game in games[len(work.games) :]:
            work._count(game)
        return work

    def staffs(self, games: int) -> list[list[Who]]:
        """Who pitched in each of the last so many games, from the latest. A starter is first."""
        latest = self.games[: -games - 1 : -1]
        return [[line[0] for line in result.pitching[side]] for result, side in latest]

    def _count(self, game: Game) -> None:
        result, side = game
        self.games.append(game)
        for line in result.batting[side]:
            self.turns[line[0]] += line[1]
        for turn, (number, _, faced, *_) in enumerate(staff := result.pitching[side]):
            if turn:
                self.faced_in_relief[number] += faced
            else:
                self.starts[number] += 1
                self.complete_games[number] += len(staff) == 1
        if result.winner == side and result.save:
            self.saves[result.save] += 1
