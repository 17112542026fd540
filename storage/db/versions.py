"""Cheap marks of what a project holds, to notice what another program writes to it."""

from sqlalchemy import func, select

from base.changes import Change
from storage.db.project import Project, plain
from storage.db.schema.corpus import debates
from storage.db.schema.runs import run_debates, runs
from storage.db.schema.verdicts import verdicts

_DEBATES = select(func.count(), func.max(debates.c.id), func.sum(debates.c.revision))
_RUNS = select(runs.c.id, runs.c.name, runs.c.state)
_RESULTS = select(func.count(), func.sum(run_debates.c.stamp))
# A merge only ever adds to a verdict, so its size shows the change.
_VERDICTS = select(*(func.total(func.length(column)) for column in verdicts.c))
_TOKENS = """SELECT
    (SELECT token FROM debates WHERE id = ?1),
    (SELECT token FROM run_debates WHERE debate_id = ?1 AND run_id = ?2),
    EXISTS (SELECT 1 FROM debate_sets JOIN set_members ON id = set_id AND sealed AND debate_id = ?1)
"""


def tokens(project: Project, debate_id: int, run_id: int) -> tuple[int | None, int | None, bool]:
    """Return the tokens of a debate and of a run's answers for it, and whether it is sealed."""
    with project.read() as connection:
        found = plain(connection).execute(_TOKENS, (debate_id, run_id))
        of_debate, of_run, sealed = found.fetchone()
        return of_debate, of_run, bool(sealed)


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
