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
from metrics.matching import Cells, gold_texts, match_debate
from metrics.tally import Ints, Mask, Tally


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
class Source:
    """A debate's gold as it was read: its utterances, and what a signature says of it."""

    rows: Rows
    layer: str
    revision: int
    fingerprint: str


@dataclass(frozen=True, eq=False)
class Survey:
    workspace: Workspace
    as_imported: bool
    corpus: str
    scheme: LabelScheme
    debates: Sequence[DebateInfo]
    other_labels: int
    """How many of the chosen debates were left out for having another set of labels."""
    sources: dict[int, Source]
    rows: Rows
    runs: Sequence[Run]
    """With the baselines that are worked out on the spot."""
    covered: dict[int, frozenset[int]]
    """Debate ids by run id."""
    tallies: dict[int, Tally]


class Surveyor:
    """Keep one to survey again: only what has changed is read anew."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._sources: Memo[Source] = Memo(5_000)
        self._tallies: Memo[Tally] = Memo(40_000)

    def survey(
        self, runs: Sequence[Run], choice: Choice, as_imported: bool, progress: Progress
    ) -> Survey:
        workspace = self._workspace
        with workspace.project.read():
            covered = {r.id: frozenset(i.id for i in workspace.debates_of(r)) for r in runs}
            chosen = _chosen_debates(workspace.debates(), choice, _attention(runs, covered))
            debates = _with_same_labels(chosen, _attention(runs, covered))
            scheme = debates[0].scheme
            runs = [*runs, *(unstored_baselines() if choice.baselines else ())]
            covered |= {r.id: frozenset(i.id for i in debates) for r in runs if not is_stored(r)}
            sources: dict[int, Source] = {}
            parts: dict[int, list[Tally]] = {run.id: [] for run in runs}
            # By debate first, so that each is loaded once.
            for info in progress.track(debates):
                sources[info.id] = source = self._source(info, as_imported)
                nothing = Tally.unanswered(len(source.rows), len(scheme.labels))
                for run in runs:
                    has = info.id in covered[run.id] and len(source.rows) > 0
                    own = self._tally(run, info, scheme.names, as_imported) if has else nothing
                    parts[run.id].append(own)
        return Survey(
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
            tallies={key: Tally.joined(own, len(scheme.labels)) for key, own in parts.items()},
        )

    def _source(self, info: DebateInfo, as_imported: bool) -> Source:
        def read() -> Source:
            debate = self._workspace.debate(info.id, as_imported=as_imported)
            # Checked now, while it is loaded and Stop works; the warning finds it cached.
            drifted_names(self._workspace, [info.id], as_imported)
            rows = [
                (info.id, turn.number, len(turn.text.split()), turn.speaker)
                for turn in debate.utterances
                if turn.number in debate.gold.annotated and debate.scheme.labels
            ]
            return Source(Rows.of(rows), debate.gold.layer, debate.revision, hash_of(debate))

        return self._sources.get((info.id, as_imported), info, read)

    def _tally(self, run: Run, info: DebateInfo, labels: Sequence[str], as_imported: bool) -> Tally:
        def tally(cells: Cells) -> Tally:
            return Tally.of([list(cells[label].values()) for label in labels]).narrowed()

        def predict() -> Tally:
            debate = self._workspace.debate(info.id, as_imported=as_imported)
            answers = predictions_of(self._workspace, run, info.id, as_imported)
            return tally(match_debate(gold_texts(debate), answers))

        def read() -> Tally:
            return tally(self._workspace.matched(run, info.id, as_imported).cells)

        key = (run.id, info.id, as_imported, tuple(labels))
        if not is_stored(run):
            return self._tallies.get(key, info, predict)
        return self._tallies.get(key, self._workspace.version(run, info.id), read)


def _attention(runs: Sequence[Run], covered: dict[int, frozenset[int]]) -> Counter[int]:
    """How many runs cover each debate. Baselines are cheap to run on everything, so say little."""
    models = [run for run in runs if run.provider != BASELINE] or runs
    return Counter(debate for run in models for debate in covered[run.id])


def _chosen_debates(
    known: Sequence[DebateInfo], choice: Choice, attention: Counter[int]
) -> list[DebateInfo]:
    """Of the chosen corpus, or else of the one that the runs cover most."""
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
    return max(groups.values(), key=lambda own: (sum(attention[i.id] for i in own), len(own)))
