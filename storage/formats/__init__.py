"""Readers and writers of corpora."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from argumentation.debate import Debate, Utterance
from argumentation.progress import Progress
from storage.formats.debiss.reader import read_debiss
from storage.formats.table import read_table

FORMATS = ("debiss", "brat", "arggraph", "cdcp", "aif", "transcript")
SUFFIXES = (".csv", ".tsv", ".xlsx", ".ann", ".xml", ".json", ".txt", ".srt", ".vtt")


@dataclass
class Reading:
    debates: list[tuple[Path, Debate]] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def read_paths(
    paths: Sequence[Path], format: str | None = None, progress: Progress | None = None
) -> Reading:
    files = [f for p in paths for f in (sorted(p.glob("*.csv")) if p.is_dir() else [p])]
    return Reading([(f, read_debiss(read_table(f))) for f in (progress or Progress()).track(files)])


def read_debates(path: Path, format: str | None = None) -> list[Debate]:
    """The debates in a file or a folder."""
    return [debate for _, debate in read_paths([path], format).debates]


def read_utterances(path: Path) -> tuple[Utterance, ...]:
    """The text of the one debate in a file, such as an earlier version of a transcript."""
    return read_debates(path)[0].utterances
