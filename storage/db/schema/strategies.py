"""The user's own strategies, and the utterances that they show as examples."""

from sqlalchemy import JSON, Column, ForeignKey, Integer, Table, Text

from storage.db.schema import metadata
from storage.db.schema.corpus import debate_column

strategies = Table(
    "strategies",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False, unique=True),
    Column("data", JSON, nullable=False),
)

strategy_examples = Table(
    "strategy_examples",
    metadata,
    Column(
        "strategy_id", Integer, ForeignKey("strategies.id", ondelete="CASCADE"), primary_key=True
    ),
    Column("position", Integer, primary_key=True),
    debate_column(),
    Column("utterance", Integer, nullable=False),
)
