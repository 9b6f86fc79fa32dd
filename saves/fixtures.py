"""A competition's games, inside the caller's transaction."""

from typing import Final, NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from engine.competition.bracket import overtaken
from engine.competition.competition import Competition
from engine.competition.organiser import Organiser
from engine.competition.playing import result_from
from engine.competition.result import Result
from engine.competition.schedule import Fixture
from engine.competition.state import CompetitionState
from saves.casts import Cast, identities, spelling
from saves.competition_rows import FIXTURES
from saves.game_rows import GAMES
from saves.games import SavedGame, read_as_stored, write_game
from saves.people_rows import CASTS
from saves.schema import pack, unpack


class BegunFixture(NamedTuple):
    """A fixture that has been begun."""

    game_id: int
    teams: tuple[int, int]
    by_hand: bool
    result: Result | None  # none while it is unfinished
    revision: int  # of the game
    save_order: int
    stale: bool  # the stored result is of an earlier revision


# A deleted game keeps its row, so that it can come back, until its fixture is begun again.
ITS_GAME: Final = (GAMES.c.id == FIXTURES.c.game_id) & GAMES.c.deletion.is_(None)

# Built once, since they run for every simulated game.
_WHICH = (
    FIXTURES.c.competition_id == bindparam("competition"),
    FIXTURES.c.number == bindparam("fixture"),
)
_TAKEN = select(FIXTURES.c.game_id).join(GAMES, ITS_GAME).where(*_WHICH)
_VACATE = delete(FIXTURES).where(*_WHICH, ~select(GAMES.c.id).where(ITS_GAME).exists())
_ADD = insert(FIXTURES)


def is_taken(connection: Connection, competition_id: int, fixture: Fixture) -> bool:
    which = {"competition": competition_id, "fixture": fixture.number}
    return connection.scalar(_TAKEN, which) is not None


def add_fixture(
    connection: Connection,
    competition_id: int,
    fixture: Fixture,
    game: SavedGame,
    result: Result | None,
) -> int:
    """The new game's id."""
    game_id = write_game(connection, game)
    row = {
        "competition_id": competition_id,
        "number": fixture.number,
        "away": fixture.away,
        "home": fixture.home,
        "game_id": game_id,
        "by_hand": result is None,
        "result": result and pack(result),
        "result_revision": game.revision + 1,
    }
    connection.execute(_VACATE, {"competition": competition_id, "fixture": fixture.number})
    connection.execute(_ADD, row)
    return game_id


def read_entries(
    connection: Connection, competition_id: int, organiser: Organiser
) -> dict[int, BegunFixture]:
    """By fixture number, each with the result that its game has now."""
    query = select(FIXTURES, GAMES.c.revision, GAMES.c.save_order, GAMES.c.ending)
    query = query.join(GAMES, ITS_GAME)
    entries = {}
    for row in connection.execute(query.where(FIXTURES.c.competition_id == competition_id)).all():
        stale = row.revision != row.result_revision
        if row.ending is None:
            result, stale = None, False
        elif stale:
            timeline = read_as_stored(connection, row.game_id).match.timeline
            result = result_from(organiser, row.number, timeline)
        else:
            result = unpack(row.result, Result)
        entries[row.number] = BegunFixture(
            row.game_id,
            (row.away, row.home),
            row.by_hand,
            result,
            row.revision,
            row.save_order,
            stale,
        )
    return entries


def with_present_names(
    connection: Connection, competition_id: int, entries: dict[int, BegunFixture]
) -> dict[int, BegunFixture]:
    """A result is stored under the names that its game is stored under."""
    query = select(FIXTURES.c.number, CASTS.c.name, CASTS.c.person_id)
    query = query.join(CASTS, CASTS.c.game_id == FIXTURES.c.game_id)
    rows = connection.execute(query.where(FIXTURES.c.competition_id == competition_id)).all()
    known, casts = identities(connection, (row.person_id for row in rows)), dict[int, Cast]()
    for number, name, person in rows:
        casts.setdefault(number, {})[name] = person
    named = dict(entries)
    for number in casts.keys() & entries.keys():
        if (result := entries[number].result) and (names := spelling(casts[number], known).changes):
            named[number] = entries[number]._replace(result=result.with_names(names))
    return named


def state_of(competition: Competition, entries: dict[int, BegunFixture]) -> CompetitionState:
    """A playoff game counts only while the results before it lead to those two teams."""
    state = CompetitionState(competition)
    while more := [
        entry.result
        for fixture in state.unplayed
        if (entry := entries.get(fixture.number)) and entry.result and entry.teams == fixture.teams
    ]:
        state = state.after(more)
    return state


def misfits(state: CompetitionState, entries: dict[int, BegunFixture]) -> list[int]:
    """The playoff games that the results before them no longer lead to."""
    if not state.in_playoffs:
        return []
    begun = {number: entry.teams for number, entry in entries.items()}
    found = overtaken([state.tie_breaks.matchups], begun)
    return found + overtaken(state.bracket, begun) if state.is_seeded else found


def store_result(connection: Connection, entry: BegunFixture) -> None:
    values = {"result": pack(entry.result), "result_revision": entry.revision}
    connection.execute(update(FIXTURES).where(FIXTURES.c.game_id == entry.game_id), values)


def release(connection: Connection, entry: BegunFixture) -> None:
    """Take a game out of its competition. One that people played stays, among the saved games."""
    if entry.by_hand:
        connection.execute(delete(FIXTURES).where(FIXTURES.c.game_id == entry.game_id))
        connection.execute(update(GAMES).where(GAMES.c.id == entry.game_id).values(listed=True))
    else:
        connection.execute(delete(GAMES).where(GAMES.c.id == entry.game_id))
