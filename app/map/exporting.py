"""Saves a map as a picture."""

from pathlib import Path

from storage.exports.atomic import write_text


def save_map(path: Path, svg: str) -> None:
    write_text(path, svg)
