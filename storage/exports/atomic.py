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
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft with the same suffix, which takes the place of `path` if no error follows."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{secrets.token_hex(6)}{path.suffix}"
    try:
        _check_replaceable(path)
        target.parent.mkdir(parents=True, exist_ok=True)
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        with suppress(OSError):
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        message = tr("Cannot write {path}: {cause}.", path=path, cause=error.strerror or error)
        raise TribunaError(message) from error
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


def _check_replaceable(path: Path) -> None:
    if path.exists() and not path.is_file():
        raise TribunaError(tr("{path} exists already. Choose another name.", path=path))
    if is_database(path):
        raise TribunaError(tr("{path} is a project: an export cannot take its place.", path=path))
