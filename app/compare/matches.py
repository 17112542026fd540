"""Reads every run's matches on one corpus into arrays, a row for each annotated utterance."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import Self

import numpy as np

from app.compare import Choice
from app.compare.baselines import cells_of, unstored_baselines
from app.passes import Job, each_debate
from app.workspace import Workspace
from argumentation.debate import DebateInfo
from argumentation.prediction import BASELINE, Run
from argumentation.scheme import LabelScheme
from base.errors import TribunaError
from base.i18n import tr
from base.progress import Progress
from metrics.arrays import CellArrays, Ints, Mask
from metrics.matching import PackedCells
from metrics.summary import GoldSummary


@dataclass(frozen=True, eq=False)
class Rows:
    """Which utterance each row of some arrays is."""

    debate_id: Ints
    number: Ints

    @classmethod
    def of(cls, numbers: Mapping[int, Sequence[int]]) -> Self:
        """Make the rows from the numbers of each debate's utterances."""
        ids = np.repeat(np.array(list(numbers), np.int64), [len(each) for each in numbers.values()])
        return cls(ids, np.fromiter(chain.from_iterable(numbers.values()), np.int64))

    def only(self, chosen: Mask | Ints) -> Self:
        return type(self)(self.debate_id[chosen], self.number[chosen])

    def pairs(self) -> list[tuple[int, int]]:
        """Return each row's debate id and utterance number."""
        return list(zip(self.debate_id.tolist(), self.number.tolist(), strict=True))

    def __len__(self) -> int:
        return len(self.number)


@dataclass(frozen=True, eq=False)
class CorpusMatches:
    workspace: Workspace
    as_imported: bool
    scheme: LabelScheme
    debates: Sequence[DebateInfo]
    other_labels: int
    """How many of the chosen debates were left out for having another set of labels."""
    gold: dict[int, GoldSummary]
    rows: Rows
    runs: Sequence[Run]
    """With the baselines that are worked out on the spot. All that follows is by their ids."""
    covered: dict[int, frozenset[int]]
    arrays: dict[int, CellArrays]
    stale: dict[int, list[tuple[int, int]]]
    """The debates and utterances of which the run saw another wording."""

    @property
    def corpus(self) -> str:
        return self.debates[0].corpus


def read_matches(
    workspace: Workspace,
    runs: Sequence[Run],
    choice: Choice,
    as_imported: bool,
    progress: Progress,
    while_loaded: Job | None = None,
) -> CorpusMatches:
    """Read the runs' matches. Only what has changed since they were last read is matched again.

    `while_loaded` is more work to do on each debate that has gold, so that it is loaded once.
    """
    with workspace.project.read():
        covered = {run.id: workspace.covered_by(run) for run in runs}
        debates, other_labels = choose_debates(workspace.debates(), choice, runs, covered)
        stored, baselines = runs, unstored_baselines() if choice.baselines else []
        runs = [*stored, *baselines]
        covered |= dict.fromkeys([run.id for run in baselines], frozenset(i.id for i in debates))
        gold: dict[int, GoldSummary] = {}
        parts: dict[int, list[PackedCells]] = {run.id: [] for run in runs}
        stale: dict[int, list[tuple[int, int]]] = {run.id: [] for run in runs}
        match = partial(_match, baselines, as_imported, while_loaded)
        for info, covering in each_debate(workspace, debates, stored, match, progress):
            gold[info.id], found = match(workspace, info.id, covering)
            for run in runs:
                cells, numbers = found.get(run.id, (gold[info.id].unanswered, ()))
                parts[run.id].append(cells)
                stale[run.id] += [(info.id, number) for number in numbers]
    scheme = debates[0].scheme
    return CorpusMatches(
        workspace=workspace,
        as_imported=as_imported,
        scheme=scheme,
        debates=debates,
        other_labels=other_labels,
        gold=gold,
        rows=Rows.of({key: summary.numbers for key, summary in gold.items()}),
        runs=runs,
        covered=covered,
        arrays={key: CellArrays.of(each, scheme.names) for key, each in parts.items()},
        stale=stale,
    )


def _match(
    baselines: Sequence[Run],
    as_imported: bool,
    while_loaded: Job | None,
    workspace: Workspace,
    debate_id: int,
    runs: Sequence[Run],
) -> tuple[GoldSummary, dict[int, tuple[PackedCells, tuple[int, ...]]]]:
    """Return a debate's gold and, if it has any, what `cells_of` gives for each run, by id."""
    summary, runs = workspace.gold_summary(debate_id, as_imported), [*runs, *baselines]
    if not summary.numbers:
        return summary, {}
    found = {run.id: cells_of(workspace, run, debate_id, as_imported) for run in runs}
    if while_loaded:
        while_loaded(workspace, debate_id, runs)
    return summary, found


def alike_debates(debates: Sequence[DebateInfo]) -> list[list[DebateInfo]]:
    """Group debates by corpus and labels: only such can be in one figure."""
    groups: dict[object, list[DebateInfo]] = {}
    for info in debates:
        if info.scheme.names:
            groups.setdefault((info.corpus, frozenset(info.scheme.names)), []).append(info)
    return list(groups.values())


def choose_debates(
    known: Sequence[DebateInfo],
    choice: Choice,
    runs: Sequence[Run],
    covered: Mapping[int, frozenset[int]],
) -> tuple[list[DebateInfo], int]:
    """Return the debates to compare on, and how many more were chosen but have other labels.

    Where the corpus is left open, it is the one that the runs cover most.
    """
    # Baselines are cheap to run on everything, so they say little.
    models = [run for run in runs if run.provider != BASELINE] or runs
    attention = Counter(debate for run in models for debate in covered[run.id])

    def most_covered(keyed: Sequence[tuple[object, DebateInfo]]) -> list[DebateInfo]:
        groups: dict[object, list[DebateInfo]] = {}
        for key, info in keyed:
            groups.setdefault(key, []).append(info)
        return max(groups.values(), key=lambda g: (sum(attention[i.id] for i in g), len(g)))

    debates = [info for info in known if choice.includes(info)]
    if not debates:
        raise TribunaError(tr("There are no debates to compare runs on. Import a corpus first."))
    chosen = most_covered([(info.corpus, info) for info in debates])
    alike = most_covered([(frozenset(info.scheme.names), info) for info in chosen])
    return alike, len(chosen) - len(alike)
