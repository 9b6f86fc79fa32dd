"""Keeping competitions and their games."""

from collections.abc import Callable, Iterable, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Final, NamedTuple

from msgspec.structs import replace
from sqlalchemy import Connection, bindparam, func, insert, select, update

from engine.competition.competition import Competition
from engine.competition.organiser import Organiser, organiser_for
from engine.competition.playing import Simulated, contest_of
from engine.competition.schedule import Fixture
from engine.competition.state import CompetitionState
from engine.competition.trophy import Trophy, trophy_of
from engine.competition.words import progress
from engine.core.contest import Contest
from engine.core.names import name_key
from engine.core.words import counted
from engine.errors import SandlotError
from engine.games import game_named
from engine.match import Match
from engine.record_book.careers import Person
from saves import fixtures
from saves.casts import Cast, Spelling, completed, read_cast, spelling_of, write_cast
from saves.competition_rows import COMPETITIONS, FIXTURES
from saves.database import Database
from saves.deleted import new_deletion
from saves.errors import StorageError
from saves.fixtures import BegunFixture
from saves.game_rows import GAMES
from saves.games import SavedGame, read_game
from saves.people_rows import COMPETITION_CASTS
from saves.schema import next_number, pack, unpack

CHANGED: Final = "Another copy of Sandlot has just changed this competition. Please look again."
_MOST_LOOKED_AT: Final = 20  # for one list; an upgrade may leave many, and the next list goes on
_TOUCH = update(COMPETITIONS).where(
    COMPETITIONS.c.id == bindparam("which"),
    COMPETITIONS.c.revision == bindparam("expected"),
    COMPETITIONS.c.deletion.is_(None),
)


@dataclass(frozen=True)
class SavedCompetition:
    """A competition as it stood when it was loaded."""

    id: int
    revision: int
    organiser: Organiser
    state: CompetitionState
    entries: dict[int, BegunFixture]  # by fixture number
    played_at: datetime
    spelling: Spelling  # of its people's names

    @property
    def people(self) -> dict[str, Person]:
        """By the names that its teams have for them. Guests are left out."""
        return self.spelling.people

    @property
    def competition(self) -> Competition:
        return self.state.competition

    @property
    def under_way(self) -> list[Fixture]:
        """Begun by hand, and not finished."""
        return [fixture for fixture in self.state.unplayed if fixture.number in self.entries]

    @property
    def next_game(self) -> Fixture | None:
        """The one that people are likeliest to want on the table."""
        return next(iter(self.under_way or self.state.peoples_games or self.state.unplayed), None)

    @property
    def by_hand(self) -> list[BegunFixture]:
        """The latest played comes first."""
        played = (entry for entry in self.entries.values() if entry.by_hand)
        return sorted(played, key=lambda entry: -entry.save_order)

    @property
    def played_for_people(self) -> list[Fixture]:
        """The games of people's teams that the computer has simulated."""
        return [
            fixture
            for number, fixture in self.state.fixtures.items()
            if number in self.entries and not self.entries[number].by_hand
            if self.state.is_peoples(fixture)
        ]

    def has_played(self, team: int) -> bool:
        return any(team in entry.teams for entry in self.entries.values())


class CompetitionSummary(NamedTuple):
    """What a list of competitions shows of one."""

    id: int
    name: str
    game: str
    teams: int
    tier: int  # of a pennant race
    games: int  # finished
    under_way: int
    played_at: datetime  # UTC
    save_order: int  # comparable with a game's
    progress: str  # empty, like `trophy`, if a game has changed since it was last loaded
    trophy: Trophy | None
    champions: tuple[Person, ...] = ()  # the people on the team that has the trophy


