"""Reads every run's matches on one corpus into arrays, a row for each annotated utterance."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Self

import numpy as np
from numpy.typing import NDArray

from app.compare import Choice
from app.compare.baselines import is_stored, predictions_of, unstored_baselines
from app.gold.auditing import drifted_names
from app.memo import Memo
from app.workspace import Workspace, hash_of
from argumentation.debate import DebateInfo
from argumentation.prediction import BASELINE, Run
from argumentation.scheme import LabelScheme
from base.errors import TribunaError
from base.i18n import tr
from base.progress import Progress
from metrics.arrays import CellArrays, Ints, Mask
from metrics.matching import Cells, gold_texts, match_debate


@dataclass(frozen=True, eq=False)
class Rows:
    """What is known of each utterance."""

    debate_id: Ints
    number: Ints
    words: Ints
    speaker: NDArray[np.object_]

    @classmethod
    def of(cls, rows: Sequence[tuple[int, int, int, str]]) -> Self:
        numbers = np.array([row[:3] for row in rows], np.int64).reshape(-1, 3)
        return cls(*numbers.T, np.array([row[3] for row in rows], object))  # type: ignore[call-arg]

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        parts = [cls.of([]), *parts]
        return cls(*(np.concatenate([getattr(p, f.name) for p in parts]) for f in fields(cls)))

    def only(self, mask: Mask) -> Self:
        return type(self)(*(getattr(self, field.name)[mask] for field in fields(self)))

    def __len__(self) -> int:
        return len(self.number)


@dataclass(frozen=True, slots=True)
class GoldSource:
    """A debate's gold as it was read: its utterances, and what a signature says of it."""

    rows: Rows
    layer: str
    revision: int
    fingerprint: str


@dataclass(frozen=True, eq=False)
class CorpusMatches:
    workspace: Workspace
    as_imported: bool
    corpus: str
    scheme: LabelScheme
    debates: Sequence[DebateInfo]
    other_labels: int
    """How many of the chosen debates were left out for having another set of labels."""
    sources: dict[int, GoldSource]
    rows: Rows
    runs: Sequence[Run]
    """With the baselines that are worked out on the spot."""
    covered: dict[int, frozenset[int]]
    """Debate ids by run id."""
    arrays: dict[int, CellArrays]


class MatchReader:
    """Reads the matches of a corpus. Asked again, it reads only what has changed."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._sources: Memo[GoldSource] = Memo(5_000)
        self._arrays: Memo[CellArrays] = Memo(40_000)

    def read(
        self, runs: Sequence[Run], choice: Choice, as_imported: bool, progress: Progress
    ) -> CorpusMatches:
        workspace = self._workspace
        with workspace.project.read():
            covered = {r.id: frozenset(i.id for i in workspace.debates_of(r)) for r in runs}
            chosen = _chosen_debates(workspace.debates(), choice, _attention(runs, covered))
            debates = _with_same_labels(chosen, _attention(runs, covered))
            scheme = debates[0].scheme
            runs = [*runs, *(unstored_baselines() if choice.baselines else ())]
            covered |= {r.id: frozenset(i.id for i in debates) for r in runs if not is_stored(r)}
            sources: dict[int, GoldSource] = {}
            parts: dict[int, list[CellArrays]] = {run.id: [] for run in runs}
            # By debate first, so that each is loaded once.
            for info in progress.track(debates):
                sources[info.id] = source = self._source(info, as_imported)
                nothing = CellArrays.unanswered(len(source.rows), len(scheme.labels))
                for run in runs:
                    has = info.id in covered[run.id] and len(source.rows) > 0
                    part = self._cells_of(run, info, scheme.names, as_imported) if has else nothing
                    parts[run.id].append(part)
        return CorpusMatches(
            workspace=workspace,
            as_imported=as_imported,
            corpus=debates[0].corpus,
            scheme=scheme,
            debates=debates,
            other_labels=len(chosen) - len(debates),
            sources=sources,
            rows=Rows.joined([source.rows for source in sources.values()]),
            runs=runs,
            covered=covered,
            arrays={
                key: CellArrays.joined(each, len(scheme.labels)) for key, each in parts.items()
            },
        )

    def _source(self, info: DebateInfo, as_imported: bool) -> GoldSource:
        def read() -> GoldSource:
            debate = self._workspace.debate(info.id, as_imported=as_imported)
            # Checked now, while it is loaded and Stop works; the warning finds it cached.
            drifted_names(self._workspace, [info.id], as_imported)
            rows = [
                (info.id, turn.number, len(turn.text.split()), turn.speaker)
                for turn in debate.utterances
                if turn.number in debate.gold.annotated and debate.scheme.labels
            ]
            return GoldSource(Rows.of(rows), debate.gold.layer, debate.revision, hash_of(debate))

        return self._sources.get((info.id, as_imported), info, read)

    def _cells_of(
        self, run: Run, info: DebateInfo, labels: Sequence[str], as_imported: bool
    ) -> CellArrays:
        def as_arrays(cells: Cells) -> CellArrays:
            return CellArrays.of([list(cells[label].values()) for label in labels]).narrowed()

        def predict() -> CellArrays:
            debate = self._workspace.debate(info.id, as_imported=as_imported)
            answers = predictions_of(self._workspace, run, info.id, as_imported)
            return as_arrays(match_debate(gold_texts(debate), answers))

        def read() -> CellArrays:
            return as_arrays(self._workspace.matched(run, info.id, as_imported).cells)

        key = (run.id, info.id, as_imported, tuple(labels))
        if not is_stored(run):
            return self._arrays.get(key, info, predict)
        return self._arrays.get(key, self._workspace.version(run, info.id), read)


def _attention(runs: Sequence[Run], covered: dict[int, frozenset[int]]) -> Counter[int]:
    """Count the runs that cover each debate, less baselines, which cover everything."""
    models = [run for run in runs if run.provider != BASELINE] or runs
    return Counter(debate for run in models for debate in covered[run.id])


def _chosen_debates(
    known: Sequence[DebateInfo], choice: Choice, attention: Counter[int]
) -> list[DebateInfo]:
    """Return the debates of the chosen corpus, or else of the one that the runs cover most."""
    debates = [info for info in known if choice.corpus in (None, info.corpus)]
    debates = [info for info in debates if not choice.debates or info.id in choice.debates]
    if not debates:
        raise TribunaError(tr("There are no debates to compare runs on. Import a corpus first."))
    return _most_covered([(info.corpus, info) for info in debates], attention)


def _with_same_labels(debates: Sequence[DebateInfo], attention: Counter[int]) -> list[DebateInfo]:
    return _most_covered([(frozenset(info.scheme.names), info) for info in debates], attention)


def _most_covered(
    keyed: Sequence[tuple[object, DebateInfo]], attention: Counter[int]
) -> list[DebateInfo]:
    groups: dict[object, list[DebateInfo]] = {}
    for key, info in keyed:
        groups.setdefault(key, []).append(info)
    return max(groups.values(), key=lambda group: (sum(attention[i.id] for i in group), len(group)))
