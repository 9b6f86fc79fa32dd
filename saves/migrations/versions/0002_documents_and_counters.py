"""One table for documents, and counters in place of the clock.

Each change is a function of its own. None imports a `Table` or a stored type, since those move on.
"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    _number_the_games()


def _number_the_games() -> None:
    op.add_column("games", sa.Column("save_order", sa.Integer, nullable=False, server_default="0"))
    op.execute(
        "UPDATE games SET save_order = ranked.place "
        "FROM (SELECT id, row_number() OVER (ORDER BY played_at, id) AS place FROM games) ranked "
        "WHERE ranked.id = games.id"
    )
    op.drop_index("ix_games_played_at")
    op.create_index("ix_games_save_order", "games", ["save_order"])
