"""Names a copy so that it overwrites no other file."""

from itertools import count
from pathlib import Path


def numbered_path(path: Path, first: int = 1) -> Path:
    """Return the first of `name-1`, `name-2`… that does not exist."""
    paths = (path.with_stem(f"{path.stem}-{number}") for number in count(first))
    return next(numbered for numbered in paths if not numbered.exists())
