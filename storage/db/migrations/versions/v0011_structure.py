"""Tables of the labels, links and major claims that runs give."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "structure_items",
        *_of_a_run_and_debate(),
        sa.Column("item", sa.Integer, primary_key=True),
        sa.Column("data", sa.JSON, nullable=False),
    )
    op.create_table(
        "run_framings",
        *_of_a_run_and_debate(),
        sa.Column("claim", sa.Text, nullable=False),
        sa.Column("root", sa.Text, nullable=False),
        sa.Column("stances", sa.JSON, nullable=False),
        sa.Column("wordings", sa.JSON, nullable=False),
    )


def _of_a_run_and_debate() -> tuple[sa.Column[int], sa.Column[int], sa.ForeignKeyConstraint]:
    return (
        sa.Column("run_id", sa.Integer, primary_key=True),
        sa.Column("debate_id", sa.Integer, primary_key=True),
        sa.ForeignKeyConstraint(
            ["run_id", "debate_id"],
            ["run_debates.run_id", "run_debates.debate_id"],
            ondelete="CASCADE",
        ),
    )
