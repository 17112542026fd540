"""The times of utterances, and their order once turns have been mended."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("utterances", sa.Column("start", sa.Float))
    op.add_column("utterances", sa.Column("end", sa.Float))
    debate = sa.ForeignKey("debates.id", ondelete="CASCADE")
    op.create_table(
        "turn_orders",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("debate_id", sa.Integer, debate, nullable=False),
        sa.Column("since", sa.Integer, nullable=False),
        sa.Column("until", sa.Integer),
        sa.Column("numbers", sa.JSON, nullable=False),
    )
    op.create_index("turn_orders_by_debate", "turn_orders", ["debate_id"])
