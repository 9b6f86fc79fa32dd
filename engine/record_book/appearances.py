"""What one finished game means for each of those who played it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import astuple
from typing import Any, Final, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engine.core.game import Level
from engine.core.names import name_key
from engine.core.teams import Player, Side
from engine.core.timeline import Timeline
from engine.match import Mark, Match
from engine.record_book.feats import Feat, feats
from engine.scoring.box_score import turn_lines
from engine.scoring.lines import BattingLine, PitchingLine
from engine.scoring.scorebook import Scorebook

Line = TypeVar("Line", BattingLine, PitchingLine)
Outcome = Literal["W", "L", "T"]
_Result = tuple[int, int, Outcome, tuple[int, int] | None]  # side, place, outcome and score
_UNNAMED: Final = re.compile(r"Player( \d+)?")  # what a set-up calls somebody who gives no name


class Appearance(Struct, frozen=True, array_like=True, gc=False):
    """One person's result and figures in one game.

    Saves hold these as arrays: add fields only at the end, and with a default.
    """

    name: str  # empty for the computer, and for a side on which nobody was named
    level: Level | None
    side: int  # team-mates share it; on a leaderboard everyone is a side alone
    place: int  # from 1
    outcome: Outcome
    score: tuple[int, int] | None  # for and against, where there were teams
    batting: tuple[int, ...]  # the fields of a `BattingLine`, in order
    pitching: tuple[int, ...]
    feats: tuple[Feat, ...] = ()


def people_in(match: Match[Any]) -> list[str]:
    """Everyone named in a game, once each, less those whom the computer plays."""
    setup = match.timeline.setup
    if match.timeline.game.seats:
        by_seat: Sequence[Sequence[str]] = [(name,) for name in match.seats]
    else:
        by_seat = (setup.away.players, setup.home.players)
    return _distinct(
        name for seat, names in enumerate(by_seat) for name in _held(match, seat, names)
    )


def leaders(timeline: Timeline[Any]) -> list[str]:
    """Those at the top of the leaderboard, in a game that has one."""
    return board.leaders if (board := timeline.leaderboard) else []


def appearances(match: Match[Any]) -> list[Appearance]:
    """There are none until the game is over, or if nobody was named."""
    if not (match.timeline.finished and people_in(match)):
        return []
    book = Scorebook.of(match.timeline)
    found = list(_by_seat(match, book) if match.timeline.game.seats else _by_team(match, book))
    # Somebody who played both sides has beaten nobody.
    times = Counter(name_key(each.name) for each in found)
    done = [(people_behind(match, m.side, m.name), m.feat) for m in feats(match.timeline, book)]
    return [
        replace(each, feats=tuple(feat for people, feat in done if each.name in people))
        for each in found
        if not each.name or times[name_key(each.name)] == 1
    ]


def people_behind(match: Match[Any], side: Side, player: str = "") -> list[str]:
    """Who has the credit for what a player did: that person, or else everyone on the side."""
    timeline = match.timeline
    if timeline.game.seats:
        ours = [match.seats[seat] for seat in timeline.game.sides(timeline.state)[side]]
        names = [player] if player else ours
    else:
        ours = list((timeline.setup.away, timeline.setup.home)[side].players)
        names = [player] if player in ours else ours
    keys = set(map(name_key, names))
    return [name for name in people_in(match) if name_key(name) in keys]


def line_of(lines: Iterable[Mapping[Player, Line]], empty: Line, name: str | None = None) -> Line:
    """All the lines under one name, since a person may bat in several slots; or else everyone's."""
    pairs = (pair for each in lines for pair in each.items())
    own = (line for who, line in pairs if name is None or name_key(who.name) == name_key(name))
    return sum(own, empty)


def _by_team(match: Match[Any], book: Scorebook) -> Iterator[Appearance]:
    setup = match.timeline.setup
    for side, team, named in zip(Side, book.teams, (setup.away, setup.home), strict=True):
        # Whether people bat, and pitch, under their own names. Where cards play for them, a person
        # has their own turns at bat, or else the team's line.
        bat, pitch = (
            {player.name for player in lines} <= set(named.players)
            for lines in (team.batting, team.pitching)
        )
        turns = dict(turn_lines(team)) if book.strict_rotation else {}
        for name in _distinct(_held(match, side, named.players)) or [""]:
            batting = line_of([team.batting], BattingLine(), name if name and bat else None)
            yield Appearance(
                name,
                None if name else match.computers.get(side),
                *_result(book, side),
                astuple(turns.get(name, batting)),
                astuple(line_of([team.pitching], PitchingLine(), name if name and pitch else None)),
            )


def _by_seat(match: Match[Any], book: Scorebook) -> Iterator[Appearance]:
    board = match.timeline.leaderboard
    places = {entrant.name: entrant.place for entrant in board.entrants} if board else {}
    for seat, name in enumerate(match.seats):
        result: _Result
        if places:
            result = seat, places[name], "W" if places[name] == 1 else "L", None
        elif (side := _side_of(match.timeline, book, seat, name)) is not None:
            result = _result(book, side)
        else:
            continue
        person = bool(_held(match, seat, [name]))
        yield Appearance(
            name if person else "",
            None if person else match.computers.get(seat),
            *result,
            astuple(line_of((team.batting for team in book.teams), BattingLine(), name)),
            astuple(line_of((team.pitching for team in book.teams), PitchingLine(), name)),
        )


def _side_of(timeline: Timeline[Any], book: Scorebook, seat: int, name: str) -> Side | None:
    """Somebody who went home early belongs to the side that they batted or pitched for."""
    for side, seats in zip(Side, timeline.game.sides(timeline.state), strict=True):
        if seat in seats:
            return side
    for side, team in zip(Side, book.teams, strict=True):
        if any(player.name == name for player in (*team.batting, *team.pitching)):
            return side
    return None


def _result(book: Scorebook, side: Side) -> _Result:
    winner = book.result.winner if book.result else None
    outcome: Outcome = "T" if winner is None else "W" if winner is side else "L"
    score = book.teams[side].runs, book.teams[side.other].runs
    return side, 1 + (outcome == "L"), outcome, score


def _held(match: Match[Any], seat: int, names: Sequence[str]) -> Sequence[str]:
    """Handing a seat to the computer does not hand over the result."""
    held = seat not in match.computers or Mark.HANDED_OVER in match.marks
    return [name for name in names if held and not _UNNAMED.fullmatch(name)]


def _distinct(names: Iterable[str]) -> list[str]:
    first: dict[str, str] = {}
    for name in filter(name_key, names):
        first.setdefault(name_key(name), name)
    return list(first.values())
