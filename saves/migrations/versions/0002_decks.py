"""Commons decks."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "decks",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("changed_at", sa.DateTime, nullable=False),
        sa.Column("cards", sa.Integer, nullable=False),
        sa.Column("rank_total", sa.Integer, nullable=False),
        sa.Column("legal", sa.Boolean, nullable=False),
        sa.Column("binder", sa.LargeBinary, nullable=False),
        sqlite_autoincrement=True,
    )
