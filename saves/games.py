"""Saving, listing and resuming games."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime
from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from engine.core.contest import Contest, Occasion
from engine.core.events import Step
from engine.core.game import Level
from engine.core.names import joined
from engine.core.teams import Setup
from engine.core.timeline import Timeline
from engine.errors import SandlotError
from engine.games import game_named
from engine.match import Mark, Match
from engine.record_book.appearances import appearances, leaders
from engine.record_book.careers import Person
from engine.renaming import people_named, renamed
from saves.casts import Cast, completed, people_in_cast, read_cast, spelling_of, write_cast
from saves.database import Database
from saves.deleted import new_deletion
from saves.errors import StorageError
from saves.game_lists import Summary, summaries
from saves.game_rows import GAMES, MARKS, SETUPS, STEP_PAGES, STEPS_PER_PAGE
from saves.people import PeopleStore
from saves.people_rows import CASTS
from saves.schema import next_number, pack, unpack


@dataclass
class SavedGame:
    """A match, and how much of it the database has."""

    match: Match[Any]
    title: str
    listed: bool = True
    id: int | None = None
    revision: int = 0
    stored: Sequence[Step] = ()
    copied: bool = False  # it went on as a new saved game, outside any competition
    cast: Cast = field(default_factory=dict)  # a name that it lacks is looked up at the next save
    stored_cast: Cast | None = None  # under the names that the database has
    origin: str | None = None  # a digest of the record that it was opened from
    played_at: datetime = field(default_factory=lambda: datetime.now(UTC))

    @classmethod
    def new(cls, match: Match[Any], listed: bool = True, cast: Cast | None = None) -> "SavedGame":
        return cls(match, _usual_title(match), listed, cast=dict(cast or {}))

    def under_names(self, match: Match[Any], cast: Cast) -> "SavedGame":
        """The same game, as `match` names it. A title that somebody typed stays."""
        usual = self.title == _usual_title(self.match)
        title = _usual_title(match) if usual else self.title
        return replace(self, match=match, title=title, cast=cast, stored_cast=None)

    @property
    def occasion(self) -> Occasion | None:
        """What it counts for, if it was opened through its competition."""
        return None if self.copied else self.match.timeline.contest.occasion

    @property
    def behind(self) -> bool:
        """The database does not have the game as it stands."""
        return list(self.stored) != self.match.timeline.steps


# Built once, since they run at every step.
_LATEST = next_number(GAMES.c.save_order)
_UPDATE = (
    update(GAMES)
    .where(GAMES.c.id == bindparam("game_id"), GAMES.c.revision == bindparam("expected"))
    .where(GAMES.c.deletion.is_(None))
    .values(save_order=_LATEST)
)
_DROP_PAGES = delete(STEP_PAGES).where(
    STEP_PAGES.c.game_id == bindparam("game_id"), STEP_PAGES.c.page >= bindparam("first")
)
_ADD_PAGES = insert(STEP_PAGES)


class GameStore:
    """Every saved game, finished or not."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def save(self, saved: SavedGame) -> None:
        """Commit whatever is new. If this fails, a later save makes up for it.

        A game that another copy of Sandlot has changed or deleted goes on as a new saved game.
        """
        with self._database.writing() as connection:
            game_id = write_game(connection, saved)
        if saved.id not in (None, game_id):
            saved.copied = True  # a competition counts each game once
        saved.id, saved.revision = game_id, saved.revision + 1
        saved.match.timeline.day = saved.match.timeline.day or date.today()
        saved.stored_cast = dict(saved.cast)
        saved.stored, saved.played_at = tuple(saved.match.timeline.steps), datetime.now(UTC)

    def people(self, saved: SavedGame) -> dict[str, Person]:
        """By the names that they have in the game. Guests are left out."""
        names = people_named(saved.match)
        if not names:
            return {}
        with self._database.reading() as connection:
            cast = completed(connection, names, saved.cast)
        return PeopleStore(self._database).in_cast(cast)

    def with_present_names(self, saved: SavedGame) -> SavedGame:
        """The same game, once somebody in it may have been renamed or merged."""
        with self._database.reading() as connection:
            return _with_present_names(connection, saved)

    def load(self, game_id: int, contest: Contest | None = None) -> SavedGame:
        with self._database.reading() as connection:
            return read_game(connection, game_id, contest)

    def teams(self, game: Summary) -> tuple[Setup, dict[str, Person]]:
        """A game's set-up and its people, without reading its steps."""
        with self._database.reading() as connection:
            stored = connection.scalar(select(SETUPS.c.setup).filter_by(game_id=game.id))
            cast = connection.execute(
                select(CASTS.c.name, CASTS.c.person_id).filter_by(game_id=game.id)
            ).all()
            if stored is None:
                raise StorageError("That game has been deleted.")
            setup = unpack(stored, game_named(game.game).setup_type)
            return setup, people_in_cast(connection, dict(cast))

    def summaries(self, simulated: bool = False) -> list[Summary]:
        """The latest played comes first. Competitions' simulated games come only if asked for."""
        with self._database.reading() as connection:
            return summaries(connection, simulated=simulated)

    def summary(self, game_id: int) -> Summary:
        with self._database.reading() as connection:
            if found := summaries(connection, GAMES.c.id == game_id, simulated=True):
                return found[0]
        raise StorageError("That game has been deleted.")

    def latest_unfinished(self) -> Summary | None:
        with self._database.reading() as connection:
            found = summaries(connection, GAMES.c.listed, GAMES.c.ending.is_(None), limit=1)
        return next(iter(found), None)

    def rename(self, game_id: int, title: str) -> None:
        with self._database.writing() as connection:
            connection.execute(update(GAMES).where(GAMES.c.id == game_id).values(title=title))

    def delete(self, game_id: int) -> None:
        """It goes among the deleted things, and any fixture that it had can be played again."""
        with self._database.writing() as connection:
            for game in summaries(connection, GAMES.c.id == game_id, simulated=True):
                deletion = new_deletion(connection, "game", game.title, game.particulars)
                connection.execute(update(GAMES).filter_by(id=game_id).values(deletion=deletion))


