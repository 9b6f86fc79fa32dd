"""How much each of a squad has played so far."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.competition.result import Result, Who
from engine.core.teams import Side

Game = tuple[Result, Side]  # and the club's side in it


def _zeros() -> defaultdict[Who, int]:
    return defaultdict(int)


@dataclass
class Work:
    """One club's games, and their totals by each man's number."""

    games: list[Game] = field(default_factory=list)
    turns: defaultdict[Who, int] = field(default_factory=_zeros)
    starts: defaultdict[Who, int] = field(default_factory=_zeros)
    complete_games: defaultdict[Who, int] = field(default_factory=_zeros)
    faced_in_relief: defaultdict[Who, int] = field(default_factory=_zeros)
    saves: defaultdict[Who, int] = field(default_factory=_zeros)

    def up_to(self, games: Sequence[Game]) -> "Work":
        """The work of these games, which is quick if they begin with those already counted."""
        carries_on = games[: len(self.games)] == self.games
        work = Work(*(part.copy() for part in vars(self).values())) if carries_on else Work()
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
