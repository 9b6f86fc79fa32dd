"""Games, people, decks, drafts and leagues."""

from alembic import op

from saves.migrations import first_tables

revision = "0001"
down_revision = None


def upgrade() -> None:
    for statement in first_tables():
        op.execute(statement)