def write_game(connection: Connection, saved: SavedGame) -> int:
    """Write a game inside the caller's transaction, and return its id."""
    timeline, values = saved.match.timeline, _changing_columns(saved)
    saved.cast = completed(connection, people_named(saved.match), saved.cast)
    game_id, first_page = saved.id, 0
    mine = {"game_id": game_id, "expected": saved.revision}
    if game_id is not None and connection.execute(_UPDATE, values | mine).rowcount:
        if saved.cast == saved.stored_cast:
            first_page = _steps_in_common(saved.stored, timeline.steps) // STEPS_PER_PAGE
        else:  # its names have changed, and its steps hold them
            _write_names(connection, game_id, saved)
        connection.execute(_DROP_PAGES, {"game_id": game_id, "first": first_page})
    else:
        game_id = _add_game(connection, saved, values)
    pages = [
        {
            "game_id": game_id,
            "page": start // STEPS_PER_PAGE,
            "steps": pack(timeline.steps[start : start + STEPS_PER_PAGE]),
        }
        for start in range(first_page * STEPS_PER_PAGE, len(timeline.steps), STEPS_PER_PAGE)
    ]
    if pages:
        connection.execute(_ADD_PAGES, pages)
    return game_id


def read_game(connection: Connection, game_id: int, contest: Contest | None = None) -> SavedGame:
    """With its people under their present names."""
    return _with_present_names(connection, read_as_stored(connection, game_id, contest))


