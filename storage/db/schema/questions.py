"""Sets of reasoning questions, and the answers to them."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    Table,
    Text,
)

from storage.db.schema import metadata
from storage.db.schema.corpus import debate_column

question_sets = Table(
    "question_sets",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("seed", Integer, nullable=False),
    Column("linked_in_chains", Boolean, nullable=False),
    Column("cap", Integer, nullable=False),
    Column("fingerprint", Text, nullable=False),
    Column("gold", Text, nullable=False),
    Column("created", Text, nullable=False),
    # The set with the highest turn is the current one. Null while a set is being written.
    Column("turn", Integer),
    sqlite_autoincrement=True,
)

# A copy of each text, so that no later edit changes a question that a run has answered.
question_documents = Table(
    "question_documents",
    metadata,
    Column("set_id", Integer, ForeignKey("question_sets.id", ondelete="CASCADE"), primary_key=True),
    debate_column(primary_key=True),
    Column("corpus", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("capped", JSON, nullable=False),
    Column("skipped", JSON, nullable=False),
    Column("components", JSON, nullable=False),
    Column("text", Text, nullable=False),
    Index("question_documents_by_debate", "debate_id"),
)

questions = Table(
    "questions",
    metadata,
    Column("set_id", Integer, primary_key=True),
    Column("debate_id", Integer, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("task", Text, nullable=False),
    Column("answer", Integer, nullable=False),
    Column("borrowed", Boolean, nullable=False),
    Column("parts", Text, nullable=False),
    ForeignKeyConstraint(
        ["set_id", "debate_id"],
        ["question_documents.set_id", "question_documents.debate_id"],
        ondelete="CASCADE",
    ),
)

question_answers = Table(
    "question_answers",
    metadata,
    Column("run_id", Integer, primary_key=True),
    Column("debate_id", Integer, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("choice", Integer, nullable=False),
    ForeignKeyConstraint(
        ["run_id", "debate_id"],
        ["run_debates.run_id", "run_debates.debate_id"],
        ondelete="CASCADE",
    ),
)
