"""Reads all the files of an import, before anything is stored."""

import pickle
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import NamedTuple, Self

from argumentation.debate import Debate
from base.errors import TribunaError
from base.i18n import tr, tr_count
from base.progress import Progress
from storage.formats import limits
from storage.formats.detect import TRANSCRIPT, check_size, format_of, possible_formats
from storage.formats.format import FileFormat, ImportChoices, InputFile
from storage.formats.labels import scheme_for
from storage.formats.sources import FoundFile, find_sources
from storage.formats.text import OtherFileError, fault

_FILES_NAMED = 5


class _ReadDebate(NamedTuple):
    path: Path
    place: int
    """In the spool."""
    is_prose: bool
    """A .txt file without speakers, found in a folder."""
    shares_labels: bool


class Reading:
    """The debates that were read, each with its file. Only one is in memory at a time."""

    def __init__(self) -> None:
        self.warnings: list[str] = []
        self._spool = _Spool()
        self._debates: list[_ReadDebate] = []
        self._labels: dict[str, set[str]] = defaultdict(set)
        self._found_corpus = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._spool.close()

    def __len__(self) -> int:
        return len(self._debates)

    def __iter__(self) -> Iterator[tuple[Path, Debate]]:
        schemes = {corpus: scheme_for(corpus, labels) for corpus, labels in self._labels.items()}
        for read in self._debates:
            debate = self._spool.get(read.place)
            scheme = schemes[debate.corpus] if read.shares_labels else debate.scheme
            yield read.path, replace(debate, scheme=scheme)

    def __contains__(self, item: object) -> bool:
        return any(pair == item for pair in self)

    def add(self, source: FoundFile, format: FileFormat, debate: Debate) -> None:
        self._found_corpus |= not (source.named or format.is_transcript)
        is_prose = format.is_transcript and not source.named
        is_prose = is_prose and source.path.suffix.lower() == ".txt"
        is_prose = is_prose and not any(turn.speaker for turn in debate.utterances)
        # A document that happens to lack one of its folder's labels is still scored on it.
        labels = {span.label for span in debate.gold.spans}
        shares = format.has_free_labels and debate.scheme == scheme_for(debate.corpus, labels)
        if shares:
            self._labels[debate.corpus] |= labels
        self._debates.append(_ReadDebate(source.path, self._spool.put(debate), is_prose, shares))

    def drop_notes(self) -> list[Path]:
        """Drop and return the .txt files without speakers beside a corpus: its makers' notes."""
        if not self._found_corpus:
            return []
        notes = [read.path for read in self._debates if read.is_prose]
        self._debates = [read for read in self._debates if not read.is_prose]
        return notes


def read_paths(
    paths: Sequence[Path], choices: ImportChoices | None = None, progress: Progress | None = None
) -> Reading:
    """Read files and folders. One bad file refuses them all.

    In a folder, files that hold no debate are passed over. The caller closes the reading.
    """
    choices, progress = choices or ImportChoices(), progress or Progress()
    chosen = choices.format
    sources = find_sources(paths, chosen == TRANSCRIPT, progress)
    sources = [s for s in sources if s.named or not chosen or possible_formats(s.path, chosen)]
    with ExitStack() as on_failure:
        reading = on_failure.enter_context(Reading())
        passed = _read_all(sources, choices, reading, progress)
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
        on_failure.pop_all()
    return reading


def _read_all(
    sources: Sequence[FoundFile], choices: ImportChoices, reading: Reading, progress: Progress
) -> list[str]:
    """Add the debates to the reading, and return why files were passed over."""
    passed: list[str] = []
    faults: list[str] = []
    for source in progress.track(sources, tr("Reading files")):
        try:
            file = InputFile(source.path, choices)
            format = format_of(file)
            debate = format.read(file)
            check_size(source.path, debate)
        except TribunaError as error:
            is_other = isinstance(error, OtherFileError) and not source.named
            (passed if is_other else faults).append(str(error))
        else:
            reading.add(source, format, debate)
    if faults:
        raise TribunaError(with_files(tr("Nothing was imported."), faults))
    return passed


def with_files(title: str, messages: Sequence[str]) -> str:
    """Return the title over the first few messages, each of which is about one file."""
    more = len(messages) - _FILES_NAMED
    rest = [tr_count("…and {n} more file.", "…and {n} more files.", more)] if more > 0 else []
    return "\n".join([title, *messages[:_FILES_NAMED], *rest])


class _Spool:
    """Keeps the debates of a large import on disk, between reading them and storing them.

    Its file has no name and holds only what this process wrote, so unpickling is safe.
    """

    def __init__(self) -> None:
        self._file = SpooledTemporaryFile(4 * limits.MEGABYTE)  # noqa: SIM115
        self._end = 0

    def put(self, debate: Debate) -> int:
        """Keep a debate, and return the place to `get` it from."""
        with _explained():
            place = self._file.seek(self._end)
            self._end += self._file.write(pickle.dumps(debate))
        return place

    def get(self, place: int) -> Debate:
        with _explained():
            self._file.seek(place)
            debate: Debate = pickle.load(self._file)
        return debate

    def close(self) -> None:
        with suppress(OSError):
            self._file.close()


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = tr("Cannot write a temporary file: {cause}.", cause=error.strerror or error)
        raise TribunaError(message) from error
