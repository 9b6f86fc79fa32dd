"""Profiles, and the record book that is read from their games."""

from collections.abc import Callable, Iterable, Sequence

from sqlalchemy import Connection, delete, func, insert, literal, select, update

from engine.core.names import isolated
from engine.errors import SandlotError
from engine.family import FAMILY_TEAMS, FamilyTeam
from engine.record_book.appearances import Appearance, name_key
from engine.record_book.careers import FinishedGame, Person
from saves.database import Database
from saves.documents import DocumentStore
from saves.game_rows import GAMES, MARKS
from saves.people_rows import CASTS, PEOPLE
from saves.schema import unpack

_EVERYONE = select(PEOPLE.c.id, PEOPLE.c.name, PEOPLE.c.colour, PEOPLE.c.face)
_CASTS_READ = 200  # names in the latest games, among which `recent` looks
_APPEARANCES = tuple[Appearance, ...]


class PeopleStore:
    """Everyone who has been named in a game, or added by hand."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def everyone(self) -> list[Person]:
        """Whoever was last in a game comes first."""
        latest = select(func.max(CASTS.c.game_id)).where(CASTS.c.person_id == PEOPLE.c.id)
        query = _EVERYONE.order_by(latest.scalar_subquery().desc(), PEOPLE.c.key)
        with self._database.reading() as connection:
            return [Person(*row) for row in connection.execute(query)]

    def recent(self, most: int) -> list[Person]:
        """Those of the latest games, and then the newest. It never reads through everyone."""
        cast = select(CASTS.c.person_id).order_by(CASTS.c.game_id.desc()).limit(_CASTS_READ)
        newest = select(PEOPLE.c.id).order_by(PEOPLE.c.id.desc()).limit(most)
        with self._database.reading() as connection:
            ids = list(dict.fromkeys(connection.scalars(cast)))[:most]
            others = [each for each in connection.scalars(newest) if each not in ids]
            ids += sorted(others[: most - len(ids)])
            rows = connection.execute(_EVERYONE.where(PEOPLE.c.id.in_(ids)))
            return sorted((Person(*row) for row in rows), key=lambda person: ids.index(person.id))

    def count(self) -> int:
        with self._database.reading() as connection:
            return connection.execute(select(func.count()).select_from(PEOPLE)).scalar_one()

    def named(self, names: Iterable[str]) -> dict[str, Person]:
        """The profiles of those of the names that have one."""
        keys = {name: name_key(name) for name in names}
        if not keys:
            return {}
        with self._database.reading() as connection:
            rows = connection.execute(_EVERYONE.where(PEOPLE.c.key.in_(keys.values())))
            found = {name_key(row.name): Person(*row) for row in rows}
        return {name: found[key] for name, key in keys.items() if key in found}

    def welcome(self, names: Sequence[str]) -> list[Person]:
        """Their profiles, which are made for those who have none."""
        with self._database.writing() as connection:
            for name in names:
                _profile(connection, name)
        return list(self.named(names).values())

    def record_book(self) -> tuple[list[Person], list[FinishedGame]]:
        """Everyone, and their finished games with the earliest first."""
        games = (
            select(GAMES.c.id, GAMES.c.game, GAMES.c.played_at, MARKS, GAMES.c.appearances)
            .add_columns(GAMES.c.day)
            .where(GAMES.c.appearances.is_not(None))
            .order_by(GAMES.c.save_order)
        )
        with self._database.reading() as connection:
            people = {row.id: Person(*row) for row in connection.execute(_EVERYONE)}
            rows = connection.execute(select(CASTS.c.game_id, CASTS.c.name, CASTS.c.person_id))
            cast = {(game_id, name): people[person] for game_id, name, person in rows}
            played = []
            for order, row in enumerate(connection.execute(games)):
                game_id, game, when, marks, packed, day = row
                found = unpack(packed or b"", _APPEARANCES)
                who = tuple([cast.get((game_id, each.name)) for each in found])
                played.append(FinishedGame(game_id, game, order, when, marks, found, who, day))
        return list(people.values()), played

    def add(self, name: str) -> int:
        with self._database.writing() as connection:
            _check_free(connection, name)
            return _profile(connection, name)

    def rename(self, person: int, name: str) -> None:
        with self._database.writing() as connection:
            _check_free(connection, name, person)
            was = connection.scalar(select(PEOPLE.c.name).where(PEOPLE.c.id == person)) or ""
            renamed = update(PEOPLE).values(name=name, key=name_key(name))
            connection.execute(renamed.where(PEOPLE.c.id == person))
        self._change_teams(was, lambda team: team.renaming(was, name))

    def recolour(self, person: int, colour: str) -> None:
        with self._database.writing() as connection:
            connection.execute(update(PEOPLE).values(colour=colour).where(PEOPLE.c.id == person))

    def give_face(self, person: int, face: str) -> None:
        with self._database.writing() as connection:
            connection.execute(update(PEOPLE).values(face=face).where(PEOPLE.c.id == person))

    def merge(self, person: Person, into: Person) -> None:
        """All of one person's games become another's, and the first profile goes."""
        other = CASTS.alias()
        together = select(CASTS.c.game_id).join(other, other.c.game_id == CASTS.c.game_id)
        together = together.where(CASTS.c.person_id == person.id, other.c.person_id == into.id)
        with self._database.writing() as connection:
            if connection.scalar(together.limit(1)):
                raise SandlotError(
                    f"{isolated(person.name)} and {isolated(into.name)} have played "
                    "in the same game, so they cannot be one person."
                )
            moved = update(CASTS).values(person_id=into.id)
            connection.execute(moved.where(CASTS.c.person_id == person.id))
            connection.execute(delete(PEOPLE).where(PEOPLE.c.id == person.id))
        self._change_teams(person.name, lambda team: team.renaming(person.name, into.name))

    def remove(self, person: Person) -> None:
        games = select(CASTS.c.game_id).where(CASTS.c.person_id == person.id)
        with self._database.writing() as connection:
            if connection.scalar(games.limit(1)):
                raise SandlotError(
                    f"{isolated(person.name)} is in a saved game. Delete those games first, "
                    f"or merge {isolated(person.name)} into somebody else."
                )
            connection.execute(delete(PEOPLE).where(PEOPLE.c.id == person.id))
        self._change_teams(person.name, lambda team: team.without(person.name))

    def _change_teams(self, name: str, change: Callable[[FamilyTeam], FamilyTeam]) -> None:
        """Teams hold names, so one that was left behind would come back as somebody new."""
        store = DocumentStore(self._database, FAMILY_TEAMS)
        for line in reversed(store.listed()):
            if line.summary.has(name):
                team = store.load(line.id)
                team.body = change(team.body)
                store.save(team)


def enrol(
    connection: Connection, game_id: int, names: Sequence[str], as_in: int | None = None
) -> None:
    """Give each name in a game a profile: the one it had in the game `as_in`, or else its own."""
    if as_in is not None:
        same = select(literal(game_id), CASTS.c.name, CASTS.c.person_id)
        same = same.where(CASTS.c.game_id == as_in, CASTS.c.name.in_(names))
        columns = ["game_id", "name", "person_id"]
        connection.execute(insert(CASTS).from_select(columns, same))
    known = set(connection.scalars(select(CASTS.c.name).where(CASTS.c.game_id == game_id)))
    for name in names:
        if name not in known:
            row = {"game_id": game_id, "name": name, "person_id": _profile(connection, name)}
            connection.execute(insert(CASTS), row)


def strike_off(connection: Connection, game_id: int, names: Sequence[str]) -> None:
    """Take names out of a game. A profile that was only ever a slip of the keys goes with them."""
    rows = delete(CASTS).where(CASTS.c.game_id == game_id, CASTS.c.name.in_(names))
    people = connection.scalars(rows.returning(CASTS.c.person_id)).all()
    unused = PEOPLE.c.id.not_in(select(CASTS.c.person_id))
    plain = delete(PEOPLE).filter_by(colour="", face="")
    connection.execute(plain.where(PEOPLE.c.id.in_(people), unused))


def _find(connection: Connection, name: str) -> int | None:
    person: int | None = connection.scalar(select(PEOPLE.c.id).filter_by(key=name_key(name)))
    return person


def _profile(connection: Connection, name: str) -> int:
    added = insert(PEOPLE).values(key=name_key(name), name=name.strip(), colour="")
    return _find(connection, name) or connection.execute(added.returning(PEOPLE.c.id)).scalar_one()


def _check_free(connection: Connection, name: str, owner: int | None = None) -> None:
    if not name_key(name):
        raise SandlotError("A person needs a name.")
    if "," in name:
        raise SandlotError("A name cannot have a comma, since commas go between names.")
    if _find(connection, name) not in (None, owner):
        raise SandlotError(f"There is already somebody called {name}. Add an initial, or merge.")
