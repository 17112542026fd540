"""The project's tables. A change to them needs a migration in storage/db/migrations/versions."""

from sqlalchemy import MetaData

metadata = MetaData()
