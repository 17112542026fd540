"""What runs say of labels, links and major claims, and what users add to a run's structure."""

from sqlalchemy import JSON, Column, Integer, Table, Text

from storage.db.schema import metadata
from storage.db.schema.replies import of_a_run_and_debate

structure_items = Table(
    "structure_items",
    metadata,
    *of_a_run_and_debate(),
    Column("item", Integer, primary_key=True),
    # The components as they were shown, since the gold or the run that found them may change.
    Column("data", JSON, nullable=False),
)

run_framings = Table(
    "run_framings",
    metadata,
    *of_a_run_and_debate(),
    Column("claim", Text, nullable=False),
    Column("root", Text, nullable=False),
    Column("stances", JSON, nullable=False),
    Column("wordings", JSON, nullable=False),
)
