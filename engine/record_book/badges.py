"""Badges: the milestones, and the firsts and totals that everybody reaches sooner or later.

None is stored. They follow from the figures of finished games, and never from their dates.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Final, NamedTuple

from engine.core.events import PlayKind
from engine.match import Match
from engine.record_book.appearances import people_behind
from engine.record_book.careers import CareerGame, FinishedGame, Person
from engine.record_book.feats import Feat
from engine.record_book.milestones import History, Past, milestones
from engine.record_book.tables import batted, pitched
from engine.scoring.box_score import credited_batter
from engine.scoring.scorebook import Box, Scorebook


class Badge(StrEnum):
    """Roughly from the easiest to the rarest. One for a milestone has that `Feat`'s value."""

    PLAY_BALL = "play ball"
    FIRST_HIT = "first hit"
    HOME_AGAIN = "home again"
    FIRST_WIN = "first win"
    DOUBLE = "double"
    TRIPLE = "triple"
    FIRST_HOME_RUN = "first home run"
    GOOD_EYE = "good eye"
    GOOD_SPORT = "good sport"
    HIGH_FIVE = "high five"
    BUSY_BEE = "busy bee"
    FIREBALL = "fireball"
    FAST_FEET = "fast feet"
    LIGHTNING = "lightning"
    GOOSE_EGG = "goose egg"
    ROBOT_TAMER = "robot tamer"
    EXPLORER = "explorer"
    FAMILY_RECORD = "family record"
    ROYALTY = "royalty"
    MOON_SHOT = "moon shot"
    PIECE_OF_CAKE = "piece of cake"
    TREASURE = "treasure"
    GRAND_SLAM = "grand slam"
    CYCLE = "cycle"
    NO_HITTER = "no-hitter"
    PERFECT_GAME = "perfect game"

    @property
    def rank(self) -> int:
        return list(Badge).index(self)

    @property
    def how(self) -> str:
        """What to do for it."""
        goal = GOALS.get(self)
        return goal.how.format(goal.needed) if goal else _FEATS[Feat(self)]


class Count(NamedTuple):
    """What a game adds to a total, and what one turn at bat adds where that can be told."""

    in_game: Callable[[CareerGame], int]
    in_box: Callable[[Box], int] | None = None
    pitching: bool = False


class Goal(NamedTuple):
    """A total to reach."""

    how: str
    figure: Count
    needed: int = 1
    in_one_game: bool = False
    once_a_kind: bool = False  # only the first game of each kind counts


def _batting(figure: str) -> Count:
    of = batted(figure)
    return Count(lambda entry: of(entry.own), lambda box: getattr(box.line, figure))


def _won(entry: CareerGame) -> bool:
    return entry.own.outcome == "W"


def _shut_out(entry: CareerGame) -> bool:
    score = entry.own.score
    return _won(entry) and score is not None and score[0] > score[1] == 0


def _beat_the_computer(entry: CareerGame) -> bool:
    others = entry.played.appearances
    return _won(entry) and any(other.level and other.outcome == "L" for other in others)


_STRUCK_OUT, _FACED = pitched("strikeouts"), pitched("batters_faced")
_CAME_UP: Final = batted("plate_appearances")
_GAMES, _WINS, _HITS, _RUNS = Count(lambda _: 1), Count(_won), _batting("hits"), _batting("runs")
_LOSSES: Final = Count(lambda entry: entry.own.outcome == "L")
_STRIKEOUTS: Final = Count(
    lambda entry: _STRUCK_OUT(entry.own), lambda box: box.kind is PlayKind.STRIKEOUT, pitching=True
)
GOALS: Final = {
    Badge.PLAY_BALL: Goal("Finish a game", _GAMES),
    Badge.FIRST_HIT: Goal("Get a hit", _HITS),
    Badge.HOME_AGAIN: Goal("Score a run", _RUNS),
    Badge.FIRST_WIN: Goal("Win a game", _WINS),
    Badge.DOUBLE: Goal("Hit a double", _batting("doubles")),
    Badge.TRIPLE: Goal("Hit a triple", _batting("triples")),
    Badge.GOOD_EYE: Goal("Take {} walks", _batting("walks"), 3),
    Badge.GOOD_SPORT: Goal("Shake hands after {} losses", _LOSSES, 3),
    Badge.HIGH_FIVE: Goal("Finish {} games", _GAMES, 5),
    Badge.BUSY_BEE: Goal("Get {} hits", _HITS, 10),
    Badge.FIREBALL: Goal("Strike out {} batters", _STRIKEOUTS, 10),
    Badge.FAST_FEET: Goal("Score {} runs", _RUNS, 10),
    Badge.LIGHTNING: Goal("Get {} hits in one game", _HITS, 4, in_one_game=True),
    Badge.GOOSE_EGG: Goal("Win without letting in a run", Count(_shut_out)),
    Badge.ROBOT_TAMER: Goal("Beat the computer {} times", Count(_beat_the_computer), 3),
    Badge.EXPLORER: Goal("Play {} kinds of game", _GAMES, 3, once_a_kind=True),
    Badge.ROYALTY: Goal("Win {} games", _WINS, 10),
    Badge.MOON_SHOT: Goal("Hit {} home runs", _batting("home_runs"), 10),
    Badge.PIECE_OF_CAKE: Goal("Finish {} games", _GAMES, 30),
    Badge.TREASURE: Goal("Get {} hits", _HITS, 200),
}
_FEATS: Final = {
    Feat.FIRST_HOME_RUN: "Hit one out of the park",
    Feat.FAMILY_RECORD: "Beat the family’s best game",
    Feat.GRAND_SLAM: "Hit a home run with the bases loaded",
    Feat.CYCLE: "Get all four kinds of hit in one game",
    Feat.NO_HITTER: "Allow no hit in a game",
    Feat.PERFECT_GAME: "Let nobody reach base",
}


