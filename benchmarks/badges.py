"""How steadily badges come to a child who plays three-inning games, each side as Rookie would."""

from collections.abc import Iterator
from datetime import UTC, datetime
from random import Random
from statistics import fmean
from typing import Final, NamedTuple

from msgspec.structs import replace

from engine.core.game import Level
from engine.core.playout import play_out
from engine.core.timeline import Timeline
from engine.games import game_named
from engine.match import Match
from engine.record_book.appearances import appearances
from engine.record_book.badges import Badge, shelves
from engine.record_book.careers import FinishedGame, Person

CHILD: Final = "Mia"


class Family(NamedTuple):
    """A game, the child's side, and the other, which is the computer's if it is empty."""

    game: str
    ours: tuple[str, ...]
    theirs: tuple[str, ...]


FAMILIES: Final = {
    "What About, against the computer": Family("wab-basic", (CHILD,), ()),
    "What About, against a parent": Family("wab-basic", (CHILD,), ("Dad",)),
    "What About, two a side": Family("wab-basic", ("Gran", CHILD), ("Dad", "Leo")),
    "Commons, against a parent": Family("commons", (CHILD,), ("Dad",)),
}


def new_badges(family: Family, games: int, seed: int) -> list[set[Badge]]:
    """For each game, the badges that the child earned in it and did not have before."""
    found: list[set[Badge]] = [set() for _ in range(games)]
    shelf = next(s for who, s in shelves(_played(family, games, seed)).items() if who.name == CHILD)
    for badge, game in {award.badge: award.game for award in reversed(shelf.awards)}.items():
        found[game.id].add(badge)
    return found


def _played(family: Family, games: int, seed: int) -> Iterator[FinishedGame]:
    """The sides take turns to bat first."""
    game, luck = game_named(family.game), Random(seed)
    people = {name: Person(n, name, "") for n, name in enumerate(family.ours + family.theirs)}
    usual = game.exhibition()
    for number in range(games):
        sides = (family.theirs, family.ours) if number % 2 else (family.ours, family.theirs)
        away, home = replace(usual.away, players=sides[0]), replace(usual.home, players=sides[1])
        setup = replace(usual, away=away, home=home, options=replace(usual.options, innings=3))
        timeline = Timeline(game, setup)
        managers = [game.managers[Level.ROOKIE](timeline.rules, luck)] * 2
        for answer, *_ in play_out(game, timeline.rules, managers, luck.getrandbits(32)):
            timeline.play(answer)
        computers = {side: Level.ROOKIE for side, names in enumerate(sides) if not names}
        lines = tuple(appearances(Match(timeline, computers)))
        who = tuple(people.get(line.name) for line in lines)
        yield FinishedGame(number, game.key, number, datetime.now(UTC), (), lines, who)


def main(children: int = 100, games: int = 50) -> None:
    print(f"{children} children in each family, {games} games each, and {len(Badge)} badges")
    for title, family in FAMILIES.items():
        careers = [new_badges(family, games, seed) for seed in range(children)]
        first_ten = [sum(map(bool, career[:10])) for career in careers]
        left = [len(Badge) - sum(map(len, career)) for career in careers]
        print(
            f"{title}: a badge in the first game {fmean(bool(c[0]) for c in careers):.0%} "
            f"({fmean(bool(c[0] - {Badge.PLAY_BALL}) for c in careers):.0%} without Play ball); "
            f"a new one in {fmean(first_ten):.1f} of the first ten, and in five or more for "
            f"{fmean(count >= 5 for count in first_ten):.0%}; in "
            f"{fmean(sum(map(bool, c[10:])) for c in careers):.1f} of the rest; "
            f"{fmean(left):.1f} left to win, and at least {min(left)}"
        )
