"""Keeps two programs from working on one run. The system frees the lock of a killed program."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from base.errors import TribunaError
from base.i18n import tr
from storage.db.project import Project

_LOOKER_SECONDS = 0.5
"""`is_held` locks the file for an instant, which is worth waiting for."""


@contextmanager
def holding(project: Project, run_id: int) -> Iterator[None]:
    """Hold the run's lock, or raise if another thread or program does."""
    from filelock import FileLock, Timeout

    path = _path(project, run_id)
    lock = FileLock(path, timeout=_LOOKER_SECONDS)
    # Inside a write, so that no one locks a file that its last holder is just removing.
    with project.write():
        try:
            lock.acquire()
        except Timeout:
            message = tr("This run is going now, here or in another program. Stop it first.")
            raise TribunaError(message) from None
        except OSError as error:
            message = tr("Cannot write {path}: {cause}.", path=path, cause=error.strerror)
            raise TribunaError(message) from error
    try:
        yield
    finally:
        with suppress(TribunaError, OSError), project.write():
            lock.release()
            path.unlink()
        lock.release()


def is_held(project: Project, run_id: int) -> bool:
    path = _path(project, run_id)
    if not path.exists():
        return False
    from filelock import FileLock, Timeout

    try:
        with FileLock(path, timeout=0):
            return False
    except OSError as error:
        return isinstance(error, Timeout)


def _path(project: Project, run_id: int) -> Path:
    return project.path.with_name(f"{project.path.name}-run{run_id}.lock")
