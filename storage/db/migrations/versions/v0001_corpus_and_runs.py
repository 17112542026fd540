"""Tables of debates, gold, runs and predictions."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    _debates()
    _gold()
    _runs()


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _owner(name: str, primary_key: bool = False) -> sa.Column[int]:
    key = sa.ForeignKey(f"{name}s.id", ondelete="CASCADE")
    return sa.Column(f"{name}_id", sa.Integer, key, nullable=False, primary_key=primary_key)


def _id() -> sa.Column[int]:
    return sa.Column("id", sa.Integer, primary_key=True)


def _history_table(name: str, owners: list[str], *columns: sa.Column[Any]) -> None:
    since, until = sa.Column("since", sa.Integer, nullable=False), sa.Column("until", sa.Integer)
    op.create_table(name, _id(), *map(_owner, owners), since, until, *columns)
    op.create_index(f"{name}_by_debate", name, [f"{owner}_id" for owner in owners])


def _debates() -> None:
    op.create_table("schemes", _id(), sa.Column("data", sa.Text, nullable=False, unique=True))
    op.create_table(
        "debates",
        _id(),
        *_required(sa.Text, "corpus", "name", "topic", "language", "note"),
        sa.Column("scheme_id", sa.Integer, sa.ForeignKey("schemes.id"), nullable=False),
        *_required(sa.Integer, "size", "revision"),
        sa.UniqueConstraint("corpus", "name"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "revisions",
        _owner("debate", primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        *_required(sa.Text, "description", "author", "created"),
    )
    _history_table(
        "utterances",
        ["debate"],
        *_required(sa.Integer, "number", "revision"),
        *_required(sa.Text, "speaker", "text"),
    )


def _gold() -> None:
    op.create_table(
        "layers",
        _id(),
        sa.Column("name", sa.Text, nullable=False, unique=True),
        sa.Column("is_reference", sa.Boolean, nullable=False),
        sqlite_autoincrement=True,
    )
    owners = ["debate", "layer"]
    _history_table("annotations", owners, *_required(sa.JSON, "annotated", "findings"))
    _history_table(
        "spans",
        owners,
        *_required(sa.Text, "key", "label", "subtype", "wording", "name"),
        sa.Column("utterance", sa.Integer),
        *_required(sa.JSON, "ranges"),
        sa.Column("source_position", sa.JSON),
    )
    _history_table(
        "relations",
        owners,
        *_required(sa.Text, "key", "level", "type", "target", "subtype"),
        *_required(sa.JSON, "sources"),
    )


def _runs() -> None:
    op.create_table(
        "runs",
        _id(),
        sa.Column("name", sa.Text, nullable=False, unique=True),
        *_required(sa.Text, "kind", "provider", "model", "strategy", "state", "message"),
        *_required(sa.Text, "digest", "series", "created"),
        *_required(sa.Integer, "repeat", "reader"),
        *_required(sa.JSON, "settings"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "run_debates",
        _owner("run", primary_key=True),
        _owner("debate", primary_key=True),
        sa.Column("utterances", sa.JSON),
        *_required(sa.Integer, "stamp"),
    )
    op.create_table(
        "predictions",
        *_required(sa.Integer, "run_id", "debate_id", "utterance"),
        *_required(sa.Text, "answers"),
        sa.PrimaryKeyConstraint("run_id", "debate_id", "utterance"),
        sa.ForeignKeyConstraint(
            ["run_id", "debate_id"],
            ["run_debates.run_id", "run_debates.debate_id"],
            ondelete="CASCADE",
        ),
    )
