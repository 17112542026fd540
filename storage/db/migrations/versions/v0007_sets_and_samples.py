"""Tables of sets of debates, their seals, samples of errors, and the definitions of tags."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def _owner(name: str, table: str, primary_key: bool = False) -> sa.Column[int]:
    key = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, sa.Integer, key, nullable=False, primary_key=primary_key)


def upgrade() -> None:
    op.create_table(
        "debate_sets",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False, unique=True),
        sa.Column("sealed", sa.Boolean, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "set_members", _owner("set_id", "debate_sets", True), _owner("debate_id", "debates", True)
    )
    op.create_table(
        "seal_events",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("set_id", sa.Integer, nullable=False),
        sa.Column("set_name", sa.Text, nullable=False),
        sa.Column("sealed", sa.Boolean, nullable=False),
        sa.Column("debates", sa.JSON, nullable=False),
        sa.Column("last_run", sa.Integer, nullable=False),
        sa.Column("author", sa.Text, nullable=False),
        sa.Column("created", sa.Text, nullable=False),
    )
    op.create_table(
        "samples",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False, unique=True),
        sa.Column("design", sa.JSON, nullable=False),
        sa.Column("author", sa.Text, nullable=False),
        sa.Column("created", sa.Text, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "sample_items",
        _owner("sample_id", "samples", True),
        sa.Column("position", sa.Integer, primary_key=True),
        _owner("run_id", "runs"),
        _owner("debate_id", "debates"),
        sa.Column("subject", sa.Text, nullable=False),
    )
    op.create_table(
        "tags",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("definition", sa.Text, nullable=False),
        sa.Column("key", sa.Integer, unique=True),
    )