class CompetitionStore:
    """Series, cups and leagues, of any game."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def create(self, competition: Competition) -> SavedCompetition:
        added = insert(COMPETITIONS).values(
            revision=1,
            save_order=next_number(GAMES.c.save_order),
            played_at=datetime.now(UTC),
            **_columns(competition),
        )
        with self._database.writing() as connection:
            made = connection.execute(added.returning(COMPETITIONS.c.id)).scalar_one()
            _write_cast(connection, made, competition, {})
        return self.load(made)

    def summaries(self) -> list[CompetitionSummary]:
        """The latest played comes first. Any that may have been won since are looked at again."""
        found = self._summaries()
        unsure = [each for each in found if not (each.progress or each.under_way)]
        for each in unsure[:_MOST_LOOKED_AT]:
            with suppress(SandlotError):  # opening it says what is wrong
                self.load(each.id)
        return self._summaries() if unsure else found

    def _summaries(self) -> list[CompetitionSummary]:
        row, order = COMPETITIONS.c, GAMES.c.save_order
        latest = func.coalesce(func.max(order), row.save_order)
        query = (
            select(row.id, row.name, row.game, row.teams, row.tier, func.count(GAMES.c.ending))
            .add_columns(func.count(GAMES.c.id) - func.count(GAMES.c.ending))
            .add_columns(func.coalesce(func.max(GAMES.c.played_at), row.played_at), latest)
            .add_columns(row.progress, row.trophy, row.stamp == func.total(order))
            .select_from(COMPETITIONS.outerjoin(FIXTURES).outerjoin(GAMES, fixtures.ITS_GAME))
            .where(row.deletion.is_(None))
            .group_by(row.id)
            .order_by(latest.desc(), row.id.desc())
        )
        summaries = []
        with self._database.reading() as connection:
            for *facts, words, trophy, fresh in connection.execute(query).all():
                notes = (words, trophy and unpack(trophy, Trophy)) if fresh else ("", None)
                summaries.append(_with_champions(connection, CompetitionSummary(*facts, *notes)))
        return summaries

    def won_by(self, person: int) -> list[CompetitionSummary]:
        """Those whose champions had this person."""
        return [each for each in self.summaries() if person in (who.id for who in each.champions)]

    def people_in(self, competition_id: int) -> list[Person]:
        """Without reading its games."""
        cast = select(COMPETITION_CASTS.c.name, COMPETITION_CASTS.c.person_id)
        with self._database.reading() as connection:
            rows = connection.execute(cast.filter_by(competition_id=competition_id)).all()
            return list(spelling_of(connection, dict(rows)).people.values())

    def load(self, competition_id: int) -> SavedCompetition:
        """With whatever has happened at the table since it was last loaded."""
        with self._database.reading() as connection:
            saved, stamp = _read(connection, competition_id)
        if fixtures.misfits(saved.state, saved.entries):
            return self._bring_up_to_date(competition_id)
        if stamp != _stamp(saved):
            with suppress(StorageError), self._database.writing() as connection:
                _note(connection, saved)  # it only saves time, so it may fail
        return saved

    def change(self, competition_id: int, how: Callable[[SavedCompetition], Competition]) -> None:
        """Its name, a team or a team's orders. Games that have been begun stay as they are."""
        with self._database.writing() as connection:
            saved, _ = _read(connection, competition_id)
            try:
                changed = how(saved)
                values = _columns(changed) | {"revision": saved.revision + 1}
            except ValueError as error:
                raise SandlotError(f"That cannot be done: {error}.") from error
            connection.execute(update(COMPETITIONS).filter_by(id=competition_id), values)
            _write_cast(connection, competition_id, changed, saved.spelling.cast)

    def delete(self, competition_id: int) -> None:
        """It goes among the deleted things, and its games with it."""
        ours = select(FIXTURES.c.game_id).filter_by(competition_id=competition_id)
        games = GAMES.c.id.in_(ours), GAMES.c.deletion.is_(None)
        named = select(COMPETITIONS.c.name).filter_by(id=competition_id, deletion=None)
        with self._database.writing() as connection:
            if (name := connection.scalar(named)) is None:
                return
            count = connection.execute(select(func.count()).where(*games)).scalar_one()
            detail = f"With {counted(count, 'game')}"
            marked = {"deletion": new_deletion(connection, "competition", name, detail)}
            connection.execute(update(GAMES).where(*games).values(marked))
            connection.execute(update(COMPETITIONS).filter_by(id=competition_id).values(marked))

    def begin(self, saved: SavedCompetition, fixture: Fixture, match: Match[Any]) -> SavedGame:
        """A game for the table, which saves it from here on like any other."""
        game = _new_game(saved, fixture, match, listed=saved.competition.kind == "series")
        with self._database.writing() as connection:
            if not _claim(connection, saved, [fixture]):
                raise SandlotError(CHANGED)
            game_id = fixtures.add_fixture(connection, saved.id, fixture, game, None)
        return self._open(saved, fixture, game_id)

    def keep(self, saved: SavedCompetition, games: Sequence[Simulated]) -> bool:
        """All of them; or none, if a fixture is taken or the competition is not as it was."""
        with self._database.writing() as connection:
            if not _claim(connection, saved, [game.fixture for game in games]):
                return False
            for fixture, match, result, _ in games:
                game = _new_game(saved, fixture, match, listed=False)
                fixtures.add_fixture(connection, saved.id, fixture, game, result)
        return True

    def take_back(self, saved: SavedCompetition, wanted: Iterable[Fixture]) -> None:
        """Make these fixtures unplayed. A game that was played by hand stays as a saved game."""
        with self._database.writing() as connection:
            entries = fixtures.read_entries(connection, saved.id, saved.organiser)
            for fixture in wanted:
                entry = entries.get(fixture.number)
                if not entry or entry.game_id != saved.entries[fixture.number].game_id:
                    raise SandlotError(CHANGED)
                fixtures.release(connection, entry)

    def game(self, saved: SavedCompetition, fixture: Fixture) -> SavedGame:
        """The game of a fixture that has been begun."""
        return self._open(saved, fixture, saved.entries[fixture.number].game_id)

    def contests(self, games: Set[int]) -> dict[int, Contest]:
        """By id, what was at stake in those of these games that count in a competition."""
        with self._database.reading() as connection:
            query = select(FIXTURES.c.game_id, COMPETITIONS.c.id).join_from(FIXTURES, COMPETITIONS)
            rows = connection.execute(query.where(COMPETITIONS.c.deletion.is_(None)))
            wanted = {competition for game, competition in rows if game in games}
        return {
            entry.game_id: contest_of(saved.organiser, saved.state, saved.state.fixtures[number])
            for saved in map(self.load, wanted)
            for number, entry in saved.entries.items()
            if entry.game_id in games and number in saved.state.fixtures
        }

    def _open(self, saved: SavedCompetition, fixture: Fixture, game_id: int) -> SavedGame:
        with self._database.reading() as connection:
            return read_game(connection, game_id, contest_of(saved.organiser, saved.state, fixture))

    def _bring_up_to_date(self, competition_id: int) -> SavedCompetition:
        with self._database.writing() as connection:
            saved, _ = _read(connection, competition_id)
            for number in fixtures.misfits(saved.state, saved.entries):
                fixtures.release(connection, saved.entries.pop(number))
            _note(connection, saved)
        return saved


