"""Every match and error of some runs. Entries hold no text, so a large project fits in memory."""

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


class Entry(NamedTuple):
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
            label: tuple([number for number, cell in own.items() if not cell.status.answered])
            for label, own in cells.items()
        }
        numbers = set[int]().union(*cells.values())
        begun = [
            gaps[label]
            for label, own in cells.items()
            if any(cell.status is not Status.PENDING for cell in own.values())
        ]
        return cls(gaps, len(numbers.difference(*begun)) if begun else 0)


@dataclass(frozen=True, slots=True)
class DebateSurvey:
    """All are by run id, for the runs that cover the debate."""

    info: DebateInfo
    entries: dict[int, list[Entry]]
    gaps: dict[int, Gaps]

    def answered(self, run_id: int, entry: Entry) -> bool:
        """Whether that run answered the entry's utterance and label."""
        gaps = self.gaps.get(run_id)
        return gaps is not None and entry.utterance not in gaps.by_label[entry.label]


Survey = Sequence[DebateSurvey]


class Surveyor:
    """Keeps its entries, so that a verdict or an edit costs only the debate that it is in."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._entries: Memo[tuple[list[Entry], Gaps]] = Memo(20_000)

    def survey(self, runs: Sequence[Run], rule: Rule, progress: Progress) -> Survey:
        workspace = self._workspace
        covered = {run.id: {info.id for info in workspace.debates_of(run)} for run in runs}
        marks = all_marks(workspace.project)
        found = []
        for info in progress.track(workspace.debates()):
            own = DebateSurvey(info, {}, {})
            with workspace.project.read():
                for run in (run for run in runs if info.id in covered[run.id]):
                    self._add(own, run, rule, marks.get(info.id))
            if own.entries:
                found.append(own)
        return found

    def _add(self, own: DebateSurvey, run: Run, rule: Rule, marks: object) -> None:
        workspace, debate_id = self._workspace, own.info.id

        def read() -> tuple[list[Entry], Gaps]:
            cells = workspace.matched(run, debate_id, rule.as_imported).cells
            return _entries(workspace, run, debate_id, rule), Gaps.of(cells)

        version = (workspace.version(run, debate_id), rule.as_imported, rule.threshold, marks)
        own.entries[run.id], own.gaps[run.id] = self._entries.get(
            (run.id, debate_id), version, read
        )


@cache
def _shared(offset: int | None) -> int | None:
    """One object for each number, and not one for each of a million uses."""
    return offset


def _entries(workspace: Workspace, run: Run, debate_id: int, rule: Rule) -> list[Entry]:
    debate = workspace.debate(debate_id, as_imported=rule.as_imported)
    entries = []
    for row, mark in pair_rows(workspace, run, debate_id, rule):
        start, end = row.quote.ranges[0] if row.quote and row.quote.ranges else (None, None)
        place = (debate_id, row.utterance, run.id, row.label)
        span = intern(row.gold.key) if row.gold and row.gold.key is not None else None
        quote = (row.quote.at if row.quote else None, _shared(start), _shared(end))
        speaker = intern(debate.utterance(row.utterance).speaker)
        entries.append(Entry(*place, span, *quote, speaker, row.cause, row.drops_negation, mark))
    return entries
