"""People's marks on pairs. They belong to the debate, not to a run, and so hold for every run."""

from sqlalchemy import JSON, Boolean, Column, Table, Text

from storage.db.schema import metadata
from storage.db.schema.corpus import debate_column

verdicts = Table(
    "verdicts",
    metadata,
    debate_column(primary_key=True),
    # The fields of a Subject, as a JSON list.
    Column("subject", Text, primary_key=True),
    Column("opinion", JSON(none_as_null=True)),
    Column("note", Text, nullable=False),
    Column("tags", JSON, nullable=False),
    Column("starred", Boolean, nullable=False),
    Column("others", JSON, nullable=False),
)
