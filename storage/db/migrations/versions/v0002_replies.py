"""Tables of replies."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "request_bases",
        *_required(sa.Integer, "run_id", "debate_id"),
        *_required(sa.Text, "step"),
        *_required(sa.LargeBinary, "request"),
        sa.PrimaryKeyConstraint("run_id", "debate_id", "step"),
        _owner(),
    )
    op.create_table(
        "replies",
        *_required(sa.Integer, "run_id", "debate_id", "item"),
        *_required(sa.Text, "step"),
        *_required(sa.Integer, "revision"),
        *_required(sa.Text, "finish"),
        *_required(sa.Boolean, "cached"),
        *_required(sa.Float, "seconds"),
        sa.Column("prompt_tokens", sa.Integer),
        sa.Column("answer_tokens", sa.Integer),
        *_required(sa.Text, "model", "error"),
        *_required(sa.LargeBinary, "cache_key"),
        *_required(sa.Text, "text", "thinking"),
        *_required(sa.LargeBinary, "request"),
        sa.PrimaryKeyConstraint("run_id", "debate_id", "item", "step"),
        _owner(),
    )
    op.create_index("replies_by_cache_key", "replies", ["cache_key"])


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _owner() -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        ["run_id", "debate_id"], ["run_debates.run_id", "run_debates.debate_id"], ondelete="CASCADE"
    )
