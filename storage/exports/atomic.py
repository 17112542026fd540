"""Replaces a file in one step, so that a failed export leaves the old file as it was."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from argumentation.errors import TribunaError
from argumentation.i18n import tr

_SQLITE_HEADER = b"SQLite format 3\0"


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft with the same suffix, which takes the place of `path` if no error follows."""
    draft = path.with_name(f".{secrets.token_hex(6)}{path.suffix}")
    try:
        _refuse_project(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(path)
    except OSError as error:
        message = tr("Cannot write {path}: {cause}.", path=path, cause=error.strerror or error)
        raise TribunaError(message) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def write_text(path: Path, text: str, encoding: str = "utf-8") -> None:
    with replacing(path) as draft:
        draft.write_text(text, encoding=encoding, errors="replace", newline="")


def _refuse_project(path: Path) -> None:
    if not path.is_file():
        return
    with path.open("rb") as file:
        if file.read(len(_SQLITE_HEADER)) == _SQLITE_HEADER:
            message = tr("{path} is a project: an export cannot take its place.", path=path)
            raise TribunaError(message)
