"""Playing off a tie for the last place in a league's playoffs."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from engine.competition.bracket import Matchup
from engine.competition.competition import Competition
from engine.competition.result import Result
from engine.competition.schedule import Fixture
from engine.competition.series import Series
from engine.competition.standings import Standing, qualifiers

_FIRST_NUMBER: Final = 5000  # past the regular season's, which leaves room for any bracket
_BLOCK: Final = 100  # for each league


class TieBreaks(NamedTuple):
    """The games so far and any that are due, and the teams with each loser moved down."""

    matchups: list[Matchup]
    order: list[int]


def tie_breaks(
    competition: Competition,
    standings: Sequence[Standing],
    last: Fixture,
    results: Mapping[int, Result],
) -> TieBreaks:
    """After the `last` regular game. Whoever holds the place is at home, until nobody is level."""
    order, matchups = [row.team for row in standings], []
    shares = {row.team: row.share for row in standings}
    for place, league in enumerate(qualifiers(competition, order)):
        beaten: set[int] = set()
        while teams := _next_pair(competition, league, order, shares, beaten):
            (holder, challenger), games = teams, len(beaten)
            number = last.number + _FIRST_NUMBER + _BLOCK * place + games
            name = f"{league} tie-break" if league else "Tie-break"
            fixture = Fixture(number, last.day + games + 1, challenger, holder, (0, 0), name)
            matchup = Matchup(name, teams, Series(1), range(number, number + 1), fixtures=[fixture])
            matchups.append(matchup)
            if not (result := results.get(number)) or result.winner is None:
                break
            winner = fixture.teams[result.winner]
            matchup.series = matchup.series.after(teams.index(winner))
            loser = fixture.teams[result.winner.other]
            beaten.add(loser)
            order = _moved_down(order, loser, shares)
    return TieBreaks(matchups, order)


def _next_pair(
    competition: Competition,
    league: str,
    order: list[int],
    shares: Mapping[int, object],
    beaten: set[int],
) -> tuple[int, int] | None:
    """The lowest seed who is in only by a tie-breaker, and who would be in if he were not."""
    seeds = qualifiers(competition, order)[league]
    for holder in reversed(seeds):
        instead = qualifiers(competition, _moved_down(order, holder, shares))[league]
        for challenger in set(instead) - set(seeds) - beaten:
            if holder not in instead and shares[challenger] == shares[holder]:
                return holder, challenger
    return None


def _moved_down(order: list[int], team: int, shares: Mapping[int, object]) -> list[int]:
    """To below all who are level with it."""
    below = max(place for place, other in enumerate(order) if shares[other] == shares[team])
    others = [other for other in order if other != team]
    return [*others[:below], team, *others[below:]]
