"""The project's tables. A change to them needs a migration in storage/db/migrations/versions."""

from sqlalchemy import Column, Integer, MetaData, Table

metadata = MetaData()

# One row, which storage/db/checksum.py keeps.
checksum = Table("checksum", metadata, Column("total", Integer, nullable=False))
