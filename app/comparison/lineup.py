"""Which runs are compared, and on which utterances: those that all of them answered."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeVar, cast

import numpy as np

from app.charts import Kind
from app.comparison import Choice
from app.comparison.baselines import is_stored
from app.comparison.survey import Survey
from app.scoring import DebateCounts, scored_hash
from argumentation.i18n import tr
from argumentation.prediction import BASELINE, LAYER, Run

T = TypeVar("T")
_KEPT_SHARE = 0.75
"""By default, runs join only while this much is left of what the fullest one answered."""
_ORDER = {Kind.MODEL: 0, Kind.CEILING: 1, Kind.BASELINE: 2}


class Comparison:
    def __init__(self, survey: Survey, choice: Choice) -> None:
        self.survey = survey
        self.scheme = survey.scheme
        self._blind_titles = choice.titles
        self._kept: dict[Hashable, Any] = {}
        stored = [run for run in survey.runs if is_stored(run)]
        self.answered = {run.id: int(survey.tallies[run.id].answered.sum()) for run in stored}
        chosen = self._fitting(stored) if choice.runs is None else choice.runs
        picked = [run for run in stored if run.id in chosen]
        self.left_out = [run for run in stored if run.id not in chosen]
        self.by_default = choice.runs is None
        self.runs = sorted([*picked, *self._stand_ins(picked)], key=lambda r: _ORDER[self.kind(r)])
        mask = np.full(len(survey.rows), bool(self.runs))
        for run in self.runs:
            mask &= survey.tallies[run.id].answered
        self.rows = survey.rows.only(mask)
        self.tallies = {run.id: survey.tallies[run.id].only(mask) for run in self.runs}
        self._index_debates()

    @property
    def stored_runs(self) -> list[Run]:
        return [run for run in self.runs if is_stored(run)]

    @property
    def blind(self) -> bool:
        return self._blind_titles is not None

    def kind(self, run: Run) -> Kind:
        if self.blind and is_stored(run):
            return Kind.MODEL
        return {BASELINE: Kind.BASELINE, LAYER: Kind.CEILING}.get(run.provider, Kind.MODEL)

    def title(self, run: Run) -> str:
        if self._blind_titles is not None and is_stored(run):
            return self._blind_titles.get(run.id, "?")
        if run.provider == LAYER:
            return tr("{name} (agreement ceiling)", name=run.name)
        if run.provider == BASELINE and BASELINE not in run.name.casefold():
            return tr("{name} (baseline)", name=run.name)
        return run.name

    def run(self, run_id: int | None, otherwise: int = 0) -> Run:
        """The compared run of that id, or else the one at that index."""
        found = (run for run in self.runs if run.id == run_id)
        return next(found, None) or self.runs[min(otherwise, len(self.runs) - 1)]

    def keep(self, key: Hashable, compute: Callable[[], T]) -> T:
        """For what does not depend on the rule."""
        if key not in self._kept:
            self._kept[key] = compute()
        return cast(T, self._kept[key])

    def _fitting(self, runs: Sequence[Run]) -> set[int]:
        """The fullest model first, so that a baseline on every debate never crowds it out."""
        ranked = sorted(runs, key=lambda r: (r.provider in (BASELINE, LAYER), -self.answered[r.id]))
        if not len(self.survey.rows):
            # With no gold there is only agreement, which any run on these debates can have.
            here = {info.id for info in self.survey.debates}
            return {run.id for run in runs if self.survey.covered[run.id] & here}
        ranked = [run for run in ranked if self.answered[run.id]]
        common = np.ones(len(self.survey.rows), bool)
        fitting = set()
        for run in ranked:
            narrowed = common & self.survey.tallies[run.id].answered
            if narrowed.sum() >= _KEPT_SHARE * self.answered[ranked[0].id]:
                common = narrowed
                fitting.add(run.id)
        return fitting

    def _stand_ins(self, picked: Sequence[Run]) -> list[Run]:
        # In blind mode, the gap that a stored baseline left would give it away.
        present = {run.model for run in picked if self.kind(run) is Kind.BASELINE}
        return [run for run in self.survey.runs if not is_stored(run) and run.model not in present]

    def _index_debates(self) -> None:
        ids = self.rows.debate_id
        is_first = np.diff(ids, prepend=-1) != 0
        starts = np.flatnonzero(is_first)
        self.debate_of_row = np.cumsum(is_first) - 1
        numbers = np.split(self.rows.number, starts)[1:]
        self.utterances: dict[int, frozenset[int]] = {
            int(ids[at]): frozenset(own.tolist()) for at, own in zip(starts, numbers, strict=True)
        }
        self.debates = [info for info in self.survey.debates if info.id in self.utterances]
        self.signed = []
        """For each debate, what its signature needs. The counts are left empty."""
        for info in self.debates:
            source = self.survey.sources[info.id]
            scored = scored_hash(source.fingerprint, self.utterances[info.id])
            self.signed.append(DebateCounts(info, {}, source.layer, source.revision, scored))
