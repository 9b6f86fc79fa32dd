"""Games, people, decks, drafts and leagues."""

from alembic import op

from saves.migrations import MIGRATIONS

revision = "0001"
down_revision = None


def upgrade() -> None:
    for statement in (MIGRATIONS / "first_tables.sql").read_text("utf-8").split(";")[:-1]:
        op.execute(statement)
