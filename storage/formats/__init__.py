"""Readers and writers of corpora."""

from pathlib import Path

from argumentation.debate import Debate, Utterance
from base.errors import TribunaError
from base.i18n import tr
from storage.formats.detect import FORMATS
from storage.formats.reading import Reading, read_paths
from storage.formats.sources import SUFFIXES

__all__ = ["FORMATS", "SUFFIXES", "Reading", "read_debates", "read_paths", "read_utterances"]


def read_debates(path: Path, format: str | None = None) -> list[Debate]:
    """The debates in a file or a folder."""
    with read_paths([path], format) as reading:
        return [debate for _, debate in reading]


def read_utterances(path: Path) -> tuple[Utterance, ...]:
    """The text of the one debate in a file, such as an earlier version of a transcript."""
    debates = read_debates(path)
    if len(debates) > 1:
        raise TribunaError(tr("{path} holds several debates. Choose one file.", path=path))
    return debates[0].utterances
