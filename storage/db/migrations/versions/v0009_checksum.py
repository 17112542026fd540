"""The table of the checksum. Its row and triggers are made after every migration."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table("checksum", sa.Column("total", sa.Integer, nullable=False))
