"""Who the names in a game, a competition or a document are, inside the caller's transaction.

Rules and records know only names. So whatever is stored keeps the names that it was written
with, beside a cast that ties each to a person, and is given their present names as it is read.
"""

from collections.abc import Iterable, Mapping
from typing import Final, NamedTuple

from sqlalchemy import Connection, Table, delete, insert, select

from engine.core.names import name_key
from engine.core.teams import MAX_NAME_LENGTH
from engine.record_book.careers import Person
from saves.people_rows import PEOPLE

Cast = dict[str, int | None]  # by name, a person's id, or None for a guest

PERSON_COLUMNS: Final = [PEOPLE.c[name] for name in Person.__struct_fields__]
PRESENT: Final = PEOPLE.c.deletion.is_(None)
_GUEST: Final = " (guest)"


class KnownPerson(NamedTuple):
    """Whom an id stands for, once any merges have been followed."""

    person: Person
    deleted: bool


class Spelling(NamedTuple):
    """A cast as it is to be shown."""

    changes: dict[str, str]  # from stored name to present name, where those differ
    cast: Cast  # by present name
    people: dict[str, Person]  # by present name, without guests or deleted people


def identities(connection: Connection, ids: Iterable[int] | None = None) -> dict[int, KnownPerson]:
    """For these ids, or for all. One that has gone for good is left out."""
    query = select(*PERSON_COLUMNS, PEOPLE.c.deletion, PEOPLE.c.merged_into)
    if ids is not None:
        if not (wanted := set(ids)):
            return {}
        query = query.where(PEOPLE.c.id.in_(wanted))
    rows = connection.execute(query).all()
    found = {
        row.id: KnownPerson(Person(*row[:-2]), row.deletion is not None)
        for row in rows
        if row.merged_into is None
    }
    merged = {row.id: row.merged_into for row in rows if row.merged_into is not None}
    into = identities(connection, merged.values())
    return found | {id_: into[other] for id_, other in merged.items()}


def spelling(stored: Mapping[str, int | None], known: Mapping[int, KnownPerson]) -> Spelling:
    """People have their own names. Anybody else who would share one is told apart."""
    who = {name: known.get(id_) if id_ else None for name, id_ in stored.items()}
    found, owners = Spelling({}, {}, {}), dict[str, str]()

    def precedence(name: str) -> int:
        if not (identity := who[name]):
            return 3
        return 2 if identity.deleted else int(identity.person.id != stored[name])

    for name in sorted(stored, key=precedence):
        identity, key = who[name], name_key(name)
        shown = identity.person.name if identity else name
        while owners.setdefault(name_key(shown), key) != key:
            shown = shown[-(MAX_NAME_LENGTH - len(_GUEST)) :] + _GUEST
        if shown != name:
            found.changes[name] = shown
        found.cast[shown] = stored[name] if identity else None
        if identity and not identity.deleted and shown == identity.person.name:
            found.people[shown] = identity.person
    return found


def ids_of(connection: Connection, person: int) -> list[int]:
    """A person's own, and those of everyone who has been merged into them."""
    return [id_ for id_, each in identities(connection).items() if each.person.id == person]


def spelling_of(connection: Connection, stored: Mapping[str, int | None]) -> Spelling:
    return spelling(stored, identities(connection, filter(None, stored.values())))


def people_in_cast(connection: Connection, cast: Mapping[str, int | None]) -> dict[str, Person]:
    """By the names that the cast has for them, without guests or deleted people."""
    now = spelling_of(connection, cast)
    shown = {name: now.changes.get(name, name) for name in cast}
    return {name: now.people[each] for name, each in shown.items() if each in now.people}


def completed(connection: Connection, names: Iterable[str], cast: Cast) -> Cast:
    """The cast of these names. One that is new to it is the person of that name, or a guest."""
    names = list(names)
    found: dict[str, int] = {}
    if keys := [name_key(name) for name in names if name not in cast]:
        query = select(PEOPLE.c.key, PEOPLE.c.id).where(PEOPLE.c.key.in_(keys), PRESENT)
        found = dict(connection.execute(query).all())
    return {name: cast.get(name, found.get(name_key(name))) for name in names}


def read_cast(connection: Connection, table: Table, names: Iterable[str], **owner: object) -> Cast:
    if not (names := list(names)):
        return {}
    rows = connection.execute(select(table.c.name, table.c.person_id).filter_by(**owner))
    ids = {name_key(name): id_ for name, id_ in rows}
    return {name: ids.get(name_key(name)) for name in names}


def write_cast(connection: Connection, table: Table, cast: Cast, **owner: object) -> None:
    """In place of the one that it had. A guest has no row."""
    connection.execute(delete(table).filter_by(**owner))
    known = identities(connection, filter(None, cast.values()))
    rows = [{"name": name, "person_id": id_, **owner} for name, id_ in cast.items() if id_ in known]
    if rows:
        connection.execute(insert(table), rows)
