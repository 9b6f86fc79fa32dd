"""People, their part in each game, and series."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("games", sa.Column("leaders", sa.String))
    op.add_column("games", sa.Column("appearances", sa.LargeBinary))
    op.add_column("games", sa.Column("series", sa.BigInteger))
    op.add_column("games", sa.Column("best_of", sa.Integer))
    op.add_column("games", sa.Column("host", sa.Integer))
    op.create_index("ix_games_series", "games", ["series"])
    op.create_table(
        "people",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("key", sa.String, nullable=False, unique=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("colour", sa.String, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "casts",
        sa.Column(
            "game_id", sa.Integer, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("person_id", sa.Integer, sa.ForeignKey("people.id"), nullable=False, index=True),
    )
