"""Keeping leagues, and playing their fixtures into the database."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Final, NamedTuple

from msgspec.structs import replace
from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from engine.core.dice import new_seed
from engine.core.game import Level
from engine.core.teams import Side
from engine.core.timeline import Timeline
from engine.errors import SandlotError
from engine.games.draft.club import Club
from engine.games.draft.game import DRAFT
from engine.games.draft.league.by_hand import finish, league_game
from engine.games.draft.league.league import League
from engine.games.draft.league.playing import Played, setup_for, simulate, simulate_fixture
from engine.games.draft.league.result import Result
from engine.games.draft.league.schedule import Fixture
from engine.games.draft.league.season import Season
from engine.games.draft.league.words import free_name, occasion
from engine.games.draft.page import Page
from engine.games.draft.state import State
from engine.match import Match
from saves import fixtures
from saves.database import Database, StorageError
from saves.fixtures import Entry
from saves.game_rows import GAMES
from saves.games import GameStore, SavedGame
from saves.league_rows import FIXTURES, LEAGUES
from saves.schema import pack, unpack

_CHANGED: Final = "Another copy of Sandlot has just changed this league. Please look again."
_TOUCH = update(LEAGUES).where(
    LEAGUES.c.id == bindparam("league_id"), LEAGUES.c.revision == bindparam("expected")
)


@dataclass(frozen=True)
class SavedLeague:
    """A league as it stood when it was loaded."""

    id: int
    revision: int
    season: Season
    entries: dict[int, Entry]  # by fixture number

    @property
    def league(self) -> League:
        return self.season.league

    @property
    def under_way(self) -> list[Fixture]:
        """Begun by hand, and not finished."""
        return [fixture for fixture in self.season.unplayed if fixture.number in self.entries]

    @property
    def peoples_games(self) -> list[Fixture]:
        """Those still to be played in which a person has a club."""
        people = {n for n, member in enumerate(self.league.members) if not member.computer}
        return [fixture for fixture in self.season.unplayed if people.intersection(fixture.clubs)]

    @property
    def next_game(self) -> Fixture | None:
        """The one that people are likeliest to want on the table."""
        return next(iter(self.under_way or self.peoples_games or self.season.unplayed), None)

    def has_played(self, club: int) -> bool:
        return any(club in entry.clubs for entry in self.entries.values())


class LeagueSummary(NamedTuple):
    id: int
    name: str
    clubs: int
    played_at: datetime  # UTC
    games: int  # finished


class LeagueStore:
    def __init__(self, database: Database) -> None:
        self._database, self._games = database, GameStore(database)

    def create(self, league: League) -> int:
        added = insert(LEAGUES).values(revision=1, **_columns(league))
        with self._database.writing() as connection:
            league_id: int = connection.execute(added.returning(LEAGUES.c.id)).scalar_one()
        return league_id

    def next_season(self, league: League) -> int:
        """A new league of the same clubs and pages, with fresh dice."""
        name = free_name(league.name, {summary.name for summary in self.summaries()})
        return self.create(replace(league, name=name, seed=new_seed()))

    def summaries(self) -> list[LeagueSummary]:
        """The latest played comes first."""
        games = select(func.count(GAMES.c.ending)).join_from(GAMES, FIXTURES)
        query = select(
            *(LEAGUES.c.id, LEAGUES.c.name, LEAGUES.c.clubs, LEAGUES.c.played_at),
            games.where(FIXTURES.c.league_id == LEAGUES.c.id).scalar_subquery(),
        )
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(LEAGUES.c.played_at.desc()))
            return [LeagueSummary(*row) for row in rows]

    def load(self, league_id: int) -> SavedLeague:
        """With whatever has happened at the table since it was last loaded."""
        with self._database.reading() as connection:
            saved = _read(connection, league_id)
        stale = any(entry.stale for entry in saved.entries.values())
        if not stale and not fixtures.misfits(saved.season, saved.entries):
            return saved
        with self._database.writing() as connection:
            saved = _read(connection, league_id)
            for number in fixtures.misfits(saved.season, saved.entries):
                fixtures.release(connection, saved.entries.pop(number))
            for entry in saved.entries.values():
                if entry.stale:
                    fixtures.store_result(connection, entry)
        return saved

    def rename(self, league_id: int, name: str) -> None:
        self._change(league_id, lambda saved: replace(saved.league, name=name))

    def set_page(self, league_id: int, club: int, page: Page) -> None:
        self._change(league_id, lambda saved: saved.league.with_page(club, page))

    def set_club(self, league_id: int, place: int, club: Club) -> None:
        def change(saved: SavedLeague) -> League:
            if saved.has_played(place):
                raise SandlotError("A roster is fixed once its club has begun a game.")
            members = list(saved.league.members)
            members[place] = replace(members[place], club=club)
            return replace(saved.league, members=tuple(members))

        self._change(league_id, change)

    def delete(self, league_id: int) -> None:
        """Its games go with it."""
        games = select(FIXTURES.c.game_id).where(FIXTURES.c.league_id == league_id)
        with self._database.writing() as connection:
            connection.execute(delete(GAMES).where(GAMES.c.id.in_(games)))
            connection.execute(delete(LEAGUES).where(LEAGUES.c.id == league_id))

    # Fixtures

    def begin(
        self,
        saved: SavedLeague,
        fixture: Fixture,
        computers: Mapping[int, Level],
        starters: tuple[int, int] = (0, 0),
    ) -> SavedGame:
        """A game for the table, which saves it from here on like any other."""
        timeline = Timeline(DRAFT, setup_for(saved.league, fixture, starters), fixture.seed)
        game_id = self._add(saved, fixture, Match(timeline, computers), None)
        if game_id is None:
            raise SandlotError(_CHANGED)
        return self._open(saved.league, fixture, game_id)

    def game(self, saved: SavedLeague, fixture: Fixture) -> SavedGame:
        """The game of a fixture that has been begun."""
        return self._open(saved.league, fixture, saved.entries[fixture.number].game_id)

    def simulate_one(self, saved: SavedLeague, fixture: Fixture) -> None:
        """One that is under way is played on from where it stands."""
        if fixture.number in saved.entries:
            game = self.game(saved, fixture)
            if not game.match.timeline.finished:
                finish(game.match)
                self._games.save(game)
        elif not self._keep(saved, simulate_fixture(saved.league, fixture)):
            raise SandlotError(_CHANGED)

    def simulate(
        self,
        league_id: int,
        last_day: int | None = None,
        playoffs: bool = True,
        leave: Collection[int] = (),
    ) -> Iterator[Result]:
        """Each result comes once it is committed, so stop whenever you like.

        Games that are under way are left alone, as are the fixtures numbered in `leave`.
        """
        while True:
            saved = self.load(league_id)
            left = {*leave, *(fixture.number for fixture in saved.under_way)}
            today = next((f.day for f in saved.season.unplayed if f.number not in left), 0)
            days = None if last_day is None else last_day - today + 1
            for played in simulate(saved.season, days, playoffs, left):
                if not self._keep(saved, played):
                    break  # another copy got there first, so what follows may differ too
                yield played.result
            else:
                return

    def _keep(self, saved: SavedLeague, played: Played) -> bool:
        fixture = played.fixture
        timeline = Timeline.resume(DRAFT, played.setup, fixture.seed, played.steps, played.state)
        match = Match(timeline, dict.fromkeys(map(int, Side), Level.REGULAR))
        return self._add(saved, fixture, match, played.result) is not None

    def _add(
        self, saved: SavedLeague, fixture: Fixture, match: Match[State], result: Result | None
    ) -> int | None:
        """Nothing is written if the fixture is taken, or the league is not as it was loaded."""
        game = SavedGame.new(match, listed=False)
        game.title = f"{occasion(fixture)}: {game.title}"
        touch = {"league_id": saved.id, "expected": saved.revision, "played_at": datetime.now(UTC)}
        with self._database.writing() as connection:
            if not connection.execute(_TOUCH, touch).rowcount:
                return None
            return fixtures.add_fixture(connection, saved.id, fixture, game, result)

    def _open(self, league: League, fixture: Fixture, game_id: int) -> SavedGame:
        game = self._games.load(game_id)
        game.match.timeline.game = league_game(league, fixture)
        return game

    def _change(self, league_id: int, change: Callable[[SavedLeague], League]) -> None:
        with self._database.writing() as connection:
            saved = _read(connection, league_id)
            try:
                values = _columns(change(saved)) | {"revision": saved.revision + 1}
            except ValueError as error:
                raise SandlotError(f"That cannot be done: {error}.") from error
            connection.execute(update(LEAGUES).where(LEAGUES.c.id == league_id), values)


def _columns(league: League) -> dict[str, object]:
    return {
        "name": league.name,
        "clubs": len(league.members),
        "played_at": datetime.now(UTC),
        "league": pack(league),
    }


def _read(connection: Connection, league_id: int) -> SavedLeague:
    row = connection.execute(select(LEAGUES).where(LEAGUES.c.id == league_id)).one_or_none()
    if row is None:
        raise StorageError("That league has been deleted.")
    entries = fixtures.read_entries(connection, league_id)
    season = fixtures.season_of(unpack(row.league, League), entries)
    return SavedLeague(league_id, row.revision, season, entries)
