"""Keeps two programs from working on one run. The system frees the lock of a killed program.

The lock is an empty SQLite file beside the project, since SQLite locks alike on every system.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from base.errors import TribunaError
from base.i18n import tr
from storage.db.faults import explain
from storage.db.project import Project

_LOOKER_SECONDS = 0.5
"""`is_held` locks the file for an instant, which is worth waiting for."""


@contextmanager
def holding(project: Project, run_id: int) -> Iterator[None]:
    path = _path(project, run_id)
    # Inside a write, so that no one locks a file that its last holder is just removing.
    with project.write():
        lock = _lock(project, path)
    try:
        yield
    finally:
        with closing(lock), suppress(TribunaError, OSError), project.write():
            lock.close()
            path.unlink()


def is_held(project: Project, run_id: int) -> bool:
    path = _path(project, run_id)
    if not path.exists():
        return False
    try:
        with closing(sqlite3.connect(path, timeout=0)) as lock:
            lock.execute("SELECT count(*) FROM sqlite_master")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


def _lock(project: Project, path: Path) -> sqlite3.Connection:
    lock = None
    try:
        lock = sqlite3.connect(path, timeout=_LOOKER_SECONDS, isolation_level=None)
        lock.execute("PRAGMA journal_mode=MEMORY")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if lock:
            lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            message = tr("This run is going now, here or in another program. Stop it first.")
        else:
            message = explain(project.path, error) or str(error)
        raise TribunaError(message) from error
    return lock


def _path(project: Project, run_id: int) -> Path:
    return project.path.with_name(f"{project.path.name}-run{run_id}.lock")
