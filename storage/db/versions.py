"""Cheap marks of what a project holds, to notice what another program writes to it."""

from sqlalchemy import func, select

from base.changes import Change
from storage.db.project import Project
from storage.db.schema.corpus import debates
from storage.db.schema.runs import run_debates, runs
from storage.db.schema.verdicts import verdicts

_DEBATES = select(func.count(), func.max(debates.c.id), func.sum(debates.c.revision))
_RUNS = select(runs.c.id, runs.c.name, runs.c.state)
_RESULTS = select(func.count(), func.sum(run_debates.c.stamp))
# A merge only ever adds to a verdict, so its size shows the change.
_VERDICTS = select(*(func.total(func.length(column)) for column in verdicts.c))


def read_versions(project: Project) -> dict[Change, object]:
    """Return, for each kind of change, a value that differs after every such change."""
    with project.read() as connection:
        count, newest, revisions = connection.execute(_DEBATES).one()
        return {
            Change.DEBATES: (count, newest),
            Change.GOLD: revisions,
            Change.RUNS: connection.execute(_RUNS).all(),
            Change.RESULTS: connection.execute(_RESULTS).one(),
            Change.VERDICTS: connection.execute(_VERDICTS).one(),
        }
