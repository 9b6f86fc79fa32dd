"""One table for documents, and counters in place of the clock.

Each change is a function of its own. None imports a `Table` or a stored type, since those move on.
"""

import json
import zlib
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    _number_the_games()
    _add_documents()
    _move_decks()
    _move_drafts()
    op.add_column("games", sa.Column("stop_after", sa.Integer))
    op.add_column("games", sa.Column("day", sa.Date))
    op.add_column("people", sa.Column("face", sa.String, nullable=False, server_default=""))
    _make_leagues_competitions()
    _make_series_competitions()
    _add_items()


def _add_documents() -> None:
    op.create_table(
        "documents",
        sa.Column("kind", sa.String, primary_key=True),
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("save_order", sa.Integer, nullable=False, index=True),
        sa.Column("changed_at", sa.DateTime, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("summary", sa.String, nullable=False),
        sa.Column("body", sa.LargeBinary, nullable=False),
    )
    op.create_index("ix_documents_latest", "documents", ["kind", "save_order"])
    op.create_table(
        "document_ids",
        sa.Column("kind", sa.String, primary_key=True),
        sa.Column("last_id", sa.Integer, nullable=False),
    )


def _add_items() -> None:
    op.create_table(
        "items",
        sa.Column("kind", sa.String, primary_key=True),
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("body", sa.LargeBinary, nullable=False),
    )


def _move_to_documents(table: str, kind: str, changed_at: str, name_summary_body: str) -> None:
    """Ids are kept, since the settings remember which deck was last played."""
    op.execute(
        f"INSERT INTO documents SELECT '{kind}', id, revision, "
        f"row_number() OVER (ORDER BY {changed_at}, id), {changed_at}, {name_summary_body} "
        f"FROM {table}"
    )
    op.execute(
        f"INSERT INTO document_ids SELECT '{kind}', seq FROM sqlite_sequence WHERE name = '{table}'"
    )
    op.drop_table(table)


def _move_decks() -> None:
    legal = "json(iif(legal, 'true', 'false'))"
    summary = f"json_object('cards', cards, 'rank_total', rank_total, 'legal', {legal})"
    _move_to_documents("decks", "commons.deck", "changed_at", f"name, {summary}, binder")


def _move_drafts() -> None:
    run = op.get_bind().exec_driver_sql
    for id_, draft in run("SELECT id, draft FROM drafts").all():
        clubs = run("SELECT club FROM drafted_clubs WHERE draft_id = ? ORDER BY seat", (id_,)).all()
        with suppress(zlib.error, TypeError):  # a damaged draft stays so, and holds up no other
            unpacked = b",".join(zlib.decompress(club) for (club,) in clubs)
            body = b'{"draft":%b,"clubs":[%b]}' % (zlib.decompress(draft), unpacked)
            run("UPDATE drafts SET draft = ? WHERE id = ?", (zlib.compress(body), id_))
    op.drop_table("drafted_clubs")
    summary = "json_object('seats', seats, 'picks', picks)"
    _move_to_documents("drafts", "draft.draft", "picked_at", f"title, {summary}, draft")


def _number_the_games() -> None:
    op.add_column("games", sa.Column("save_order", sa.Integer, nullable=False, server_default="0"))
    op.execute(
        "UPDATE games SET save_order = ranked.place "
        "FROM (SELECT id, row_number() OVER (ORDER BY played_at, id) AS place FROM games) ranked "
        "WHERE ranked.id = games.id"
    )
    op.drop_index("ix_games_played_at")
    op.create_index("ix_games_save_order", "games", ["save_order"])


_DAMAGE = zlib.error, TypeError, ValueError, KeyError  # it stays so, and holds up nothing else


def _unpacked(blob: bytes) -> Any:
    return json.loads(zlib.decompress(blob))


def _packed(value: object) -> bytes:
    return zlib.compress(json.dumps(value).encode())


def _make_leagues_competitions() -> None:
    """Each keeps the rules that it began with."""
    run = op.get_bind().exec_driver_sql
    run("ALTER TABLE leagues RENAME TO competitions")
    run("ALTER TABLE competitions RENAME clubs TO teams")
    run("ALTER TABLE competitions RENAME league TO competition")
    run("ALTER TABLE fixtures RENAME league_id TO competition_id")
    for column in (
        sa.Column("game", sa.String, nullable=False, server_default=""),
        sa.Column("save_order", sa.Integer, nullable=False, server_default="0"),
        sa.Column("tier", sa.Integer, nullable=False, server_default="0"),
        sa.Column("stamp", sa.Integer),
        sa.Column("progress", sa.String, nullable=False, server_default=""),
        sa.Column("trophy", sa.LargeBinary),
    ):
        op.add_column("competitions", column)
    run("UPDATE competitions SET game = 'draft'")
    for id_, blob in run("SELECT id, competition FROM competitions").all():
        with suppress(*_DAMAGE):
            league = _unpacked(blob)
            entrants = [
                {
                    "team": m["club"],
                    "computer": "regular" if m["computer"] else None,
                    "orders": m["page"],
                }
                for m in league["members"]
            ]
            competition = {
                "game": "draft",
                "name": league["name"],
                "options": {"innings": league["innings"], "free_changes": False},
                "entrants": entrants,
                "format": {"rounds": league["rounds"], "best_of": [3, 5], "void_ties": True},
                "seed": league["seed"],
            }
            run("UPDATE competitions SET competition = ? WHERE id = ?", (_packed(competition), id_))


def _make_series_competitions() -> None:
    """A series was nothing but its games, which now become its fixtures."""
    run = op.get_bind().exec_driver_sql
    series: dict[int, list[Any]] = {}
    with_setups = "SELECT games.*, setup FROM games JOIN setups ON game_id = id"
    for game in run(f"{with_setups} WHERE series IS NOT NULL ORDER BY id").all():
        series.setdefault(game.series, []).append(game)
    for key, games in series.items():
        with suppress(*_DAMAGE):
            competition = _series_of(key, games)
            made = run(
                "INSERT INTO competitions (revision, name, teams, played_at, competition, game) "
                "VALUES (1, ?, 2, ?, ?, ?)",
                (competition["name"], games[-1].played_at, _packed(competition), games[0].game),
            ).lastrowid
            run(
                "INSERT INTO fixtures VALUES (?, ?, ?, ?, ?, 1, NULL, 0)",
                [(made, n, 1 - game.host, game.host, game.id) for n, game in enumerate(games, 1)],
            )
    op.drop_index("ix_games_series")
    for column in ("series", "best_of", "host"):
        run(f"ALTER TABLE games DROP COLUMN {column}")


def _series_of(key: int, games: list[Any]) -> dict[str, Any]:
    first, entrants, seat = games[0], [], 0
    setup, computers = _unpacked(first.setup), json.loads(first.computers)
    for team, name in ((setup["away"], first.away), (setup["home"], first.home)):
        seats = range(seat, seat + len(team.get("people", [None])))
        levels, seat = [computers.get(str(each)) for each in seats], seats.stop
        level = levels[0] if all(levels) else None
        entrants.append({"team": team | {"name": name}, "computer": level})
    return {
        "game": first.game,
        "name": f"{first.home} v {first.away}"[:100],
        "options": setup["options"],
        "entrants": entrants if first.host else entrants[::-1],
        "format": {
            "best_of": [first.best_of],
            "hosts": [game.host for game in games],
            "void_ties": True,
        },
        "seed": key,
    }
