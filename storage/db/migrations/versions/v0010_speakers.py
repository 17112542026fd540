"""Tables of the speakers' identities and of discourse markers."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    debate = sa.ForeignKey("debates.id", ondelete="CASCADE")
    op.create_table(
        "speakers",
        sa.Column("debate_id", sa.Integer, debate, nullable=False, primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("person", sa.Text, nullable=False),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("group_name", sa.Text, nullable=False),
    )
    op.create_table(
        "marker_lists",
        sa.Column("language", sa.Text, primary_key=True),
        sa.Column("markers", sa.JSON, nullable=False),
    )
