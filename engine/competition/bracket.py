"""A knockout: the whole of a series or a cup, and a league's playoffs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Final, NamedTuple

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
    numbers: range  # those that its fixtures may have
    bye: bool = False
    fixtures: list[Fixture] = field(default_factory=list)  # those played, and the next

    @property
    def winner(self) -> int | None:
        side = 0 if self.bye else self.series.winner
        return None if side is None else self.teams[side]


class _Slot(NamedTuple):
    """One line of a round, with the last day that was played on the way to it."""

    league: str
    team: int | None
    day: int


_NO_SLOT: Final = _Slot("", None, 0)  # what the odd one out of a round is drawn against


def bracket(
    competition: Competition,
    seeds: Mapping[str, Sequence[int]],
    order: Sequence[int],
    games_before: int,
    last_day: int,
    results: Mapping[int, Result] | None,
) -> list[list[Matchup]]:
    """Every round, from the first. Of two teams, the earlier in `order` is at home first.

    With no `results`, the regular season is not over, and nobody has a fixture yet.
    """
    size = power_of_two(max(map(len, seeds.values())))
    slots = [
        _Slot(league, teams[seed] if seed < len(teams) else None, last_day)
        for league, teams in seeds.items()
        for seed in _draw(size)
    ]
    rounds: list[list[Matchup]] = []
    number, lengths = games_before, competition.format.best_of
    while len(slots) > 1:
        to_go = (len(slots) - 1).bit_length()
        best_of = lengths[max(len(lengths) - to_go, 0)]
        in_each_league = size >> len(rounds)  # slots that are left
        matchups, winners = [], []
        for top, bottom in zip_longest(slots[::2], slots[1::2], fillvalue=_NO_SLOT):
            name = _ROUNDS[to_go - 1] if to_go <= len(_ROUNDS) else f"Round {len(rounds) + 1}"
            if top.league and top.league == bottom.league and in_each_league > 1:
                name = f"{top.league} {'pennant' if in_each_league == 2 else 'playoff'}"
            bye = bottom is _NO_SLOT or (not rounds and bottom.team is None)
            numbers = range(number + 1, number + _BLOCK + 1)
            matchup = Matchup(name, (top.team, bottom.team), Series(best_of), numbers, bye)
            eve = max(top.day, bottom.day)
            if results is not None and top.team is not None and bottom.team is not None:
                swapped = order.index(top.team) > order.index(bottom.team)
                _play(competition, matchup, (top.team, bottom.team), swapped, number, eve, results)
            matchups.append(matchup)
            winners.append(_Slot(top.league, matchup.winner, eve + len(matchup.fixtures)))
            number += _BLOCK
        rounds.append(matchups)
        slots = winners
    return rounds


def overtaken(
    rounds: Sequence[Sequence[Matchup]], begun: Mapping[int, tuple[int, int]]
) -> list[int]:
    """Which of the begun fixtures, given by number with their teams, can no longer count.

    Those are the games of a matchup that now belongs to other teams, all that followed from
    them, and any that a series no longer needs. A game that only waits for another stays.
    """
    found: list[int] = []
    changed: set[int] = set()  # places in the round before
    for matchups in rounds:
        changed = {place // 2 for place in changed}
        for place, matchup in enumerate(matchups):
            games = {number: begun[number] for number in matchup.numbers if number in begun}
            known = {fixture.number: fixture.teams for fixture in matchup.fixtures}
            qualified = {team for team in matchup.teams if team is not None}
            if any(
                not qualified <= set(teams) or known.get(number, teams) != teams
                for number, teams in games.items()
            ):
                changed.add(place)
            if place in changed:
                found += games
            elif matchup.series.over:
                found += (number for number in games if number not in known)
    return found


def _draw(size: int) -> list[int]:
    """Seeds from the top of the bracket down. The best meets the worst, and so has any bye."""
    if size == 1:
        return [0]
    return [each for seed in _draw(size // 2) for each in (seed, size - 1 - seed)]


def _play(
    competition: Competition,
    matchup: Matchup,
    teams: tuple[int, int],
    swapped: bool,
    before: int,
    eve: int,
    results: Mapping[int, Result],
) -> None:
    """Enter a matchup's games, numbered on from `before`, up to the first with no result.

    They begin on the day after `eve`. If `swapped`, the second of `teams` is the higher seed.
    """
    while game := matchup.series.next_game:
        host, best_of = competition.format.host(game) ^ swapped, matchup.series.best_of
        name = f"game {game} of {best_of}" if game <= best_of else f"game {game}"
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
