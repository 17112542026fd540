"""Alembic's entry point. The caller lends a connection whose transaction holds every step."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
context.run_migrations()
