"""Readers and writers of corpora."""

from pathlib import Path

from argumentation.debate import Debate, Utterance
from base.errors import TribunaError
from base.i18n import tr
from storage.formats.choices import ImportChoices
from storage.formats.detect import SUFFIXES
from storage.formats.reading import read_paths

__all__ = ["SUFFIXES", "read_debates", "read_utterances"]


def read_debates(path: Path, choices: ImportChoices | None = None) -> list[Debate]:
    """Return the debates in a file or a folder."""
    with read_paths([path], choices) as reading:
        return [debate for _, debate in reading.debates() if not debate.gold.layer]


def read_utterances(path: Path) -> tuple[Utterance, ...]:
    """Return the turns of the one debate in a file, such as an earlier version of a transcript."""
    debates = read_debates(path)
    if len(debates) > 1:
        raise TribunaError(tr("{path} holds several debates. Choose one file.", path=path))
    return debates[0].utterances
