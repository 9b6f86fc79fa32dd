"""All that a competition needs to remember of one game."""

from collections.abc import Callable, Mapping
from operator import attrgetter
from typing import Any, Final

from msgspec import Struct
from msgspec.structs import replace

from engine.core.teams import Player, Side
from engine.errors import SandlotError
from engine.scoring.decisions import decisions
from engine.scoring.scorebook import Scorebook

# A stored line is a player and then these, so add to them only at the end.
BATTING: Final = (
    *("plate_appearances", "at_bats", "runs", "hits", "doubles", "triples", "home_runs", "rbi"),
    *("walks", "hit_by_pitch", "strikeouts", "sacrifice_flies", "steals", "caught_stealing"),
)
PITCHING: Final = (
    *("outs", "batters_faced", "hits", "runs", "earned_runs", "walks", "strikeouts", "home_runs"),
)
_batting, _pitching = attrgetter(*BATTING), attrgetter(*PITCHING)

Who = int | str  # a player's number, on a team with a roster; or else his name
Lines = tuple[tuple[Any, ...], ...]


class Result(Struct, frozen=True, gc=False):
    """A finished game. Pairs are (away, home), and a decision is 0 if it was nobody's."""

    fixture: int
    runs: tuple[int, int]
    winner: Side | None  # a side that concedes loses, whatever the score
    batting: tuple[Lines, Lines] = ((), ())
    pitching: tuple[Lines, Lines] = ((), ())  # in the order in which they pitched
    win: Who = 0
    loss: Who = 0
    save: Who = 0

    def with_names(self, names: Mapping[Any, str]) -> "Result":
        """With its people under other names. `names` maps old to new."""

        def renamed(sides: tuple[Lines, Lines]) -> tuple[Lines, ...]:
            return tuple(
                tuple((names.get(who, who), *counts) for who, *counts in lines) for lines in sides
            )

        win, loss, save = (names.get(who, who) for who in (self.win, self.loss, self.save))
        batting, pitching = renamed(self.batting), renamed(self.pitching)
        return replace(self, batting=batting, pitching=pitching, win=win, loss=loss, save=save)


def result_of(fixture: int, book: Scorebook, by_number: bool) -> Result:
    if book.result is None:
        raise SandlotError("An unfinished game counts for nothing.")
    who = attrgetter("number" if by_number else "name")

    def lines(players: Mapping[Player, Any], counts: Callable[[Any], tuple[int, ...]]) -> Lines:
        merged: dict[Who, Any] = {}  # a person may bat in several slots
        for player, line in players.items():
            key = who(player)
            merged[key] = merged[key] + line if key in merged else line
        return tuple((key, *counts(line)) for key, line in merged.items())

    away, home = book.teams
    return Result(
        fixture,
        (away.runs, home.runs),
        book.result.winner,
        (lines(away.batting, _batting), lines(home.batting, _batting)),
        (lines(away.pitching, _pitching), lines(home.pitching, _pitching)),
        *(who(pitcher) if pitcher else 0 for pitcher in decisions(book)),
    )
