"""A league's games, inside the caller's transaction."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from engine.games.draft.league.league import League
from engine.games.draft.league.result import Result, result_of
from engine.games.draft.league.schedule import Fixture
from engine.games.draft.league.season import Season
from engine.scoring.scorebook import Scorebook
from saves.game_rows import GAMES
from saves.games import SavedGame, read_game, write_game
from saves.league_rows import FIXTURES
from saves.schema import pack, unpack


class Entry(NamedTuple):
    """A fixture that has been begun."""

    game_id: int
    clubs: tuple[int, int]
    by_hand: bool
    result: Result | None  # none while it is unfinished
    revision: int  # of the game
    stale: bool  # the stored result is of an earlier revision


# Built once, since they run for every simulated game.
_TAKEN = select(FIXTURES.c.game_id).where(
    FIXTURES.c.league_id == bindparam("league"), FIXTURES.c.number == bindparam("fixture")
)
_ADD = insert(FIXTURES)


def add_fixture(
    connection: Connection, league_id: int, fixture: Fixture, game: SavedGame, result: Result | None
) -> int | None:
    """The new game's id; or None, with nothing written, if the fixture has a game already."""
    if connection.scalar(_TAKEN, {"league": league_id, "fixture": fixture.number}):
        return None
    game_id = write_game(connection, game)
    row = {
        "league_id": league_id,
        "number": fixture.number,
        "away": fixture.away,
        "home": fixture.home,
        "game_id": game_id,
        "by_hand": result is None,
        "result": result and pack(result),
        "result_revision": game.revision + 1,
    }
    connection.execute(_ADD, row)
    return game_id


def read_entries(connection: Connection, league_id: int) -> dict[int, Entry]:
    """By fixture number, each with the result that its game has now."""
    query = select(FIXTURES, GAMES.c.revision, GAMES.c.ending).join(GAMES)
    entries = {}
    for row in connection.execute(query.where(FIXTURES.c.league_id == league_id)).all():
        stale = row.revision != row.result_revision
        if row.ending is None:
            result, stale = None, False
        elif stale:
            timeline = read_game(connection, row.game_id).match.timeline
            result = result_of(row.number, Scorebook.of(timeline))
        else:
            result = unpack(row.result, Result)
        clubs = row.away, row.home
        entries[row.number] = Entry(row.game_id, clubs, row.by_hand, result, row.revision, stale)
    return entries


def season_of(league: League, entries: dict[int, Entry]) -> Season:
    """A playoff game counts only while the results before it lead to those two clubs."""
    season = Season(league)
    while more := [
        entry.result
        for fixture in season.unplayed
        if (entry := entries.get(fixture.number)) and entry.result and entry.clubs == fixture.clubs
    ]:
        season = Season(league, [*season.results.values(), *more])
    return season


def misfits(season: Season, entries: dict[int, Entry]) -> list[int]:
    """The playoff games whose places now belong to other clubs."""
    return [
        fixture.number
        for fixture in season.playoffs
        if fixture.number in entries and entries[fixture.number].clubs != fixture.clubs
    ]


def store_result(connection: Connection, entry: Entry) -> None:
    values = {"result": pack(entry.result), "result_revision": entry.revision}
    connection.execute(update(FIXTURES).where(FIXTURES.c.game_id == entry.game_id), values)


def release(connection: Connection, entry: Entry) -> None:
    """Take a game out of its league. One that people played is kept, among the saved games."""
    if entry.by_hand:
        connection.execute(delete(FIXTURES).where(FIXTURES.c.game_id == entry.game_id))
        connection.execute(update(GAMES).where(GAMES.c.id == entry.game_id).values(listed=True))
    else:
        connection.execute(delete(GAMES).where(GAMES.c.id == entry.game_id))
