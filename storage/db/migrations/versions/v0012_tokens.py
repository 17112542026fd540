"""The tokens under which derived results are kept."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    for table in ("debates", "run_debates"):
        op.add_column(table, sa.Column("token", sa.Integer))
        op.execute(f"UPDATE {table} SET token = random()")
