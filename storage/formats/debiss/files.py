"""How the tables of one debate are named, and how they find each other."""

import re
from collections.abc import Iterator
from pathlib import Path

from argumentation.debate import Level
from storage.formats.text import exists, sibling

_PART = re.compile(r"(?i)(?<=.)_(argument|micro|macro)_data(?!.*_(?:argument|micro|macro)_data)")
_SUFFIXES = (".csv", ".xlsx", ".tsv")


def base_name(path: Path) -> str:
    return _PART.sub("", path.stem)


def is_relation_file(path: Path) -> bool:
    part = _PART.search(path.stem)
    return part is not None and part[1].lower() != "argument"


def argument_path(folder: Path, name: str) -> Path:
    return folder / f"{name}_argument_data.csv"


def relation_path(folder: Path, name: str, level: Level) -> Path:
    return folder / level.value / f"{name}_{level.value}_data.csv"


def debiss_files(arguments: Path) -> tuple[Path, ...]:
    """Return a debate's three tables, where an export puts them."""
    name = base_name(arguments)
    return arguments, *(relation_path(arguments.parent, name, level) for level in Level)


def find_relation_file(arguments: Path, level: Level) -> Path | None:
    """Find the table in the folder `micro` or `macro`, or beside the debate's own."""
    usual = relation_path(arguments.parent, base_name(arguments), level)
    return next(_existing(usual, arguments.with_name(usual.name)), None)


def find_argument_file(relations: Path) -> Path | None:
    name, folder = base_name(relations), relations.parent
    folders = (folder, folder.parent if folder.name else folder.resolve().parent)
    usual = [argument_path(place, name) for place in folders]
    return next(_existing(*usual, *(place / f"{name}.csv" for place in folders)), None)


def _existing(*paths: Path) -> Iterator[Path]:
    saved = (sibling(path, path.stem, suffix) for path in paths for suffix in _SUFFIXES)
    return (path for path in saved if exists(path))
