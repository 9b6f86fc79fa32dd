"""Ties the names in competitions, teams and drafts to people, and lets things be deleted softly."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

from saves.migrations.revision_0003.stored import DAMAGE, name_key, unpacked


def add_deletions() -> None:
    op.create_table(
        "deletions",
        sa.Column("id", sa.Integer, primary_key=True),
        *(sa.Column(name, sa.String, nullable=False) for name in ("noun", "name", "detail")),
        sa.Column("deleted_at", sa.DateTime, nullable=False),
        sqlite_autoincrement=True,
    )
    for table in ("games", "competitions", "documents", "people"):
        op.add_column(table, sa.Column("deletion", sa.Integer))
    op.add_column("people", sa.Column("merged_into", sa.Integer))
    op.add_column("games", sa.Column("origin", sa.String, index=True))


def add_casts() -> None:
    _add_cast_table(
        "competition_casts",
        sa.Column("competition_id", sa.Integer, primary_key=True),
        sa.ForeignKeyConstraint(["competition_id"], ["competitions.id"], ondelete="CASCADE"),
    )
    _add_cast_table(
        "document_casts",
        sa.Column("kind", sa.String, primary_key=True),
        sa.Column("document_id", sa.Integer, primary_key=True),
        sa.ForeignKeyConstraint(
            ["kind", "document_id"], ["documents.kind", "documents.id"], ondelete="CASCADE"
        ),
    )
    _cast_competitions()
    _cast_documents()


def _add_cast_table(name: str, *owner: Any) -> None:
    person = sa.Column("person_id", sa.Integer, sa.ForeignKey("people.id"), nullable=False)
    op.create_table(name, *owner, sa.Column("name", sa.String, primary_key=True), person)
    op.create_index(f"ix_{name}_person_id", name, ["person_id"])


def _cast_competitions() -> None:
    """A name is whoever it was in the competition's earliest game that had it."""
    run = op.get_bind().exec_driver_sql
    games = "SELECT game_id FROM fixtures WHERE competition_id = ?"
    for id_, blob, trophy in run("SELECT id, competition, trophy FROM competitions").all():
        played = f"SELECT name, person_id FROM casts WHERE game_id IN ({games})"
        rows = run(f"{played} ORDER BY game_id DESC", (id_,))
        earliest = {name_key(name): person for name, person in rows}
        with suppress(*DAMAGE):
            cast: dict[str, int] = {}
            for place, entrant in enumerate(unpacked(blob)["entrants"]):
                for name in _names([entrant["team"]]):
                    person = earliest.get(name_key(name)) or _person(name, to_play=not trophy)
                    if person and person not in cast.values():
                        cast[name] = person
                        run("INSERT INTO competition_casts VALUES (?, ?, ?)", (id_, name, person))
                        _cast_in_simulated_games(id_, place, name, person)


def _cast_in_simulated_games(competition: int, team: int, name: str, person: int) -> None:
    """They credit nobody, so they had no cast. They need one, to follow a change of name."""
    op.get_bind().exec_driver_sql(
        "INSERT OR IGNORE INTO casts SELECT game_id, ?, ? FROM fixtures "
        "WHERE competition_id = ? AND ? IN (away, home) AND NOT by_hand",
        (name, person, competition, team),
    )


def _cast_documents() -> None:
    run = op.get_bind().exec_driver_sql
    query = "SELECT kind, id, body FROM documents WHERE kind IN ('family.team', 'draft.draft')"
    for kind, id_, blob in run(query).all():
        with suppress(*DAMAGE):
            body = unpacked(blob)
            teams = [*body["draft"]["seats"], *body["clubs"]] if "draft" in body else [body]
            for name in _names(teams):
                if person := _person(name, to_play=True):
                    row = kind, id_, name, person
                    run("INSERT INTO document_casts VALUES (?, ?, ?, ?)", row)


def _names(teams: Iterable[dict[str, Any]]) -> list[str]:
    return list(dict.fromkeys(name for team in teams for name in team.get("players", ())))


def _person(name: str, to_play: bool) -> int | None:
    """Whoever has the name now, or else the only person who has played under it.

    1.1 made a typed name a person at its first game. So if one is still `to_play`, it is made now.
    """
    run, key = op.get_bind().exec_driver_sql, name_key(name)
    person: int | None = run("SELECT id FROM people WHERE key = ?", (key,)).scalar()
    if person or not key:
        return person
    played = run("SELECT DISTINCT name, person_id FROM casts")
    formerly: set[int] = {person for was, person in played if name_key(was) == key}
    if len(formerly) == 1:
        return formerly.pop()
    if not to_play:
        return None
    added = "INSERT INTO people (key, name, colour) VALUES (?, ?, '')"
    return run(added, (key, name.strip())).lastrowid
