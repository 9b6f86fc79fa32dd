"""All that a league needs to remember of one game."""

from operator import attrgetter
from typing import Final

from msgspec import Struct

from engine.core.teams import Side
from engine.errors import SandlotError
from engine.scoring.decisions import decisions
from engine.scoring.scorebook import Scorebook

# A stored line is a player's number and then these, so add to them only at the end.
BATTING: Final = (
    *("plate_appearances", "at_bats", "runs", "hits", "doubles", "triples", "home_runs", "rbi"),
    *("walks", "hit_by_pitch", "strikeouts", "sacrifice_flies", "steals", "caught_stealing"),
)
PITCHING: Final = (
    *("outs", "batters_faced", "hits", "runs", "earned_runs", "walks", "strikeouts", "home_runs"),
)
_batting, _pitching = attrgetter(*BATTING), attrgetter(*PITCHING)

Lines = tuple[tuple[int, ...], ...]


class Result(Struct, frozen=True, gc=False):
    """Pairs are (away, home). A decision is a pitcher's number, or 0 for none."""

    fixture: int
    runs: tuple[int, int]
    winner: Side | None  # a side that concedes loses, whatever the score
    batting: tuple[Lines, Lines] = ((), ())
    pitching: tuple[Lines, Lines] = ((), ())  # in the order in which they pitched
    win: int = 0
    loss: int = 0
    save: int = 0


def result_of(fixture: int, book: Scorebook) -> Result:
    if book.result is None:
        raise SandlotError("An unfinished game counts for nothing.")
    away, home = book.teams
    batting = [
        tuple((man.number, *_batting(line)) for man, line in team.batting.items())
        for team in book.teams
    ]
    pitching = [
        tuple((man.number, *_pitching(line)) for man, line in team.pitching.items())
        for team in book.teams
    ]
    return Result(
        fixture,
        (away.runs, home.runs),
        book.result.winner,
        (batting[0], batting[1]),
        (pitching[0], pitching[1]),
        *(man.number if man else 0 for man in decisions(book)),
    )
