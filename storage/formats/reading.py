"""Reads all the files of an import, before anything is stored."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from argumentation.debate import Debate
from base.errors import TribunaError
from base.i18n import tr, tr_count
from base.progress import Progress
from storage.formats.detect import BRAT, TRANSCRIPT, possible_formats, read_file
from storage.formats.labels import scheme_for
from storage.formats.sources import Source, find_sources
from storage.formats.spool import Spool
from storage.formats.text import OtherFileError, fault, folder_name
from storage.formats.transcripts import CORPUS as TRANSCRIPTS

_FILES_NAMED = 5


class _Entry(NamedTuple):
    path: Path
    place: int
    is_prose: bool
    """A .txt file without speakers, found in a folder."""
    shares_labels: bool


class Reading:
    """The debates that were read, each with its file. Only one is in memory at a time."""

    def __init__(self, spool: Spool) -> None:
        self.warnings: list[str] = []
        self._spool = spool
        self._entries: list[_Entry] = []
        self._labels: dict[str, set[str]] = defaultdict(set)
        self._found_corpus = False

    def __len__(self) -> int:
        return len(self._entries)

    def __iter__(self) -> Iterator[tuple[Path, Debate]]:
        schemes = {corpus: scheme_for(corpus, own) for corpus, own in self._labels.items()}
        for entry in self._entries:
            debate = self._spool.get(entry.place)
            scheme = schemes[debate.corpus] if entry.shares_labels else debate.scheme
            yield entry.path, replace(debate, scheme=scheme)

    def __contains__(self, item: object) -> bool:
        return any(own == item for own in self)

    def add(self, source: Source, debate: Debate) -> None:
        path, is_transcript = source.path, debate.corpus == TRANSCRIPTS
        self._found_corpus |= not (source.named or is_transcript)
        is_prose = is_transcript and not source.named and path.suffix.lower() == ".txt"
        is_prose = is_prose and not any(turn.speaker for turn in debate.utterances)
        # A brat document that happens to lack one of its folder's labels is still scored on it.
        own_labels = {span.label for span in debate.gold.spans}
        shares = possible_formats(path) == (BRAT,) and debate.scheme == scheme_for(
            folder_name(path), own_labels
        )
        if shares:
            self._labels[debate.corpus] |= own_labels
        self._entries.append(_Entry(path, self._spool.put(debate), is_prose, shares))

    def drop_notes(self) -> list[Path]:
        """Beside an annotated corpus, a .txt file without speakers is its makers' notes."""
        if not self._found_corpus:
            return []
        notes = [entry.path for entry in self._entries if entry.is_prose]
        self._entries = [entry for entry in self._entries if not entry.is_prose]
        return notes


@contextmanager
def read_paths(
    paths: Sequence[Path], format: str | None = None, progress: Progress | None = None
) -> Iterator[Reading]:
    """One bad file refuses them all. In a folder, files that hold no debate are passed over."""
    progress = progress or Progress()
    sources = find_sources(paths, format == TRANSCRIPT, progress)
    sources = [s for s in sources if s.named or not format or format in possible_formats(s.path)]
    with closing(Spool()) as spool:
        reading = Reading(spool)
        passed = _read_all(sources, format, reading, progress)
        cause = tr("It has no speakers. Import it by itself if it is a transcript.")
        passed += [str(fault(path, cause)) for path in reading.drop_notes()]
        if not reading:
            title = tr("No debate was found in {path}.", path=", ".join(map(str, paths)))
            raise TribunaError(with_files(title, passed))
        if passed:
            title = tr_count(
                "{n} file was passed over:", "{n} files were passed over:", len(passed)
            )
            reading.warnings.append(with_files(title, passed))
        yield reading


def _read_all(
    sources: Sequence[Source], format: str | None, reading: Reading, progress: Progress
) -> list[str]:
    """Returns why files were passed over."""
    passed: list[str] = []
    faults: list[str] = []
    for source in progress.track(sources, tr("Reading files")):
        try:
            debate = read_file(source.path, format)
        except TribunaError as error:
            is_other = isinstance(error, OtherFileError) and not source.named
            (passed if is_other else faults).append(str(error))
        else:
            reading.add(source, debate)
    if faults:
        raise TribunaError(with_files(tr("Nothing was imported."), faults))
    return passed


def with_files(title: str, messages: Sequence[str]) -> str:
    """The title over the first few messages, each of which is about one file."""
    more = len(messages) - _FILES_NAMED
    rest = [tr_count("…and {n} more file.", "…and {n} more files.", more)] if more > 0 else []
    return "\n".join([title, *messages[:_FILES_NAMED], *rest])
