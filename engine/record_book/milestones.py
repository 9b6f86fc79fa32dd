"""Milestones: a game's feats, and the firsts and records that take earlier games to tell.

None is stored as such. They follow from the finished games, so an undo takes them back.
"""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any, Final, NamedTuple

from engine.core.events import HITS, PlayKind
from engine.core.names import isolated
from engine.core.teams import Side
from engine.match import Match
from engine.record_book.appearances import Appearance, people_behind
from engine.record_book.careers import FinishedGame, Person
from engine.record_book.feats import Feat, Milestone, feats
from engine.record_book.tables import batted, pitched
from engine.scoring.box_score import credited_batter
from engine.scoring.scorebook import Box, Scorebook


class Figure(NamedTuple):
    """Something counted over one game, for which the family keeps a record."""

    name: str
    in_game: Callable[[Appearance], int]
    in_box: Callable[[Box], int]
    pitching: bool = False


HOME_RUNS: Final = Figure("home runs", batted("home_runs"), lambda b: b.kind is PlayKind.HOME_RUN)
FIGURES: Final = (
    Figure("hits", batted("hits"), lambda box: box.kind in HITS),
    HOME_RUNS,
    Figure("runs batted in", batted("rbi"), lambda box: box.rbi),
    Figure("strikeouts", pitched("strikeouts"), lambda b: b.kind is PlayKind.STRIKEOUT, True),
)


class PersonalMilestone(NamedTuple):
    """A milestone that one person has the credit for."""

    feat: Feat
    name: str  # that the person went by in the game
    figure: str = ""  # for a family record, as "hits"
    total: int = 0


class Past(NamedTuple):
    """What stood before one game, for the people in it."""

    homered: frozenset[str]  # by the names that they go by in it
    records: Mapping[str, int]  # by figure
    people: Container[str]  # likewise by name; a guest has no firsts, and breaks no record


@dataclass
class History:
    """What finished games leave to be done first, or beaten. Each game has its own records."""

    homered: set[Person] = field(default_factory=set)
    records: Counter[tuple[str, str]] = field(default_factory=Counter)  # by game and figure

    def add(self, game: FinishedGame) -> list[tuple[Person, PersonalMilestone]]:
        """Take in the next game, and give what each person won in it."""
        won, named = [], game.profiled
        for person, own in named:
            won += [(person, PersonalMilestone(feat, own.name)) for feat in own.feats]
            if person not in self.homered and HOME_RUNS.in_game(own):
                self.homered.add(person)
                won.append((person, PersonalMilestone(Feat.FIRST_HOME_RUN, own.name)))
        for figure in FIGURES:
            record = self.records[key := (game.game, figure.name)]
            for person, own in named:
                if (count := figure.in_game(own)) > record:
                    self.records[key] = max(count, self.records[key])
                    if record:  # the first to set one has broken nothing
                        broken = Feat.FAMILY_RECORD, own.name, figure.name, count
                        won.append((person, PersonalMilestone(*broken)))
        return won

    def before(self, game: str, cast: Mapping[str, Person]) -> Past:
        """What stands before the next game of that kind, whose people go by these names."""
        return Past(
            frozenset(name for name, person in cast.items() if person in self.homered),
            {figure.name: self.records[game, figure.name] for figure in FIGURES},
            frozenset(cast),
        )


def past(earlier: Iterable[FinishedGame], game: str, cast: Mapping[str, Person]) -> Past:
    history = History()
    for each in earlier:
        history.add(each)
    return history.before(game, cast)


def pasts(games: Iterable[FinishedGame]) -> dict[int, Past]:
    """What stood before each of many games, by its id, in one pass."""
    history, found = History(), {}
    for game in games:
        cast = {own.name: person for person, own in game.profiled}
        found[game.id] = history.before(game.game, cast)
        history.add(game)
    return found


def milestones(match: Match[Any], book: Scorebook, before: Past | None) -> list[Milestone]:
    """All in the book so far, in the order of play. With no past to go by, only its feats."""
    found = feats(match.timeline, book)
    if before:
        found += _firsts_and_records(match, book, before)
    return sorted(found, key=lambda each: (each.step, -each.feat.rarity))


def _firsts_and_records(match: Match[Any], book: Scorebook, before: Past) -> Iterator[Milestone]:
    counts: Counter[tuple[str, str]] = Counter()
    behind: Callable[[Side, str], list[str]] = cache(partial(people_behind, match))
    for batting, box in ((half.batting, each) for half in book.halves for each in half.boxes):
        for figure in FIGURES:
            if not (more := figure.in_box(box)):
                continue
            side = batting.other if figure.pitching else batting
            who = box.play.pitcher.name if figure.pitching else credited_batter(book, side, box)
            for name in filter(before.people.__contains__, behind(side, who)):
                count = counts[name, figure.name] = counts[name, figure.name] + more
                if figure is HOME_RUNS and count == 1 and name not in before.homered:
                    headline = f"{isolated(name)}’s first home run!"
                    words = "The first of many, and one for the shelf."
                    yield Milestone(Feat.FIRST_HOME_RUN, box.step, side, name, headline, words)
                if 0 < (record := before.records[figure.name]) < count <= record + more:
                    kind = f"{figure.name} at {match.timeline.game.title}"
                    headline = f"{isolated(name)} breaks the family record for {kind}!"
                    words = f"The most that anyone had in one game was {record}."
                    yield Milestone(
                        Feat.FAMILY_RECORD, box.step, side, name, headline, words, figure.name
                    )
