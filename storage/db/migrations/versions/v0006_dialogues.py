"""Tables of dialogues."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "framings",
        _debate(primary_key=True),
        sa.Column("claim", sa.Text, nullable=False),
        sa.Column("root", sa.Text, nullable=False),
        sa.Column("stances", sa.JSON, nullable=False),
    )
    op.create_table(
        "dialogues",
        sa.Column("id", sa.Integer, primary_key=True),
        _debate(primary_key=False),
        sa.Column("origin", sa.Text, nullable=False),
        sa.Column("settings", sa.JSON),
        sa.Column("in_study", sa.Boolean, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("lines", sa.JSON, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "ratings",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("participant", sa.Text, nullable=False, unique=True),
        sa.Column("condition", sa.Text, nullable=False),
        sa.Column("answers", sa.JSON, nullable=False),
        sa.Column("dialogue_id", sa.Integer, sa.ForeignKey("dialogues.id", ondelete="SET NULL")),
    )


def _debate(primary_key: bool) -> sa.Column[int]:
    key = sa.ForeignKey("debates.id", ondelete="CASCADE")
    return sa.Column("debate_id", sa.Integer, key, nullable=False, primary_key=primary_key)
