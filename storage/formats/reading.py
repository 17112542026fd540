"""Reads all the files of an import, before anything is stored."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from argumentation.debate import Debate
from argumentation.errors import TribunaError
from argumentation.i18n import tr, tr_count
from argumentation.progress import Progress
from storage.formats.detect import BRAT, TRANSCRIPT, possible_formats, read_file
from storage.formats.labels import scheme_for
from storage.formats.sources import Source, find_sources
from storage.formats.text import OtherFileError, folder_name
from storage.formats.transcripts import CORPUS as TRANSCRIPTS

_FILES_NAMED = 5


@dataclass
class Reading:
    debates: list[tuple[Path, Debate]] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def read_paths(
    paths: Sequence[Path], format: str | None = None, progress: Progress | None = None
) -> Reading:
    """One bad file refuses them all. In a folder, files that hold no debate are passed over."""
    progress = progress or Progress()
    sources = find_sources(paths, format == TRANSCRIPT, progress)
    sources = [s for s in sources if s.named or not format or format in possible_formats(s.path)]
    read: list[tuple[Source, Debate]] = []
    passed: list[str] = []
    faults: list[str] = []
    for source in progress.track(sources, tr("Reading files")):
        try:
            read.append((source, read_file(source.path, format)))
        except TribunaError as error:
            is_other = isinstance(error, OtherFileError) and not source.named
            (passed if is_other else faults).append(str(error))
    if faults:
        raise TribunaError("\n".join([*_first(faults), tr("Nothing was imported.")]))
    debates = _without_notes(read, passed)
    if not debates:
        where = ", ".join(map(str, paths))
        raise TribunaError("\n".join([tr("No debate was found in {path}.", path=where), *_first(passed)]))
    if passed:
        title = tr_count("{n} file was passed over:", "{n} files were passed over:", len(passed))
        passed = ["\n".join([title, *_first(passed)])]
    return Reading(_with_shared_schemes(debates), passed)


def _first(messages: list[str]) -> list[str]:
    more = len(messages) - _FILES_NAMED
    rest = [tr_count("…and {n} more file.", "…and {n} more files.", more)] if more > 0 else []
    return messages[:_FILES_NAMED] + rest


def _without_notes(read: list[tuple[Source, Debate]], passed: list[str]) -> list[tuple[Path, Debate]]:
    """Beside an annotated corpus, a .txt file without speakers is its makers' notes."""
    has_gold = any(debate.corpus != TRANSCRIPTS for source, debate in read if not source.named)
    kept = []
    for (path, named), debate in read:
        is_text = path.suffix.lower() == ".txt" and debate.corpus == TRANSCRIPTS
        if has_gold and is_text and not named and not any(t.speaker for t in debate.utterances):
            passed.append(tr("{file}: It has no speakers. Import it by itself if it is a transcript.", file=path))
        else:
            kept.append((path, debate))
    return kept


def _with_shared_schemes(debates: list[tuple[Path, Debate]]) -> list[tuple[Path, Debate]]:
    """A brat document that happens to lack one of its folder's labels is still scored on it."""

    def is_homemade(path: Path, debate: Debate) -> bool:
        return possible_formats(path) == (BRAT,) and debate.scheme.name == folder_name(path)

    labels = defaultdict(set)
    for path, debate in debates:
        if is_homemade(path, debate):
            labels[debate.corpus].update(span.label for span in debate.gold.spans)
    schemes = {corpus: scheme_for(corpus, own) for corpus, own in labels.items()}
    return [
        (path, replace(own, scheme=schemes[own.corpus]) if is_homemade(path, own) else own)
        for path, own in debates
    ]
