"""Saves a picture that the window has drawn."""

from pathlib import Path

from storage.exports.atomic import replacing


def save_picture(path: Path, content: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(content)
