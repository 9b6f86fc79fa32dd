"""Profiles, and the record book that is read from their games."""

from collections.abc import Sequence

from sqlalchemy import Connection, ForeignKey, delete, func, insert, literal, select, update
from sqlalchemy.orm import Mapped, aliased, mapped_column

from engine.errors import SandlotError
from engine.record_book.appearances import Appearance, name_key
from engine.record_book.careers import Person, Played
from saves.database import Database
from saves.game_rows import MARKS, GameRow
from saves.schema import Row, unpack


class PersonRow(Row):
    __tablename__ = "people"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(unique=True)  # see `name_key`
    name: Mapped[str]
    colour: Mapped[str]


class CastRow(Row):
    """Who a name in a game is. The game keeps the name, whatever the person is called later."""

    __tablename__ = "casts"

    game_id: Mapped[int] = mapped_column(
        ForeignKey(GameRow.id, ondelete="CASCADE"), primary_key=True
    )
    name: Mapped[str] = mapped_column(primary_key=True)
    person_id: Mapped[int] = mapped_column(ForeignKey(PersonRow.id), index=True)


_PEOPLE = select(PersonRow.id, PersonRow.name, PersonRow.colour)
_APPEARANCES = tuple[Appearance, ...]


class PeopleStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def everyone(self) -> list[Person]:
        """Whoever was last in a game comes first."""
        latest = select(func.max(CastRow.game_id)).where(CastRow.person_id == PersonRow.id)
        query = _PEOPLE.order_by(latest.scalar_subquery().desc(), PersonRow.key)
        with self._database.reading() as connection:
            return [Person(*row) for row in connection.execute(query)]

    def record_book(self) -> tuple[list[Person], list[Played]]:
        """Everyone, and their finished games with the earliest first."""
        games = (
            select(GameRow.id, GameRow.game, GameRow.played_at, MARKS, GameRow.appearances)
            .where(GameRow.appearances.is_not(None))
            .order_by(GameRow.played_at)
        )
        with self._database.reading() as connection:
            people = {row.id: Person(*row) for row in connection.execute(_PEOPLE)}
            rows = connection.execute(select(CastRow.game_id, CastRow.name, CastRow.person_id))
            cast = {(game_id, name): people[person] for game_id, name, person in rows}
            played = []
            for game_id, game, played_at, marks, packed in connection.execute(games):
                found = unpack(packed or b"", _APPEARANCES)
                who = tuple([cast.get((game_id, each.name)) for each in found])
                played.append(Played(game_id, game, played_at, marks, found, who))
        return list(people.values()), played

    def add(self, name: str) -> int:
        with self._database.writing() as connection:
            _check_free(connection, name)
            return _profile(connection, name)

    def rename(self, person: int, name: str) -> None:
        with self._database.writing() as connection:
            _check_free(connection, name, person)
            renamed = update(PersonRow).values(name=name, key=name_key(name))
            connection.execute(renamed.where(PersonRow.id == person))

    def recolour(self, person: int, colour: str) -> None:
        with self._database.writing() as connection:
            connection.execute(
                update(PersonRow).values(colour=colour).where(PersonRow.id == person)
            )

    def merge(self, person: Person, into: Person) -> None:
        """All of one person's games become another's, and the first profile goes."""
        other = aliased(CastRow)
        together = select(CastRow.game_id).join(other, other.game_id == CastRow.game_id)
        together = together.where(CastRow.person_id == person.id, other.person_id == into.id)
        with self._database.writing() as connection:
            if connection.scalar(together.limit(1)):
                raise SandlotError(
                    f"{person.name} and {into.name} have played in the same game, "
                    "so they cannot be one person."
                )
            moved = update(CastRow).values(person_id=into.id)
            connection.execute(moved.where(CastRow.person_id == person.id))
            connection.execute(delete(PersonRow).where(PersonRow.id == person.id))

    def remove(self, person: Person) -> None:
        games = select(CastRow.game_id).where(CastRow.person_id == person.id)
        with self._database.writing() as connection:
            if connection.scalar(games.limit(1)):
                raise SandlotError(
                    f"{person.name} is in a saved game. "
                    f"Delete those games first, or merge {person.name} into somebody else."
                )
            connection.execute(delete(PersonRow).where(PersonRow.id == person.id))


def enrol(
    connection: Connection, game_id: int, names: Sequence[str], as_in: int | None = None
) -> None:
    """Give each name in a game a profile: the one it had in the game `as_in`, or else its own."""
    if as_in is not None:
        same = select(literal(game_id), CastRow.name, CastRow.person_id)
        same = same.where(CastRow.game_id == as_in, CastRow.name.in_(names))
        columns = ["game_id", "name", "person_id"]
        connection.execute(insert(CastRow).from_select(columns, same))
    known = set(connection.scalars(select(CastRow.name).where(CastRow.game_id == game_id)))
    for name in names:
        if name not in known:
            row = {"game_id": game_id, "name": name, "person_id": _profile(connection, name)}
            connection.execute(insert(CastRow), row)


def _find(connection: Connection, name: str) -> int | None:
    return connection.scalar(select(PersonRow.id).where(PersonRow.key == name_key(name)))


def _profile(connection: Connection, name: str) -> int:
    added = insert(PersonRow).values(key=name_key(name), name=name.strip(), colour="")
    return _find(connection, name) or connection.execute(added.returning(PersonRow.id)).scalar_one()


def _check_free(connection: Connection, name: str, owner: int | None = None) -> None:
    if not name_key(name):
        raise SandlotError("A person needs a name.")
    if "," in name:
        raise SandlotError("A name cannot have a comma, since commas go between names.")
    if _find(connection, name) not in (None, owner):
        raise SandlotError(f"There is already somebody called {name}. Add an initial, or merge.")