def read_as_stored(
    connection: Connection, game_id: int, contest: Contest | None = None, deleted_too: bool = False
) -> SavedGame:
    query = select(GAMES, MARKS.label("counted_marks"), SETUPS.c.seed, SETUPS.c.setup).join(SETUPS)
    row = connection.execute(query.where(GAMES.c.id == game_id)).one_or_none()
    if row is None or (row.deletion and not deleted_too):
        raise StorageError("That game has been deleted.")
    pages = select(STEP_PAGES.c.steps).where(STEP_PAGES.c.game_id == game_id)
    steps = [
        step
        for page in connection.scalars(pages.order_by(STEP_PAGES.c.page))
        for step in unpack(page, list[Step])
    ]
    game = game_named(row.game)
    setup, state = unpack(row.setup, game.setup_type), unpack(row.state, game.state_type)
    match = Match(
        Timeline.resume(game, setup, row.seed, steps, state, contest),
        {int(seat): Level(level) for seat, level in row.computers.items()},
        map(Mark, row.counted_marks),
        row.real_dice,
        row.stop_after,
    )
    saved = SavedGame(match, row.title, row.listed, game_id, row.revision, steps)
    saved.played_at = row.played_at.replace(tzinfo=UTC)
    match.timeline.day = row.day or saved.played_at.astimezone().date()
    saved.cast = read_cast(connection, CASTS, people_named(match), game_id=game_id)
    saved.stored_cast = dict(saved.cast)
    return saved


def _usual_title(match: Match[Any]) -> str:
    if match.timeline.contest.has_sides:
        return joined(match.timeline.setup.team_names, " at ")
    first, second, *others = match.seats
    return joined((first, second)) + (f" and {len(others)} more" if others else "")


def _with_present_names(connection: Connection, saved: SavedGame) -> SavedGame:
    now, setup = spelling_of(connection, saved.cast), saved.match.timeline.setup
    # A game from before a rule was corrected cannot be played again, so it keeps its names.
    with suppress(SandlotError):
        if now.changes:
            match = renamed(saved.match, (setup.away.name, setup.home.name), now.changes)
            stored = () if saved.behind else tuple(match.timeline.steps)
            return replace(saved.under_names(match, now.cast), stored=stored)
    return saved


def _write_names(connection: Connection, game_id: int, saved: SavedGame) -> None:
    setup = saved.match.timeline.setup
    away, home = setup.team_names
    names = {"away": away, "home": home, "title": saved.title}
    connection.execute(update(GAMES).filter_by(id=game_id).values(names))
    connection.execute(update(SETUPS).filter_by(game_id=game_id).values(setup=pack(setup)))
    write_cast(connection, CASTS, saved.cast, game_id=game_id)


def _add_game(connection: Connection, saved: SavedGame, values: dict[str, object]) -> int:
    timeline = saved.match.timeline
    away, home = timeline.setup.team_names
    copy = saved.id is not None
    added = insert(GAMES).values(
        game=timeline.game.key,
        title=f"{saved.title} (copy)" if copy else saved.title,
        listed=saved.listed or copy,
        origin=saved.origin,
        away=away,
        home=home,
        save_order=_LATEST,
        **values,
    )
    game_id: int = connection.execute(added.returning(GAMES.c.id)).scalar_one()
    setup = {"game_id": game_id, "seed": timeline.seed, "setup": pack(timeline.setup)}
    connection.execute(insert(SETUPS), setup)
    if any(saved.cast.values()):
        write_cast(connection, CASTS, saved.cast, game_id=game_id)
    return game_id


def _changing_columns(saved: SavedGame) -> dict[str, object]:
    match = saved.match
    now, steps = match.timeline.state.situation, match.timeline.steps
    ending = steps[-1].ending if steps else None
    played = appearances(match) if ending else []
    return {
        "revision": saved.revision + 1,
        "played_at": datetime.now(UTC),
        "day": match.timeline.day or date.today(),
        "away_runs": now.runs[0],
        "home_runs": now.runs[1],
        "inning": now.inning,
        "batting": now.batting,
        "ending": ending and ending.how,
        "winner": ending and ending.winner,
        "computers": match.computers,
        "marks": sorted(match.marks),
        "real_dice": match.real_dice,
        "stop_after": match.stop_after,
        "state": pack(match.timeline.state),
        "leaders": ", ".join(leaders(match.timeline)) or None,
        "appearances": pack(played) if played else None,
    }


def _steps_in_common(stored: Sequence[Step], steps: Sequence[Step]) -> int:
    """A step that is played again after an undo is a new object, so identity tells."""
    count = min(len(stored), len(steps))
    while count and stored[count - 1] is not steps[count - 1]:
        count -= 1
    return count
