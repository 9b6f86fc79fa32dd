"""People, and the record book that is read from their games."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace
from sqlalchemy import Connection, func, insert, select, update

from engine.core.names import isolated, name_key
from engine.core.teams import check_name
from engine.core.words import counted, sentence
from engine.errors import SandlotError
from engine.record_book.appearances import Appearance
from engine.record_book.careers import FinishedGame, Person
from saves.casts import PERSON_COLUMNS, PRESENT, Cast, identities, ids_of, people_in_cast
from saves.competition_rows import COMPETITIONS
from saves.database import Database
from saves.deleted import new_deletion
from saves.game_rows import GAMES, MARKS
from saves.people_rows import CASTS, COMPETITION_CASTS, PEOPLE
from saves.schema import unpack

_EVERYONE = select(*PERSON_COLUMNS).where(PRESENT)
_CASTS_READ = 200  # names in the latest games, among which `recent` looks
_APPEARANCES = tuple[Appearance, ...]


class NameTaken(SandlotError):
    """Somebody else has that name."""

    def __init__(self, owner: Person) -> None:
        super().__init__(f"There is already somebody called {isolated(owner.name)}.")
        self.owner = owner


class PeopleStore:
    """The family's people. Only `add` and `welcome` make one."""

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
        with self._database.reading() as connection:
            ids = connection.scalars(cast).all()
            known = identities(connection, ids)
            newest = connection.execute(_EVERYONE.order_by(PEOPLE.c.id.desc()).limit(most))
            played = list(dict.fromkeys(known[n].person for n in ids if not known[n].deleted))
            others = [person for row in newest if (person := Person(*row)) not in played[:most]]
        return played[:most] + others[: max(most - len(played), 0)][::-1]

    def count(self) -> int:
        with self._database.reading() as connection:
            query = select(func.count()).select_from(PEOPLE).where(PRESENT)
            return connection.execute(query).scalar_one()

    def named(self, names: Iterable[str]) -> dict[str, Person]:
        """Those of the names that are somebody's now."""
        keys = {name: name_key(name) for name in names}
        if not keys:
            return {}
        with self._database.reading() as connection:
            rows = connection.execute(_EVERYONE.where(PEOPLE.c.key.in_(keys.values())))
            found = {name_key(row.name): Person(*row) for row in rows}
        return {name: found[key] for name, key in keys.items() if key in found}

    def in_cast(self, cast: Cast) -> dict[str, Person]:
        """By the names that the cast has for them, without guests or deleted people."""
        if not any(cast.values()):
            return {}
        with self._database.reading() as connection:
            return people_in_cast(connection, cast)

    def record_book(self) -> tuple[list[Person], list[FinishedGame]]:
        """Everyone, and their finished games with the earliest first."""
        games = (
            select(GAMES.c.id, GAMES.c.game, GAMES.c.played_at, MARKS, GAMES.c.appearances)
            .add_columns(GAMES.c.day)
            .where(GAMES.c.appearances.is_not(None), GAMES.c.deletion.is_(None))
            .order_by(GAMES.c.save_order)
        )
        with self._database.reading() as connection:
            known = identities(connection).items()
            people = {id_: each.person for id_, each in known if not each.deleted}
            rows = connection.execute(select(CASTS.c.game_id, CASTS.c.name, CASTS.c.person_id))
            cast = {(game_id, name): people.get(person) for game_id, name, person in rows}
            renamed = {game for (game, name), who in cast.items() if who and who.name != name}
            played: list[FinishedGame] = []
            for game_id, game, when, marks, packed, day in connection.execute(games):
                found = unpack(packed or b"", _APPEARANCES)
                who = tuple([cast.get((game_id, each.name)) for each in found])
                if game_id in renamed:
                    found = tuple(map(_as_now_named, found, who))
                if any(who):
                    order = len(played)
                    played.append(FinishedGame(game_id, game, order, when, marks, found, who, day))
        return list(dict.fromkeys(people.values())), played

    def add(self, name: str) -> int:
        with self._database.writing() as connection:
            _check_free(connection, name)
            return _add(connection, name)

    def welcome(self, names: Sequence[str]) -> list[Person]:
        """The people of these names. Any that are nobody's yet are added."""
        with self._database.writing() as connection:
            for name in names:
                if not _called(connection, name):
                    _check_free(connection, name)
                    _add(connection, name)
        return list(self.named(names).values())

    def rename(self, person: int, name: str) -> None:
        """It holds everywhere. Raises `NameTaken` if the name is somebody else's."""
        with self._database.writing() as connection:
            _check_free(connection, name, person)
            renamed = update(PEOPLE).values(name=name, key=name_key(name))
            connection.execute(renamed.where(PEOPLE.c.id == person, PRESENT))
            # What a list says of a competition may name their own team.
            theirs = select(COMPETITION_CASTS.c.competition_id).filter_by(person_id=person)
            stale = update(COMPETITIONS).where(COMPETITIONS.c.id.in_(theirs))
            connection.execute(stale.values(stamp=None))

    def change(self, person: int, **values: object) -> None:
        """Any fields of a `Person` but the name, such as `colour` and `face`."""
        with self._database.writing() as connection:
            connection.execute(update(PEOPLE).values(values).where(PEOPLE.c.id == person))

    def check_merge(self, person: Person, into: Person) -> None:
        """Raises `SandlotError` if they cannot be one person."""
        with self._database.reading() as connection:
            _check_merge(connection, person, into)

    def merge(self, person: Person, into: Person) -> None:
        """One person stands for another from now on, until that is taken back."""
        with self._database.writing() as connection:
            _check_merge(connection, person, into)
            _strike_off(connection, person, f"Merged into {isolated(into.name)}", into.id)

    def games_of(self, person: Person) -> int:
        """How many saved games they are in."""
        with self._database.reading() as connection:
            return _count_games(connection, person)

    def remove(self, person: Person) -> None:
        """They leave their teams, and are a guest in their games, until they are brought back."""
        with self._database.writing() as connection:
            games = _count_games(connection, person)
            _strike_off(connection, person, f"In {counted(games, 'saved game')}")


