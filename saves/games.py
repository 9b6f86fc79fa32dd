"""Saving, listing and resuming games."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from engine.core.contest import Contest, Occasion
from engine.core.events import Step
from engine.core.game import Level
from engine.core.names import joined
from engine.core.timeline import Timeline
from engine.games import game_named
from engine.match import Mark, Match
from engine.record_book.appearances import appearances, leaders, people_in
from saves.competition_rows import FIXTURES
from saves.database import Database
from saves.errors import StorageError
from saves.game_rows import GAMES, MARKS, SETUPS, STEP_PAGES, STEPS_PER_PAGE
from saves.people import enrol, strike_off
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
    follows: int | None = None  # a game with the same people, who may since have been renamed
    played_at: datetime = field(default_factory=lambda: datetime.now(UTC))

    @classmethod
    def new(cls, match: Match[Any], listed: bool = True) -> "SavedGame":
        if match.timeline.contest.has_sides:
            return cls(match, joined(match.timeline.setup.team_names, " at "), listed)
        first, second, *others = match.seats
        more = f" and {len(others)} more" if others else ""
        return cls(match, joined((first, second)) + more, listed)

    @property
    def occasion(self) -> Occasion | None:
        """What it counts for, if it was opened through its competition."""
        return None if self.copied else self.match.timeline.contest.occasion

    @property
    def behind(self) -> bool:
        """The database does not have the game as it stands."""
        return list(self.stored) != self.match.timeline.steps


class Summary(NamedTuple):
    """A saved game's line in a list."""

    id: int
    game: str
    title: str
    played_at: datetime  # UTC
    away: str
    home: str
    away_runs: int
    home_runs: int
    inning: int
    batting: int
    ending: str | None
    marks: Sequence[str] = ()
    leaders: str | None = None
    save_order: int = 0
    competition: int | None = None


# Built once, since they run at every step.
_LATEST = next_number(GAMES.c.save_order)
_UPDATE = (
    update(GAMES)
    .where(GAMES.c.id == bindparam("game_id"), GAMES.c.revision == bindparam("expected"))
    .values(save_order=_LATEST)
)
_DROP_PAGES = delete(STEP_PAGES).where(
    STEP_PAGES.c.game_id == bindparam("game_id"), STEP_PAGES.c.page >= bindparam("first")
)
_ADD_PAGES = insert(STEP_PAGES)
_DERIVED = {"marks": MARKS, "competition": FIXTURES.c.competition_id}
_SUMMARY = [_DERIVED[name] if name in _DERIVED else GAMES.c[name] for name in Summary._fields]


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
        saved.stored, saved.played_at = tuple(saved.match.timeline.steps), datetime.now(UTC)

    def mend_names(self, saved: SavedGame, match: Match[Any], gone: Sequence[str]) -> SavedGame:
        """Store the same game under other names. `gone` are the people's names that it had."""
        mended = replace(saved, match=match)
        if saved.title == SavedGame.new(saved.match).title:  # one that somebody typed stays
            mended.title = SavedGame.new(match).title
        setup = match.timeline.setup
        with self._database.writing() as connection:
            game_id = write_game(connection, mended)
            names = dict(zip(("away", "home"), setup.team_names, strict=True), title=mended.title)
            connection.execute(update(GAMES).filter_by(id=game_id).values(names))
            connection.execute(update(SETUPS).filter_by(game_id=game_id).values(setup=pack(setup)))
            strike_off(connection, game_id, gone)
            enrol(connection, game_id, people_in(match))
        return replace(
            mended, id=game_id, revision=saved.revision + 1, stored=tuple(match.timeline.steps)
        )

    def load(self, game_id: int, contest: Contest | None = None) -> SavedGame:
        with self._database.reading() as connection:
            return read_game(connection, game_id, contest)

    def summaries(self) -> list[Summary]:
        """The latest played comes first."""
        return self._summaries(None, GAMES.c.listed)

    def latest_unfinished(self) -> Summary | None:
        return next(iter(self._summaries(1, GAMES.c.listed, GAMES.c.ending.is_(None))), None)

    def rename(self, game_id: int, title: str) -> None:
        with self._database.writing() as connection:
            connection.execute(update(GAMES).where(GAMES.c.id == game_id).values(title=title))

    def delete(self, game_id: int) -> None:
        with self._database.writing() as connection:
            connection.execute(delete(GAMES).where(GAMES.c.id == game_id))

    def _summaries(self, limit: int | None, *conditions: Any) -> list[Summary]:
        query = select(*_SUMMARY).outerjoin_from(GAMES, FIXTURES).where(*conditions)
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(GAMES.c.save_order.desc()).limit(limit))
            return list(map(Summary._make, rows))


def write_game(connection: Connection, saved: SavedGame) -> int:
    """Write a game inside the caller's transaction, and return its id."""
    timeline, values = saved.match.timeline, _changing_columns(saved)
    game_id, first_page = saved.id, _steps_in_common(saved.stored, timeline.steps) // STEPS_PER_PAGE
    mine = {"game_id": game_id, "expected": saved.revision}
    if game_id is not None and connection.execute(_UPDATE, values | mine).rowcount:
        connection.execute(_DROP_PAGES, {"game_id": game_id, "first": first_page})
        if values["appearances"]:  # somebody may have joined since the start
            enrol(connection, game_id, people_in(saved.match))
    else:
        game_id, first_page = _add_game(connection, saved, values), 0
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
    query = select(GAMES, MARKS.label("counted_marks"), SETUPS.c.seed, SETUPS.c.setup).join(SETUPS)
    row = connection.execute(query.where(GAMES.c.id == game_id)).one_or_none()
    if row is None:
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
    return saved


def _add_game(connection: Connection, saved: SavedGame, values: dict[str, object]) -> int:
    timeline = saved.match.timeline
    away, home = timeline.setup.team_names
    copy = saved.id is not None
    added = insert(GAMES).values(
        game=timeline.game.key,
        title=f"{saved.title} (copy)" if copy else saved.title,
        listed=saved.listed or copy,
        away=away,
        home=home,
        save_order=_LATEST,
        **values,
    )
    game_id: int = connection.execute(added.returning(GAMES.c.id)).scalar_one()
    setup = {"game_id": game_id, "seed": timeline.seed, "setup": pack(timeline.setup)}
    connection.execute(insert(SETUPS), setup)
    if people := people_in(saved.match):
        enrol(connection, game_id, people, saved.id or saved.follows)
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