def _columns(competition: Competition) -> dict[str, object]:
    return {
        "name": competition.name,
        "game": competition.game,
        "teams": len(competition.entrants),
        "tier": competition.tier,
        "competition": pack(competition),
        "stamp": None,
    }


def _people_of(competition: Competition) -> list[str]:
    return [name for team in competition.teams for name in team.players]


def _as_people_are_now(competition: Competition, now: Spelling) -> Competition:
    """With their present names, and their present helping hands where they bat in turn."""
    teams = [team.with_names(now.changes) for team in competition.teams]
    if len({name_key(team.name) for team in teams}) < len(teams):  # each needs a name of its own
        teams = [
            replace(team, name=old) for team, old in zip(teams, competition.names, strict=True)
        ]
    if competition.options.strict_rotation:
        hands = {name: person.helping_hand for name, person in now.people.items()}
        teams = [team.with_hands(hands) for team in teams]
    entrants = (replace(e, team=team) for e, team in zip(competition.entrants, teams, strict=True))
    return replace(competition, entrants=tuple(entrants))


def _write_cast(connection: Connection, id_: int, competition: Competition, known: Cast) -> None:
    cast = completed(connection, _people_of(competition), known)
    write_cast(connection, COMPETITION_CASTS, cast, competition_id=id_)


def _spelling(connection: Connection, id_: int, names: Iterable[str]) -> Spelling:
    return spelling_of(
        connection, read_cast(connection, COMPETITION_CASTS, names, competition_id=id_)
    )


def _with_champions(connection: Connection, summary: CompetitionSummary) -> CompetitionSummary:
    if not (trophy := summary.trophy):
        return summary
    now = _spelling(connection, summary.id, trophy.team.players)
    trophy = replace(trophy, team=trophy.team.with_names(now.changes))
    return summary._replace(trophy=trophy, champions=tuple(now.people.values()))


def _new_game(
    saved: SavedCompetition, fixture: Fixture, match: Match[Any], listed: bool
) -> SavedGame:
    game = SavedGame.new(match, listed, saved.spelling.cast)
    game.title = f"{fixture.name}: {game.title}"
    return game


def _claim(connection: Connection, saved: SavedCompetition, wanted: Sequence[Fixture]) -> bool:
    """Whether the fixtures are free and the competition is as loaded. If so, it is played now."""
    touch = {"which": saved.id, "expected": saved.revision, "played_at": datetime.now(UTC)}
    taken = any(fixtures.is_taken(connection, saved.id, fixture) for fixture in wanted)
    return not taken and bool(connection.execute(_TOUCH, touch).rowcount)


def _read(connection: Connection, competition_id: int) -> tuple[SavedCompetition, int | None]:
    row = connection.execute(select(COMPETITIONS).filter_by(id=competition_id)).one_or_none()
    if row is None or row.deletion:
        raise StorageError("That competition has been deleted.")
    organiser = organiser_for(game_named(row.game))
    entries = fixtures.read_entries(connection, competition_id, organiser)
    competition = organiser.decode(unpack(row.competition, dict))
    now = _spelling(connection, competition_id, _people_of(competition))
    named = fixtures.with_present_names(connection, competition_id, entries)
    state = fixtures.state_of(_as_people_are_now(competition, now), named)
    played_at = row.played_at.replace(tzinfo=UTC)
    saved = SavedCompetition(row.id, row.revision, organiser, state, entries, played_at, now)
    return saved, row.stamp


def _stamp(saved: SavedCompetition) -> int:
    """It changes whenever one of the games is saved."""
    return sum(entry.save_order for entry in saved.entries.values())


def _note(connection: Connection, saved: SavedCompetition) -> None:
    """Store what has been worked out from the games, each part with the revision that it is of."""
    for entry in saved.entries.values():
        if entry.stale:
            fixtures.store_result(connection, entry)
    if trophy := trophy_of(saved.state):  # it is stored under the names that the cast has
        stored_names = {now: stored for stored, now in saved.spelling.changes.items()}
        trophy = replace(trophy, team=trophy.team.with_names(stored_names))
    notes = {"progress": progress(saved.state), "trophy": trophy and pack(trophy)}
    mine = {"which": saved.id, "expected": saved.revision, "stamp": _stamp(saved)}
    connection.execute(_TOUCH, notes | mine)
