"""What release 1.2 changes. Each step is a function of its own."""

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    pass
