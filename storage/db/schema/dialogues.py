"""Major claims that users state, stored dialogues, and the ratings of the study."""

from sqlalchemy import JSON, Boolean, Column, ForeignKey, Integer, Table, Text

from storage.db.schema import metadata
from storage.db.schema.corpus import debate_column

framings = Table(
    "framings",
    metadata,
    debate_column(primary_key=True),
    Column("claim", Text, nullable=False),
    Column("root", Text, nullable=False),
    Column("stances", JSON, nullable=False),
)

dialogues = Table(
    "dialogues",
    metadata,
    Column("id", Integer, primary_key=True),
    debate_column(),
    Column("origin", Text, nullable=False),
    Column("settings", JSON(none_as_null=True)),
    Column("in_study", Boolean, nullable=False),
    Column("size", Integer, nullable=False),
    Column("lines", JSON, nullable=False),
    sqlite_autoincrement=True,
)

ratings = Table(
    "ratings",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("participant", Text, nullable=False, unique=True),
    Column("condition", Text, nullable=False),
    Column("answers", JSON, nullable=False),
    # A participant cannot be asked again, so a rating outlives the dialogue that it is about.
    Column("dialogue_id", Integer, ForeignKey("dialogues.id", ondelete="SET NULL")),
)
