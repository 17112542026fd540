"""Replaces a file in one step, so that a failed export leaves the old file as it was."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from base.errors import TribunaError
from base.i18n import tr

_SQLITE_HEADER = b"SQLite format 3\0"


@contextmanager
def explaining_faults(path: Path) -> Iterator[None]:
    """Turn a fault of the disk into a message that names the file being written."""
    try:
        yield
    except OSError as error:
        message = tr("Cannot write {path}: {cause}.", path=path, cause=error.strerror or error)
        raise TribunaError(message) from error


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft with the same suffix, which takes the place of `path` if no error follows."""
    target = Path(os.path.realpath(path))
    # Not hidden: should a kill leave it behind, the user can see what it is and remove it.
    draft = target.parent / f"{target.stem[:24]}.unfinished-{secrets.token_hex(4)}{path.suffix}"
    try:
        with explaining_faults(path):
            _check_replaceable(path)
            target.parent.mkdir(parents=True, exist_ok=True)
            yield draft
            with draft.open("rb+") as written:
                os.fsync(written.fileno())
            with suppress(OSError):
                shutil.copymode(target, draft)
            _replace(draft, target)
    finally:
        with suppress(OSError):
            draft.unlink()


def write_text(path: Path, text: str, encoding: str = "utf-8") -> None:
    with replacing(path) as draft:
        draft.write_text(text, encoding=encoding, errors="replace", newline="")


def is_database(path: Path) -> bool:
    if not path.is_file():
        return False
    # One in use is not opened: closing a file drops every lock that this program has on it.
    if Path(f"{path.resolve()}-wal").exists():
        return True
    with suppress(OSError), path.open("rb") as file:
        return file.read(len(_SQLITE_HEADER)) == _SQLITE_HEADER
    return False


def _replace(draft: Path, target: Path) -> None:
    try:
        draft.replace(target)
    except PermissionError as error:
        # The draft could be written beside it, so the folder is not the obstacle.
        message = tr(
            "Cannot replace {path}: it is read-only, or another program, such as Excel, has it "
            "open. Close it there and try again, or choose another name.",
            path=target,
        )
        raise TribunaError(message) from error


def _check_replaceable(path: Path) -> None:
    if path.exists() and not path.is_file():
        raise TribunaError(tr("{path} exists already. Choose another name.", path=path))
    if is_database(path):
        raise TribunaError(tr("{path} is a project: an export cannot take its place.", path=path))
