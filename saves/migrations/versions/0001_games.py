"""Games and their steps."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("title", sa.String, nullable=False),
        sa.Column("listed", sa.Boolean, nullable=False),
        sa.Column("played_at", sa.DateTime, nullable=False, index=True),
        sa.Column("away", sa.String, nullable=False),
        sa.Column("home", sa.String, nullable=False),
        sa.Column("away_runs", sa.Integer, nullable=False),
        sa.Column("home_runs", sa.Integer, nullable=False),
        sa.Column("inning", sa.Integer, nullable=False),
        sa.Column("batting", sa.Integer, nullable=False),
        sa.Column("ending", sa.String),
        sa.Column("winner", sa.Integer),
        sa.Column("computers", sa.JSON, nullable=False),
        sa.Column("marks", sa.JSON, nullable=False),
        sa.Column("real_dice", sa.Boolean, nullable=False),
        sa.Column("state", sa.LargeBinary, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "setups",
        sa.Column(
            "game_id", sa.Integer, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("seed", sa.BigInteger, nullable=False),
        sa.Column("setup", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "step_pages",
        sa.Column(
            "game_id", sa.Integer, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("page", sa.Integer, primary_key=True),
        sa.Column("steps", sa.LargeBinary, nullable=False),
    )
