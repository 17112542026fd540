"""A comparison under one rule: counts, scores, intervals and adjudicated scores."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from app.compare import Choice
from app.compare.baselines import is_stored
from app.compare.comparison import Comparison
from app.compare.matches import MatchReader
from app.memo import Memo
from app.scoring import signature_of
from app.verdicts.adjudication import count_adjudicated
from app.workspace import Workspace
from argumentation.prediction import Run
from base.progress import Progress
from metrics.arrays import FN, Ints, grouped
from metrics.counts import Counts, Rule
from metrics.resampling import SEED, Difference, Interval, Resampling
from metrics.scores import ALL, LabelCounts, Scores, mean_scores, pooled_scores
from storage.db.verdicts import all_marks


class Scored:
    def __init__(
        self, comparison: Comparison, rule: Rule, choice: Choice, progress: Progress
    ) -> None:
        self.comparison, self.rule, self.choice, self.progress = comparison, rule, choice, progress
        self.mean = choice.mean
        self.workspace = comparison.matches.workspace
        self.runs = comparison.runs
        self.labels = (*comparison.scheme.names, ALL)
        self._counts: Memo[NDArray[np.int32]] = Memo(2)
        self._by_debate: dict[int, list[LabelCounts]] = {}
        self._scores: dict[int, Scores] = {}

    def counts(self, run: Run) -> NDArray[np.int32]:
        """Return counts by utterance, label and field. They are large, so few are kept."""
        cells = self.comparison.arrays[run.id]
        return self._counts.get(run.id, None, lambda: cells.counts(self.rule))

    def by_group(self, run: Run, groups: Ints, size: int) -> list[LabelCounts]:
        """Return each group's counts, given the index of each utterance's group."""
        return self.as_counts(grouped(self.counts(run), groups, size))

    def as_counts(self, sums: Ints) -> list[LabelCounts]:
        names = self.comparison.scheme.names
        return [
            dict(zip(names, [Counts(*c) for c in group], strict=True)) for group in sums.tolist()
        ]

    def by_debate(self, run: Run) -> list[LabelCounts]:
        if run.id not in self._by_debate:
            groups, size = self.comparison.debate_of_row, len(self.comparison.debates)
            self._by_debate[run.id] = self.by_group(run, groups, size)
        return self._by_debate[run.id]

    def averaged(self, debates: Sequence[LabelCounts]) -> Scores:
        return mean_scores(debates) if self.mean else pooled_scores(debates)

    def scores(self, run: Run) -> Scores:
        if run.id not in self._scores:
            self._scores[run.id] = self.averaged(self.by_debate(run))
        return self._scores[run.id]

    @cached_property
    def resampling(self) -> Resampling:
        counts = [self.counts(run)[:, :, : FN + 1].copy() for run in self.runs]
        seed = SEED if self.choice.seed is None else self.choice.seed
        return Resampling(counts, self.comparison.debate_of_row, self.mean, seed)

    def intervals(self, run: Run) -> dict[str, Interval | None]:
        found = self.resampling.intervals(self.runs.index(run))
        return dict(zip(self.labels, found, strict=True))

    def differences(self, first: Run, second: Run) -> dict[str, Difference]:
        found = self.resampling.differences(self.runs.index(first), self.runs.index(second))
        return dict(zip(self.labels, found, strict=True))

    def signature(self, run: Run, debate: int | None = None) -> str:
        """Return the signature of all the debates, or of the one at that index."""
        signed = self.comparison.signed
        return signature_of(run, self.rule, signed if debate is None else [signed[debate]])

    @cached_property
    def adjudicated(self) -> dict[int, Scores]:
        """Return each stored run's scores with the verdicts applied, if there are any."""
        compared = self.comparison.utterances
        judged = {
            debate_id
            for debate_id, marks in all_marks(self.workspace.project).items()
            for subject, mark in marks.items()
            if mark.verdict and subject.utterance in compared.get(debate_id, ())
        }
        runs = [run for run in self.runs if judged and is_stored(run)]
        return {run.id: self._with_verdicts(run, judged) for run in runs}

    def _with_verdicts(self, run: Run, judged: set[int]) -> Scores:
        counts = list(self.by_debate(run))
        for at, info in enumerate(self.comparison.debates):
            if info.id in judged:
                self.progress.check()
                only = self.comparison.utterances[info.id]
                found = count_adjudicated(self.workspace, run, info, self.rule, only).counts
                counts[at] = {label: found[label] for label in counts[at]}
        return self.averaged(counts)


def compare(
    workspace: Workspace, choice: Choice, rule: Rule, progress: Progress | None = None
) -> Scored:
    """Read, line up and score the chosen runs in one step."""
    progress = progress or Progress()
    known = {run.id: run for run in workspace.runs()}
    runs = [known[key] for key in (known if choice.runs is None else choice.runs) if key in known]
    matches = MatchReader(workspace).read(runs, choice, rule.as_imported, progress)
    return Scored(Comparison(matches, choice), rule, choice, progress)
