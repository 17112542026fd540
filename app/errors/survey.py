"""Every match and error of some runs. Entries hold no text, so a large project fits in memory."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from app.memo import Memo
from app.pairs import pair_rows
from app.workspace import Workspace
from argumentation.debate import DebateInfo, Range
from argumentation.prediction import Run
from argumentation.progress import Progress
from argumentation.trail import Place
from argumentation.verdicts import Mark
from metrics.causes import Cause
from metrics.counts import Rule
from metrics.matching import Cells
from storage.verdicts import all_marks


class Entry(NamedTuple):
    debate_id: int
    utterance: int
    run_id: int
    label: str
    span: str | None
    quote: int | None
    quote_range: Range | None
    speaker: str
    cause: Cause | None
    drops_negation: bool
    mark: Mark

    @property
    def place(self) -> Place:
        return Place(self.debate_id, self.utterance, self.run_id, self.label, self.span, self.quote)


@dataclass(frozen=True, slots=True)
class DebateSurvey:
    """All are by run id, for the runs that cover the debate."""

    info: DebateInfo
    entries: dict[int, list[Entry]]
    cells: dict[int, Cells]
    complete: dict[int, int]
    """How many utterances are answered under every label."""

    def answered(self, run_id: int, entry: Entry) -> bool:
        """Whether that run answered the entry's utterance and label."""
        cells = self.cells.get(run_id)
        return cells is not None and cells[entry.label][entry.utterance].status.answered


Survey = Sequence[DebateSurvey]


class Surveyor:
    """Keeps its entries, so that a verdict or an edit costs only the debate that it is in."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._entries: Memo[tuple[list[Entry], int]] = Memo(20_000)

    def survey(self, runs: Sequence[Run], rule: Rule, progress: Progress) -> Survey:
        workspace = self._workspace
        covered = {run.id: {info.id for info in workspace.debates_of(run)} for run in runs}
        marks = all_marks(workspace.project)
        found = []
        for info in progress.track(workspace.debates()):
            own = DebateSurvey(info, {}, {}, {})
            with workspace.project.read():
                for run in (run for run in runs if info.id in covered[run.id]):
                    self._add(own, run, rule, marks.get(info.id))
            if own.entries:
                found.append(own)
        return found

    def _add(self, own: DebateSurvey, run: Run, rule: Rule, marks: object) -> None:
        workspace, debate_id = self._workspace, own.info.id
        matched = workspace.matched(run, debate_id, rule.as_imported)
        # Equal cells can hide other quotes; a new object is what tells that something changed.
        version = (id(matched), matched, rule.threshold, marks)
        own.entries[run.id], own.complete[run.id] = self._entries.get(
            (run.id, debate_id),
            version,
            lambda: (_entries(workspace, run, debate_id, rule), _count_complete(matched.cells)),
        )
        own.cells[run.id] = matched.cells


def _count_complete(cells: Cells) -> int:
    by_utterance = zip(*(own.values() for own in cells.values()), strict=True)
    return sum([all(cell.status.answered for cell in own) for own in by_utterance])


def _entries(workspace: Workspace, run: Run, debate_id: int, rule: Rule) -> list[Entry]:
    debate = workspace.debate(debate_id, as_imported=rule.as_imported)
    return [
        Entry(
            debate_id,
            row.utterance,
            run.id,
            row.label,
            row.gold.key if row.gold else None,
            row.quote.at if row.quote else None,
            row.quote.ranges[0] if row.quote and row.quote.ranges else None,
            debate.utterance(row.utterance).speaker,
            row.cause,
            row.drops_negation,
            mark,
        )
        for row, mark in pair_rows(workspace, run, debate_id, rule)
    ]
