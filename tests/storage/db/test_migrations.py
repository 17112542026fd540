from importlib import import_module
from pkgutil import iter_modules

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from storage.db import migrations, schema


def test_migrations_build_the_tables_that_the_code_expects(workspace):
    for module in iter_modules(schema.__path__):
        import_module(f"storage.db.schema.{module.name}")
    with workspace.project.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_the_listed_formats_are_the_migrations():
    scripts = ScriptDirectory.from_config(migrations.configuration())
    assert tuple(s.revision for s in scripts.walk_revisions())[::-1] == migrations.FORMATS