def _as_now_named(own: Appearance, person: Person | None) -> Appearance:
    return replace(own, name=person.name) if person else own


def _called(connection: Connection, name: str) -> Person | None:
    row = connection.execute(_EVERYONE.filter_by(key=name_key(name))).first()
    return Person(*row) if row else None


def _add(connection: Connection, name: str) -> int:
    added = insert(PEOPLE).values(key=name_key(name), name=name.strip(), colour="")
    person: int = connection.execute(added.returning(PEOPLE.c.id)).scalar_one()
    return person


def _check_free(connection: Connection, name: str, owner: int | None = None) -> None:
    if not name_key(name):
        raise SandlotError("A person needs a name.")
    if "," in name:
        raise SandlotError("A name cannot have a comma, since commas go between names.")
    try:
        check_name(name)
    except ValueError as error:
        raise SandlotError(sentence(error)) from error
    if (other := _called(connection, name)) and other.id != owner:
        raise NameTaken(other)


def _count_games(connection: Connection, person: Person) -> int:
    theirs = select(func.count(CASTS.c.game_id.distinct())).join_from(CASTS, GAMES)
    theirs = theirs.where(CASTS.c.person_id.in_(ids_of(connection, person.id)))
    return connection.execute(theirs.where(GAMES.c.deletion.is_(None))).scalar_one()


def _check_merge(connection: Connection, person: Person, into: Person) -> None:
    """Deleted games count here, since they may be brought back."""
    both = f"{isolated(person.name)} and {isolated(into.name)}"
    present = connection.scalars(_EVERYONE.where(PEOPLE.c.id.in_((person.id, into.id)))).all()
    if len(present) < 2:
        raise SandlotError(f"{both} are no longer two people.")
    ours, theirs = ids_of(connection, person.id), ids_of(connection, into.id)
    places = (
        ("game", GAMES.c.title, CASTS.c.game_id),
        ("competition", COMPETITIONS.c.name, COMPETITION_CASTS.c.competition_id),
    )
    for noun, title, owner in places:
        row, member = title.table.c, owner.table.c.person_id
        shared = select(title, row.deletion).where(
            *(row.id.in_(select(owner).where(member.in_(ids))) for ids in (ours, theirs))
        )
        if found := connection.execute(shared.order_by(row.deletion).limit(1)).first():
            where = ", which is among the deleted things" if found.deletion else ""
            raise SandlotError(
                f"{both} have played in the same {noun} (“{found[0]}”{where}), "
                "so they cannot be one person."
            )


def _strike_off(
    connection: Connection, person: Person, detail: str, merged_into: int | None = None
) -> None:
    if connection.scalar(_EVERYONE.filter_by(id=person.id)):
        deletion = new_deletion(connection, "person", person.name, detail)
        # No name's key has a capital in it, so this one is in nobody's way.
        values = {"key": f"Deleted {person.id}", "deletion": deletion, "merged_into": merged_into}
        connection.execute(update(PEOPLE).filter_by(id=person.id).values(values))
