"""Every match and error of some runs. Pairs hold no text, so a large project fits in memory."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from sys import intern
from typing import NamedTuple

from app.memo import Memo
from app.review.trail import Place
from app.verdicts.pairs import pair_rows
from app.workspace import Workspace
from argumentation.debate import DebateInfo, Range
from argumentation.prediction import Run, Status
from argumentation.verdicts import Mark
from base.progress import Progress
from metrics.causes import Cause
from metrics.counts import Rule
from metrics.matching import Cells
from storage.db.verdicts import all_marks


class IndexedPair(NamedTuple):
    debate_id: int
    utterance: int
    run_id: int
    label: str
    span: str | None
    quote: int | None
    quote_start: int | None
    quote_end: int | None
    speaker: str
    cause: Cause | None
    drops_negation: bool
    mark: Mark

    @property
    def quote_range(self) -> Range | None:
        start, end = self.quote_start, self.quote_end
        return None if start is None or end is None else (start, end)

    @property
    def place(self) -> Place:
        return Place(self.debate_id, self.utterance, self.run_id, self.label, self.span, self.quote)


class Gaps(NamedTuple):
    """What a run left unanswered among a debate's annotated utterances."""

    by_label: dict[str, tuple[int, ...]]
    complete: int
    """How many utterances are answered under every label that the run has been asked for."""

    @classmethod
    def of(cls, cells: Cells) -> "Gaps":
        gaps = {
            label: tuple([number for number, cell in by_number.items() if not cell.status.answered])
            for label, by_number in cells.items()
        }
        numbers = set[int]().union(*cells.values())
        begun = [
            gaps[label]
            for label, by_number in cells.items()
            if any(cell.status is not Status.PENDING for cell in by_number.values())
        ]
        return cls(gaps, len(numbers.difference(*begun)) if begun else 0)


@dataclass(frozen=True, slots=True)
class DebatePairs:
    """All are by run id, for the runs that cover the debate."""

    info: DebateInfo
    pairs: dict[int, list[IndexedPair]]
    gaps: dict[int, Gaps]

    def answered(self, run_id: int, pair: IndexedPair) -> bool:
        """Tell whether that run answered the pair's utterance and label."""
        gaps = self.gaps.get(run_id)
        return gaps is not None and pair.utterance not in gaps.by_label[pair.label]


ProjectPairs = Sequence[DebatePairs]


class PairIndex:
    """Keeps its pairs, so that a verdict or an edit costs only the debate that it is in."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._memo: Memo[tuple[list[IndexedPair], Gaps]] = Memo(20_000)

    def load(self, runs: Sequence[Run], rule: Rule, progress: Progress) -> ProjectPairs:
        workspace = self._workspace
        covered = {run.id: {info.id for info in workspace.debates_of(run)} for run in runs}
        marks = all_marks(workspace.project)
        found = []
        for info in progress.track(workspace.debates()):
            debate = DebatePairs(info, {}, {})
            with workspace.project.read():
                for run in (run for run in runs if info.id in covered[run.id]):
                    self._add(debate, run, rule, marks.get(info.id))
            if debate.pairs:
                found.append(debate)
        return found

    def _add(self, debate: DebatePairs, run: Run, rule: Rule, marks: object) -> None:
        workspace, debate_id = self._workspace, debate.info.id

        def read() -> tuple[list[IndexedPair], Gaps]:
            cells = workspace.matched(run, debate_id, rule.as_imported).cells
            return _pairs(workspace, run, debate_id, rule), Gaps.of(cells)

        version = (workspace.version(run, debate_id), rule.as_imported, rule.threshold, marks)
        debate.pairs[run.id], debate.gaps[run.id] = self._memo.get(
            (run.id, debate_id), version, read
        )


@cache
def _shared(offset: int | None) -> int | None:
    """Return one object for each number, and not one for each of a million uses."""
    return offset


def _pairs(workspace: Workspace, run: Run, debate_id: int, rule: Rule) -> list[IndexedPair]:
    debate = workspace.debate(debate_id, as_imported=rule.as_imported)
    indexed = []
    for row, mark in pair_rows(workspace, run, debate_id, rule):
        start, end = row.quote.ranges[0] if row.quote and row.quote.ranges else (None, None)
        place = (debate_id, row.utterance, run.id, row.label)
        span = intern(row.gold.key) if row.gold and row.gold.key is not None else None
        quote = (row.quote.at if row.quote else None, _shared(start), _shared(end))
        speaker = intern(debate.utterance(row.utterance).speaker)
        indexed.append(
            IndexedPair(*place, span, *quote, speaker, row.cause, row.drops_negation, mark)
        )
    return indexed
