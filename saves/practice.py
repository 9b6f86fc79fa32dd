"""What one person has done in Practice, and the games that their own puzzles come from."""

from sqlalchemy import ColumnElement, Connection, insert, select

from engine.core.teams import Side
from engine.practice.progress import Activity, Attempt, PracticeHistory, Stars
from engine.record_book.careers import Person
from saves.casts import identities, ids_of
from saves.database import Database
from saves.game_rows import GAMES
from saves.games import GameStore, SavedGame
from saves.people_rows import CASTS
from saves.practice_rows import ATTEMPTS


class PracticeStore:
    """One person's, with that of anyone merged into them. With no person it is the guests'."""

    def __init__(self, database: Database, person: Person | None) -> None:
        self._database, self._id = database, person.id if person else None

    def history(self) -> PracticeHistory:
        query = select(*(ATTEMPTS.c[name] for name in Attempt._fields)).order_by(ATTEMPTS.c.id)
        with self._database.reading() as connection:
            owner = ATTEMPTS.c.person_id
            theirs = owner.in_(ids_of(connection, self._id)) if self._id else owner.is_(None)
            return PracticeHistory(
                Attempt(game, Activity(activity), key, Stars(stars), saved_game)
                for game, activity, key, stars, saved_game in connection.execute(
                    query.where(theirs)
                )
            )

    def add(self, attempt: Attempt) -> None:
        with self._database.writing() as connection:
            connection.execute(insert(ATTEMPTS).values(person_id=self._id, **attempt._asdict()))

    def latest_games(self, game: str, most: int) -> list[int]:
        """Their saved games, the latest first. A guest's are those that have no person in them."""
        query = select(GAMES.c.id).where(GAMES.c.game == game, GAMES.c.deletion.is_(None))
        with self._database.reading() as connection:
            query = query.where(self._in_game(connection)).order_by(GAMES.c.save_order.desc())
            return list(connection.scalars(query.limit(most)))

    def is_new_to(self, game: str, apart_from: int | None) -> bool:
        """Whether they have neither practised it nor played it, but for one saved game."""
        if set(self.latest_games(game, 2)) - {apart_from}:
            return False
        return all(attempt.game != game for attempt in self.history().attempts)

    def sides_in(self, saved: SavedGame) -> list[Side]:
        """Those that they played on."""
        people, setup = GameStore(self._database).people(saved), saved.match.timeline.setup
        names = {name for name, person in people.items() if person.id == self._id}
        return [
            side
            for side, team in zip(Side, (setup.away, setup.home), strict=True)
            if side not in saved.match.computers and (not self._id or names & set(team.players))
        ]

    def _in_game(self, connection: Connection) -> ColumnElement[bool]:
        cast = select(CASTS.c.game_id)
        if self._id:
            return GAMES.c.id.in_(cast.where(CASTS.c.person_id.in_(ids_of(connection, self._id))))
        return GAMES.c.id.not_in(cast)


def last_to_practise(database: Database) -> Person | None:
    """None if that was a guest, or somebody who has since been deleted."""
    latest = select(ATTEMPTS.c.person_id).order_by(ATTEMPTS.c.id.desc()).limit(1)
    with database.reading() as connection:
        found = identities(connection, filter(None, connection.scalars(latest).all())).values()
    return next((each.person for each in found if not each.deleted), None)
