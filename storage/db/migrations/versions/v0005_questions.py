"""Tables of reasoning questions and of the answers to them."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "question_sets",
        *_keys("id"),
        *_required(sa.Integer, "seed", "cap"),
        *_required(sa.Boolean, "linked_in_chains"),
        *_required(sa.Text, "fingerprint", "gold", "created"),
        sa.Column("turn", sa.Integer),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "question_documents",
        *_keys("set_id", "debate_id"),
        *_required(sa.Text, "corpus", "name", "language"),
        *_required(sa.JSON, "capped", "skipped", "components"),
        *_required(sa.Text, "text"),
        _owned_by("question_sets", set_id="id"),
        _owned_by("debates", debate_id="id"),
    )
    op.create_index("question_documents_by_debate", "question_documents", ["debate_id"])
    op.create_table(
        "questions",
        *_keys("set_id", "debate_id", "number"),
        *_required(sa.Text, "task"),
        *_required(sa.Integer, "answer"),
        *_required(sa.Boolean, "borrowed"),
        *_required(sa.Text, "parts"),
        _owned_by("question_documents", set_id="set_id", debate_id="debate_id"),
    )
    op.create_table(
        "question_answers",
        *_keys("run_id", "debate_id", "number"),
        *_required(sa.Integer, "choice"),
        _owned_by("run_debates", run_id="run_id", debate_id="debate_id"),
    )


def _keys(*names: str) -> list[sa.Column[int]]:
    return [sa.Column(name, sa.Integer, primary_key=True) for name in names]


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _owned_by(table: str, **columns: str) -> sa.ForeignKeyConstraint:
    theirs = [f"{table}.{name}" for name in columns.values()]
    return sa.ForeignKeyConstraint(list(columns), theirs, ondelete="CASCADE")
