"""Tables of verdicts."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    debate = sa.ForeignKey("debates.id", ondelete="CASCADE")
    op.create_table(
        "verdicts",
        sa.Column("debate_id", sa.Integer, debate, primary_key=True),
        sa.Column("subject", sa.Text, primary_key=True),
        sa.Column("opinion", sa.JSON),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("tags", sa.JSON, nullable=False),
        sa.Column("starred", sa.Boolean, nullable=False),
        sa.Column("others", sa.JSON, nullable=False),
    )
