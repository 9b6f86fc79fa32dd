"""One table for documents, and counters in place of the clock.

Each change is a function of its own. None imports a `Table` or a stored type, since those move on.
"""

import zlib
from contextlib import suppress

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
    op.add_column("people", sa.Column("face", sa.String, nullable=False, server_default=""))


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
    op.create_table(
        "document_ids",
        sa.Column("kind", sa.String, primary_key=True),
        sa.Column("last_id", sa.Integer, nullable=False),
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
