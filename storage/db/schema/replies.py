"""Every request of a run and its raw reply."""

from sqlalchemy import (
    Boolean,
    Column,
    Float,
    ForeignKeyConstraint,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
)

from storage.db.schema import metadata


def of_a_run_and_debate() -> tuple[Column[int], Column[int], ForeignKeyConstraint]:
    return (
        Column("run_id", Integer, primary_key=True),
        Column("debate_id", Integer, primary_key=True),
        ForeignKeyConstraint(
            ["run_id", "debate_id"],
            ["run_debates.run_id", "run_debates.debate_id"],
            ondelete="CASCADE",
        ),
    )


# A step's first request in a debate. The others are stored as their difference from it.
request_bases = Table(
    "request_bases",
    metadata,
    *of_a_run_and_debate(),
    Column("step", Text, primary_key=True),
    Column("request", LargeBinary, nullable=False),
)

replies = Table(
    "replies",
    metadata,
    *of_a_run_and_debate(),
    Column("item", Integer, primary_key=True),
    Column("step", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("finish", Text, nullable=False),
    Column("cached", Boolean, nullable=False),
    Column("seconds", Float, nullable=False),
    Column("prompt_tokens", Integer),
    Column("answer_tokens", Integer),
    Column("model", Text, nullable=False),
    Column("error", Text, nullable=False),
    Column("cache_key", LargeBinary, nullable=False),
    Column("text", Text, nullable=False),
    Column("thinking", Text, nullable=False),
    # JSON of the messages, schema and parameters, in zlib with the base as its dictionary.
    Column("request", LargeBinary, nullable=False),
    Index("replies_by_cache_key", "cache_key"),
)
