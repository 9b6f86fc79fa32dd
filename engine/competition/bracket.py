"""A knockout: the whole of a series or a cup, and a league's playoffs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Final

from engine.competition.competition import Competition
from engine.competition.result import Result
from engine.competition.schedule import Fixture
from engine.competition.series import Series
from engine.competition.standings import power_of_two

# Each matchup has a block of fixture numbers, since a void tie makes a series longer.
_BLOCK: Final = 100
_ROUNDS: Final = ("Final", "Semi-final", "Quarter-final")


@dataclass
class Matchup:
    """One place in a bracket. A team is None until it is known, and for good in a bye."""

    name: str
    teams: tuple[int | None, int | None]  # as they are drawn, from the top
    series: Series  # its side 0 is the first of `teams`
    bye: bool = False
    fixtures: list[Fixture] = field(default_factory=list)  # those played, and the next

    @property
    def winner(self) -> int | None:
        side = 0 if self.bye else self.series.winner
        return None if side is None else self.teams[side]


def bracket(
    competition: Competition,
    seeds: Mapping[str, Sequence[int]],
    order: Sequence[int],
    regular: Sequence[Fixture],
    results: Mapping[int, Result] | None,
) -> list[list[Matchup]]:
    """Every round, from the first. Of two teams, the earlier in `order` is at home first.

    With no `results`, the regular season is not over, and nobody has a fixture yet.
    """
    size = power_of_two(max(map(len, seeds.values())))
    slots = [
        (league, teams[seed] if seed < len(teams) else None, regular[-1].day if regular else 0)
        for league, teams in seeds.items()
        for seed in _draw(size)
    ]
    rounds: list[list[Matchup]] = []
    number = len(regular)
    while len(slots) > 1:
        to_go, lengths = (len(slots) - 1).bit_length(), competition.format.best_of
        best_of, pairs = lengths[max(len(lengths) - to_go, 0)], slots
        matchups: list[Matchup] = []
        slots = []
        for (league, top, day), (other, bottom, other_day) in zip(
            pairs[::2], [*pairs[1::2], ("", None, 0)], strict=False
        ):
            name = _ROUNDS[to_go - 1] if to_go <= len(_ROUNDS) else f"Round {len(rounds) + 1}"
            if league and league == other and size >> len(rounds) > 1:
                name = f"{league} {'pennant' if size >> len(rounds) == 2 else 'playoff'}"
            odd_one_out = 2 * len(matchups) + 1 == len(pairs)
            bye = odd_one_out or (not rounds and bottom is None)
            matchup, eve = Matchup(name, (top, bottom), Series(best_of), bye), max(day, other_day)
            if results is not None and top is not None and bottom is not None:
                upset = order.index(top) > order.index(bottom)
                _play(competition, matchup, (top, bottom), upset, number, eve, results)
            matchups.append(matchup)
            slots.append((league, matchup.winner, eve + len(matchup.fixtures)))
            number += _BLOCK
        rounds.append(matchups)
    return rounds


def _draw(size: int) -> list[int]:
    """Seeds from the top of the bracket down. The best meets the worst, and so has any bye."""
    if size == 1:
        return [0]
    return [each for seed in _draw(size // 2) for each in (seed, size - 1 - seed)]


def _play(
    competition: Competition,
    matchup: Matchup,
    teams: tuple[int, int],
    upset: bool,
    before: int,
    eve: int,
    results: Mapping[int, Result],
) -> None:
    """Enter a matchup's games, numbered on from `before`, up to the first with no result."""
    while game := matchup.series.next_game:
        host, best_of = competition.format.host(game) ^ upset, matchup.series.best_of
        name = f"game {game}" + f" of {best_of}" * (game <= best_of)
        if competition.kind == "series":
            name = name.capitalize()
        else:
            name = f"{matchup.name}, {name}" if max(game, best_of) > 1 else matchup.name
        turns = game - 1, game - 1
        fixture = Fixture(before + game, eve + game, teams[1 - host], teams[host], turns, name)
        matchup.fixtures.append(fixture)
        if not (result := results.get(fixture.number)):
            return
        won = None if result.winner is None else teams.index(fixture.teams[result.winner])
        matchup.series = matchup.series.after(won)
