"""Cheap marks of what a project holds, to notice what another program writes to it."""

from typing import NamedTuple

from sqlalchemy import func, select

from storage.db.project import Project
from storage.db.schema.corpus import debates
from storage.db.schema.runs import run_debates, runs
from storage.db.schema.verdicts import verdicts

_DEBATES = select(func.count(), func.max(debates.c.id), func.sum(debates.c.revision))
_RUNS = select(runs.c.id, runs.c.name, runs.c.state)
_RESULTS = select(func.count(), func.sum(run_debates.c.stamp))
# A merge only ever adds to a verdict, so its size shows the change.
_VERDICTS = select(*(func.total(func.length(column)) for column in verdicts.c))


class Versions(NamedTuple):
    debates: object
    gold: object
    runs: object
    results: object
    verdicts: object


def read_versions(project: Project) -> Versions:
    with project.read() as connection:
        count, newest, revisions = connection.execute(_DEBATES).one()
        listed = connection.execute(_RUNS).all()
        marks = (connection.execute(query).one() for query in (_RESULTS, _VERDICTS))
        return Versions((count, newest), revisions, listed, *marks)
