"""Tables of strategies."""

from alembic import op
from sqlalchemy import JSON, Column, ForeignKey, Integer, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "strategies",
        Column("id", Integer, primary_key=True),
        Column("name", Text, nullable=False, unique=True),
        Column("data", JSON, nullable=False),
    )
    strategy = ForeignKey("strategies.id", ondelete="CASCADE")
    op.create_table(
        "strategy_examples",
        Column("strategy_id", Integer, strategy, primary_key=True),
        Column("position", Integer, primary_key=True),
        Column("debate_id", Integer, ForeignKey("debates.id", ondelete="CASCADE"), nullable=False),
        Column("utterance", Integer, nullable=False),
    )
