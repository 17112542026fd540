"""What the user says of speakers, and the discourse markers that the study counts."""

from sqlalchemy import JSON, Column, Table, Text

from storage.db.schema import metadata
from storage.db.schema.corpus import debate_column

speakers = Table(
    "speakers",
    metadata,
    debate_column(primary_key=True),
    Column("name", Text, primary_key=True),
    Column("person", Text, nullable=False),
    Column("role", Text, nullable=False),
    Column("group_name", Text, nullable=False),
)

# A language without a row uses the bundled list.
marker_lists = Table(
    "marker_lists",
    metadata,
    Column("language", Text, primary_key=True),
    Column("markers", JSON, nullable=False),
)
