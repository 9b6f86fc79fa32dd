"""What release 1.2 changes. Each step is a function of its own."""

import json
import zlib
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

from saves.migrations.revision_0003 import feats, holds, identities, leftovers

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    _keep_old_standings()
    _add_emblems_and_hands()
    identities.add_deletions()
    identities.add_casts()
    feats.add_feats()
    leftovers.unmark_real_dice()
    leftovers.rename_the_hold()
    holds.rewrite_old_holds()
    leftovers.move_sides_from_settings()
    _add_attempts()


def _add_attempts() -> None:
    op.create_table(
        "attempts",
        sa.Column("id", sa.Integer, nullable=False, primary_key=True),
        sa.Column("person_id", sa.Integer, sa.ForeignKey("people.id"), index=True),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("activity", sa.String, nullable=False),
        sa.Column("key", sa.String, nullable=False),
        sa.Column("stars", sa.Integer, nullable=False),
        sa.Column("saved_game", sa.Integer),
    )


def _add_emblems_and_hands() -> None:
    """Nobody has a helping hand of their own yet, so every team keeps the handicap that it had."""
    op.add_column("people", sa.Column("emblem", sa.String, nullable=False, server_default=""))
    hand = sa.Column("helping_hand", sa.Integer, nullable=False, server_default="0")
    op.add_column("people", hand)


def _keep_old_standings() -> None:
    """A regular season that is over keeps its order. A series has no standings to keep."""
    run = op.get_bind().exec_driver_sql
    finished = "SELECT number FROM fixtures JOIN games ON id = game_id WHERE ending IS NOT NULL"
    for id_, blob in run("SELECT id, competition FROM competitions").all():
        with suppress(zlib.error, TypeError, ValueError, KeyError):  # a damaged one stays so
            competition = json.loads(zlib.decompress(blob))
            format_, teams = competition["format"], len(competition["entrants"])
            regular = sum(map(len, format_.get("days", ())))
            regular = regular or format_.get("rounds", 0) * teams * (teams - 1) // 2
            played = run(f"{finished} AND competition_id = ?", (id_,)).scalars().all()
            if not regular:
                format_["void_ties"] = False
            elif len(played) == regular or max(played, default=0) > regular:
                format_["joined_first"] = True
            packed = zlib.compress(json.dumps(competition).encode())
            run("UPDATE competitions SET competition = ? WHERE id = ?", (packed, id_))