class Award(NamedTuple):
    """A badge, and the game in which one person earned it."""

    badge: Badge
    game: FinishedGame
    name: str  # that the person went by in it
    figure: str = ""  # for a family record, as "hits"
    total: int = 0  # the new record, or how much of a goal was left for this game


@dataclass
class Shelf:
    """One person's badges in the order of play, and how far they are towards the rest."""

    awards: list[Award] = field(default_factory=list)
    progress: Counter[Badge] = field(default_factory=Counter)
    _left: dict[Badge, Goal] = field(default_factory=lambda: dict(GOALS))
    _kinds: set[str] = field(default_factory=set)

    @property
    def badges(self) -> list[Badge]:
        """Each once, with the newest first."""
        return list(dict.fromkeys(award.badge for award in self.awards))[::-1]

    def earned_in(self, game_id: int | None) -> list[Badge]:
        """Each once, with the rarest first."""
        earned = {award.badge for award in self.awards if award.game.id == game_id}
        return sorted(earned, key=lambda badge: -badge.rank)

    def add(self, entry: CareerGame) -> None:
        """A game that was given up before they took any part counts for nothing."""
        if not (_CAME_UP(entry.own) or _FACED(entry.own)):
            return
        for badge, goal in list(self._left.items()):
            if goal.once_a_kind and entry.played.game in self._kinds:
                continue
            before = 0 if goal.in_one_game else self.progress[badge]
            total = before + goal.figure.in_game(entry)
            self.progress[badge] = max(total, self.progress[badge])
            if total >= goal.needed:
                del self._left[badge]
                left = goal.needed - before
                self.awards.append(Award(badge, entry.played, entry.own.name, total=left))
        self._kinds.add(entry.played.game)


def shelves(games: Iterable[FinishedGame]) -> defaultdict[Person, Shelf]:
    """Everybody's, from games in the order of play."""
    history, found = History(), defaultdict[Person, Shelf](Shelf)
    for game in games:
        for person, own in game.profiled:
            found[person].add(CareerGame(game, own))
        for person, (feat, name, figure, total) in history.add(game):
            found[person].awards.append(Award(Badge(feat), game, name, figure, total))
    return found


def moment_of(award: Award, match: Match[Any], before: Past) -> int | None:
    """The step at which a badge was earned, unless it took the whole game."""
    book = Scorebook.of(match.timeline)
    if goal := GOALS.get(award.badge):
        steps = list(_steps_counted(goal.figure, award.name, match, book))
        return steps[award.total - 1] if award.total <= len(steps) else None
    for each in milestones(match, book, before):
        theirs = award.name in people_behind(match, each.side, each.name)
        if theirs and (Badge(each.feat), each.figure) == (award.badge, award.figure):
            return each.step
    return None


def _steps_counted(count: Count, name: str, match: Match[Any], book: Scorebook) -> Iterator[int]:
    for batting, box in ((half.batting, each) for half in book.halves for each in half.boxes):
        if count.in_box and count.in_box(box):
            side = batting.other if count.pitching else batting
            who = box.play.pitcher.name if count.pitching else credited_batter(book, side, box)
            if name in people_behind(match, side, who):
                yield box.step
